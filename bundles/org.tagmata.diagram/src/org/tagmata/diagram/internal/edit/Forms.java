package org.tagmata.diagram.internal.edit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EAttribute;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.dsl.internal.ide.Edit;
import org.tagmata.dsl.internal.syntax.Names;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.dsl.internal.syntax.Syntax;
import org.tagmata.model.Joint;
import org.tagmata.model.Path;
import org.tagmata.model.Segment;
import org.tagmata.model.Sequence;
import org.tagmata.model.Shape;

/**
 * The edits that change what a segment or a joint is made of: its shape, type, actuators, muscles and flags.
 */
final class Forms {
  private Forms() {}

  /**
   * Returns the call of a shape, at a size that suits either a trunk or a limb of that trunk.
   */
  static String shape(Word word, boolean trunk) {
    return switch (word.name()) {
      case "box" -> trunk ? "box(0.8, 0.4, 0.15)" : "box(0.3, 0.1, 0.1)";
      case "capsule" ->
          trunk ? "capsule(radius: 0.15, length: 0.6)" : "capsule(radius: 0.05, length: 0.25)";
      case "sphere" -> trunk ? "sphere(0.25)" : "sphere(0.1)";
      default -> call(word);
    };
  }

  /**
   * Replaces a shape by one of another kind. Joints that lead to the segment lose their size arguments, which the new shape may not have.
   */
  static void reshape(Revision revision, Shape shape, String name) {
    var draft = revision.draft();
    var segment = (Segment) shape.eContainer();
    var edits = new ArrayList<Edit>();
    edits.add(
        revision
            .splices()
            .replace(
                shape.getCall(),
                shape(
                    word(draft, WordKind.SHAPE, name),
                    draft.creature().getSegments().get(0) == segment)));
    draft.all(Joint.class).stream()
        .map(Joint::getChild)
        .filter(
            child ->
                segment.getShapes().get(0) == shape && child.getName().equals(segment.getName()))
        .forEach(
            child -> edits.add(revision.splices().replace(child, Names.write(child.getName()))));
    revision.apply(edits);
  }

  /**
   * Gives a joint another type. The joint keeps the arguments and actuators that suit both types.
   */
  static void retype(Revision revision, Joint joint, String name) {
    var draft = revision.draft();
    var splices = revision.splices();
    var word = word(draft, WordKind.JOINT, name);
    var old = draft.catalog().find(WordKind.JOINT, joint.getType().getName());
    var type = joint.getType();
    if (type.getName().equals(name)) {
      return;
    }
    var gone =
        type.getArguments().stream()
            .filter(
                argument -> {
                  var was =
                      old.flatMap(each -> each.parameter(String.valueOf(argument.getName())))
                          .orElse(null);
                  var now = word.parameter(String.valueOf(argument.getName())).orElse(null);
                  return was == null
                      || now == null
                      || !was.unit().equals(now.unit())
                      || argument.getValue() instanceof Sequence
                      || (now.list() && now.name().equals("axis"));
                })
            .toList();
    var edits = new ArrayList<Edit>();
    if (gone.size() == type.getArguments().size()) {
      edits.add(splices.replace(type, name));
    } else {
      edits.add(new Edit(Span.of(splices.first(type)), name));
      edits.addAll(splices.remove(type.getArguments(), gone));
    }
    if (word.parameters().isEmpty()) {
      joint.getActuators().forEach(actuator -> edits.add(splices.remove(actuator)));
    }
    revision.apply(edits);
  }

  /**
   * Replaces a joint's only actuator, and points the brain's wires at the new one. A joint with no actuator or several gets one more.
   */
  static void actuate(Revision revision, Joint joint, String name) {
    var draft = revision.draft();
    var splices = revision.splices();
    String call = call(word(draft, WordKind.ACTUATOR, name));
    if (joint.getActuators().size() != 1) {
      revision.apply(
          splices.last(joint).is("}")
              ? splices.addLines(joint, call, false)
              : List.of(splices.addClause(joint, -1, call)));
    } else if (!joint.getActuators().get(0).getCall().getName().equals(name)) {
      var old = joint.getActuators().get(0);
      var edits = new ArrayList<>(List.of(splices.replace(old.getCall(), call)));
      draft.all(Path.class).stream()
          .filter(
              path -> old.getName() == null && draft.reach().declaration(path).orElse(null) == old)
          .forEach(
              path ->
                  edits.add(
                      new Edit(
                          Span.of(splices.first(path.getSteps().get(path.getSteps().size() - 1))),
                          name)));
      revision.apply(edits);
    }
  }

  static void addMuscle(Revision revision, Joint joint, String name) {
    var taken = new HashSet<String>();
    joint.getMuscles().forEach(muscle -> taken.add(muscle.getName()));
    // Every second muscle pulls on the other side, as the antagonist of the one before.
    int side = joint.getMuscles().size() % 2 == 0 ? 1 : -1;
    String line =
        "muscle %s: %s from (0, 0, %s) to (0, 0, %s)"
            .formatted(
                Clipping.fresh(side > 0 ? "flexor" : "extensor", taken),
                call(word(revision.draft(), WordKind.MUSCLE, name)),
                side,
                side);
    revision.apply(revision.splices().addLines(joint, line, false));
  }

  /**
   * Writes or removes a joint's {@code mirrored} or {@code terminal} flag.
   */
  static void flag(Revision revision, Joint joint, EAttribute flag, boolean set) {
    if (!joint.eGet(flag).equals(set)) {
      var properties = joint.getProperties();
      int after =
          properties.isEmpty() ? -1 : Draft.span(properties.get(properties.size() - 1)).end();
      revision.apply(
          set
              ? revision.splices().addClause(joint, after, flag.getName())
              : revision.splices().remove(Syntax.span(joint, flag, -1).orElseThrow()));
    }
  }

  private static String call(Word word) {
    return word.parameters().stream()
        .filter(Parameter::required)
        .map(each -> each.name() + ": " + Rows.example(each))
        .collect(Collectors.joining(", ", word.name() + "(", ")"));
  }

  private static Word word(Draft draft, WordKind kind, String name) {
    return draft
        .catalog()
        .find(kind, name)
        .orElseThrow(() -> new Refusal("There is no " + kind.label() + " '" + name + "'."));
  }
}
