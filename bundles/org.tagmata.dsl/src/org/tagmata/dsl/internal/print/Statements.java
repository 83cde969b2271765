package org.tagmata.dsl.internal.print;

import static org.tagmata.dsl.internal.print.Layout.BREAK;
import static org.tagmata.dsl.internal.print.Layout.END;
import static org.tagmata.dsl.internal.print.Layout.GROUP;
import static org.tagmata.dsl.internal.print.Statement.line;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.internal.syntax.Names;
import org.tagmata.dsl.internal.syntax.Strings;
import org.tagmata.model.Actuator;
import org.tagmata.model.Brain;
import org.tagmata.model.BudgetClause;
import org.tagmata.model.Call;
import org.tagmata.model.Collision;
import org.tagmata.model.Creature;
import org.tagmata.model.EvolveClause;
import org.tagmata.model.Experiment;
import org.tagmata.model.FitnessClause;
import org.tagmata.model.Joint;
import org.tagmata.model.KeepClause;
import org.tagmata.model.Muscle;
import org.tagmata.model.Param;
import org.tagmata.model.Pin;
import org.tagmata.model.PlaceClause;
import org.tagmata.model.Property;
import org.tagmata.model.RecordClause;
import org.tagmata.model.SeedClause;
import org.tagmata.model.Segment;
import org.tagmata.model.Shape;
import org.tagmata.model.SourceClause;
import org.tagmata.model.Stage;
import org.tagmata.model.TrialClause;
import org.tagmata.model.UntilClause;
import org.tagmata.model.WorldClause;
import org.tagmata.model.util.ModelSwitch;

/**
 * Prints each kind of statement: it decides the keywords, and the order of the statements in a block. {@link ExpressionPrinter} prints the values in them.
 */
final class Statements extends ModelSwitch<Statement> {
  private static final Statements INSTANCE = new Statements();

  private Statements() {}

  static Statement of(EObject element) {
    return INSTANCE.doSwitch(element);
  }

  @Override
  public Statement caseCreature(Creature creature) {
    var sections = new ArrayList<List<Statement>>();
    sections.add(all(creature.getParams()));
    var settings = all(creature.getProperties());
    settings.addAll(all(creature.getCollisions()));
    sections.add(settings);
    addApart(creature.getSegments(), sections);
    addApart(creature.getBrains(), sections);
    String keyword = creature.isPlanar() ? "planar creature " : "creature ";
    return new Statement(keyword + Names.write(creature.getName()), sections, false);
  }

  @Override
  public Statement caseParam(Param param) {
    return line("param " + Names.write(param.getName()) + " = " + Phrases.of(param.getValue()));
  }

  @Override
  public Statement caseProperty(Property property) {
    boolean keyword =
        !(property.eContainer() instanceof Segment || property.eContainer() instanceof Creature);
    String name = keyword ? property.getName() : Names.writeNoKeyword(property.getName());
    return line(name + " " + Phrases.of(property.getValue()));
  }

  @Override
  public Statement caseCollision(Collision collision) {
    String second = collision.getSecond();
    return line(
        "collide "
            + Names.write(collision.getFirst())
            + (second == null ? "" : " with " + Names.write(second)));
  }

  @Override
  public Statement caseSegment(Segment segment) {
    var shapes = segment.getShapes();
    String head =
        ("segment " + Names.write(segment.getName()) + ": " + placed(shapes.get(0)))
            + part("repeat ", segment.getRepeat())
            + part("", segment.getPosition());
    var body = all(shapes.subList(1, shapes.size()));
    body.addAll(all(segment.getProperties()));
    body.addAll(all(segment.getJoints()));
    body.addAll(all(segment.getBrains()));
    if (body.isEmpty()) {
      return line(head);
    }
    return segment.getJoints().isEmpty()
        ? Statement.block(head, body)
        : new Statement(head, List.of(body), false);
  }

  @Override
  public Statement caseShape(Shape shape) {
    boolean first =
        shape.eContainer() instanceof Segment segment && segment.getShapes().get(0) == shape;
    return line((first ? "" : "shape ") + placed(shape));
  }

  @Override
  public Statement caseJoint(Joint joint) {
    String head =
        ("joint " + Names.write(joint.getName()) + ": " + shortly(joint.getType()))
            + (BREAK + "-> " + shortly(joint.getChild()));
    var placement = new ArrayList<String>();
    joint.getProperties().forEach(each -> placement.add(GROUP + of(each).head() + END));
    if (joint.isMirrored()) {
      placement.add("mirrored");
    }
    if (joint.isTerminal()) {
      placement.add("terminal");
    }
    var body = new ArrayList<Statement>();
    String together = String.join(" ", placement);
    // The contents of a joint's block are indented by three levels.
    if (Layout.flat(together).length() > Layout.WIDTH - 3 * Layout.INDENT) {
      placement.forEach(each -> body.add(line(each)));
    } else if (!placement.isEmpty()) {
      body.add(line(together));
    }
    body.addAll(all(joint.getActuators()));
    body.addAll(all(joint.getMuscles()));
    return body.isEmpty() ? line(head) : Statement.block(head, body);
  }

  @Override
  public Statement caseActuator(Actuator actuator) {
    var call = actuator.getCall();
    return line(
        (actuator.getName() == null ? "" : Names.write(actuator.getName()) + ": ")
            + Names.writeNoKeyword(call.getName())
            + Phrases.parenthesised(call.getArguments()));
  }

  @Override
  public Statement caseMuscle(Muscle muscle) {
    return line(
        ("muscle " + Names.write(muscle.getName()) + ": " + Phrases.of(muscle.getCall()))
            + part("from ", muscle.getFrom())
            + part("to ", muscle.getTo()));
  }

  @Override
  public Statement caseBrain(Brain brain) {
    return new Statement(
        "brain" + Phrases.optional(brain.getArguments()),
        List.of(all(brain.getNeurons()), all(brain.getPins())),
        false);
  }

  @Override
  public Statement casePin(Pin pin) {
    return line(Phrases.of(pin.getSource()) + " " + Phrases.of(pin.getPosition()));
  }

  @Override
  public Statement caseExperiment(Experiment experiment) {
    var sections = new ArrayList<List<Statement>>();
    sections.add(all(experiment.getParams()));
    sections.add(all(experiment.getClauses()));
    addApart(experiment.getStages(), sections);
    return new Statement("experiment " + Names.write(experiment.getName()), sections, false);
  }

  @Override
  public Statement caseStage(Stage stage) {
    return Statement.block("stage " + Names.write(stage.getName()), all(stage.getClauses()));
  }

  @Override
  public Statement caseSourceClause(SourceClause source) {
    String name =
        source.getName() == null ? Strings.write(source.getFile()) : Names.write(source.getName());
    return line("creature " + name + Phrases.optional(source.getArguments()));
  }

  @Override
  public Statement caseWorldClause(WorldClause world) {
    return line("world " + Phrases.of(world.getEngine()) + part("on ", world.getTerrain()));
  }

  @Override
  public Statement casePlaceClause(PlaceClause place) {
    return line("place " + Names.write(place.getName()) + part("at ", place.getAt()));
  }

  @Override
  public Statement caseTrialClause(TrialClause trial) {
    return line("trial " + Phrases.list(trial.getPhases()));
  }

  @Override
  public Statement caseFitnessClause(FitnessClause fitness) {
    return line("fitness " + Phrases.list(fitness.getObjectives()));
  }

  @Override
  public Statement caseRecordClause(RecordClause clause) {
    return line("record " + Phrases.list(clause.getMeasures()));
  }

  @Override
  public Statement caseEvolveClause(EvolveClause evolve) {
    String aspects =
        evolve.getAspects().stream().map(Names::writeNoKeyword).collect(Collectors.joining(", "));
    return line("evolve " + aspects + part("with ", evolve.getSearch()));
  }

  @Override
  public Statement caseBudgetClause(BudgetClause budget) {
    return line(
        "for " + Phrases.of(budget.getAmount()) + " " + Names.writeNoKeyword(budget.getUnit()));
  }

  @Override
  public Statement caseUntilClause(UntilClause until) {
    return line(
        "until "
            + Phrases.of(until.getAmount())
            + (until.getScore() == null
                ? " " + Names.writeNoKeyword(until.getUnit()) + " stagnate"
                : part("reach ", until.getScore())));
  }

  @Override
  public Statement caseKeepClause(KeepClause keep) {
    return line(
        keep.getCount() == null ? "keep those" : "keep best " + Phrases.of(keep.getCount()));
  }

  @Override
  public Statement caseSeedClause(SeedClause seed) {
    return line("seed " + Phrases.of(seed.getValue()));
  }

  @Override
  public Statement defaultCase(EObject element) {
    return line(Phrases.of(element));
  }

  private static String placed(Shape shape) {
    var text = new StringBuilder(Phrases.of(shape.getCall()));
    shape.getProperties().forEach(each -> text.append(part(each.getName() + " ", each.getValue())));
    return text.toString();
  }

  /**
   * Returns a keyword and its value, after a possible line break; empty text if the value is null.
   */
  private static String part(String keyword, @Nullable EObject value) {
    return value == null ? "" : "" + BREAK + GROUP + keyword + Phrases.of(value) + END;
  }

  private static String shortly(Call call) {
    return Names.write(call.getName()) + Phrases.optional(call.getArguments());
  }

  private static List<Statement> all(List<? extends EObject> elements) {
    return elements.stream().map(Statements::of).collect(Collectors.toCollection(ArrayList::new));
  }

  /**
   * Adds elements to a block's sections. Each statement with a block gets its own section, and neighbours without one share a section.
   */
  private static void addApart(List<? extends EObject> elements, List<List<Statement>> sections) {
    boolean joins = false;
    for (var statement : all(elements)) {
      boolean plain = statement.sections().isEmpty();
      if (!(plain && joins)) {
        sections.add(new ArrayList<>());
      }
      sections.get(sections.size() - 1).add(statement);
      joins = plain;
    }
  }
}
