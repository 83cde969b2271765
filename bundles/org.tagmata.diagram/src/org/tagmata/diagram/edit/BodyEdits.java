package org.tagmata.diagram.edit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EAttribute;
import org.tagmata.compiler.body.BodyWords;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.diagram.internal.graph.ScriptPaths;
import org.tagmata.dsl.ide.ScriptEdit;
import org.tagmata.dsl.syntax.Identifiers;
import org.tagmata.dsl.syntax.ParsedScript;
import org.tagmata.dsl.syntax.TextSpan;
import org.tagmata.model.Joint;
import org.tagmata.model.Path;
import org.tagmata.model.Segment;
import org.tagmata.model.Sequence;
import org.tagmata.model.Shape;

/**
 * The edits that change what a segment or a joint is made of: its shape, type, actuators, muscles
 * and flags.
 */
final class BodyEdits {
  private BodyEdits() {}

  /** Replaces a shape by one of another kind, with the same material and about the same size. */
  static void changeShape(ScriptRevision revision, Shape shape, String name) {
    requireWord(revision.draft(), WordKind.SHAPE, name);
    replaceShape(revision, shape, ShapeCalls.inPlaceOf(revision.draft(), shape, name));
  }

  /**
   * Replaces a shape by the call of another, with the same material. Joints that lead to the
   * segment lose their size arguments, which the new shape may not have.
   */
  static void replaceShape(ScriptRevision revision, Shape shape, String sized) {
    var draft = revision.draft();
    var segment = (Segment) shape.eContainer();
    var edits = new ArrayList<ScriptEdit>();
    String material =
        shape.getCall().getArguments().stream()
            .filter(BodyWords::isMaterial)
            .map(each -> ", " + each.getName() + ": " + draft.text(each.getValue()))
            .collect(Collectors.joining());
    edits.add(
        revision
            .splicer()
            .replace(shape.getCall(), sized.substring(0, sized.length() - 1) + material + ")"));
    draft.all(Joint.class).stream()
        .map(Joint::getChild)
        .filter(
            child ->
                segment.getShapes().get(0) == shape && child.getName().equals(segment.getName()))
        .forEach(
            child ->
                edits.add(
                    revision.splicer().replace(child, Identifiers.quoteIfNeeded(child.getName()))));
    revision.apply(edits);
  }

  /**
   * Gives a joint another type. The joint keeps the arguments and actuators that suit both types.
   */
  static void changeJointType(ScriptRevision revision, Joint joint, String name) {
    var draft = revision.draft();
    var splicer = revision.splicer();
    var word = requireWord(draft, WordKind.JOINT, name);
    var old = draft.catalog().find(WordKind.JOINT, joint.getType().getName());
    var type = joint.getType();
    if (type.getName().equals(name)) {
      return;
    }
    var removed =
        type.getArguments().stream()
            .filter(
                argument -> {
                  var oldParameter =
                      old.flatMap(each -> each.parameter(String.valueOf(argument.getName())))
                          .orElse(null);
                  var newParameter =
                      word.parameter(String.valueOf(argument.getName())).orElse(null);
                  return oldParameter == null
                      || newParameter == null
                      || !oldParameter.unit().equals(newParameter.unit())
                      || argument.getValue() instanceof Sequence
                      || (newParameter.list() && newParameter.name().equals("axis"));
                })
            .toList();
    var edits = new ArrayList<ScriptEdit>();
    if (removed.size() == type.getArguments().size()) {
      edits.add(splicer.replace(type, name));
    } else {
      edits.add(new ScriptEdit(TextSpan.of(splicer.firstToken(type)), name));
      edits.addAll(splicer.remove(type.getArguments(), removed));
    }
    if (word.parameters().isEmpty()) {
      joint.getActuators().forEach(actuator -> edits.add(splicer.remove(actuator)));
    }
    revision.apply(edits);
  }

  /**
   * Replaces a joint's only actuator, and points the brain's wires at the new one. A joint with no
   * actuator or several gets one more.
   */
  static void setActuator(ScriptRevision revision, Joint joint, String name) {
    var draft = revision.draft();
    var splicer = revision.splicer();
    String call = exampleCall(requireWord(draft, WordKind.ACTUATOR, name));
    if (joint.getActuators().size() != 1) {
      revision.apply(
          splicer.lastToken(joint).is("}")
              ? splicer.addLines(joint, call, false)
              : List.of(splicer.addClause(joint, -1, call)));
    } else if (!joint.getActuators().get(0).getCall().getName().equals(name)) {
      var old = joint.getActuators().get(0);
      var edits = new ArrayList<>(List.of(splicer.replace(old.getCall(), call)));
      draft.all(Path.class).stream()
          .filter(
              path -> old.getName() == null && draft.paths().declaration(path).orElse(null) == old)
          .forEach(
              path ->
                  edits.add(
                      new ScriptEdit(
                          TextSpan.of(splicer.firstToken(ScriptPaths.lastStep(path))), name)));
      revision.apply(edits);
    }
  }

  static void addMuscle(ScriptRevision revision, Joint joint, String name) {
    // Every second muscle pulls on the other side, as the antagonist of the one before.
    int side = joint.getMuscles().size() % 2 == 0 ? 1 : -1;
    String line =
        "muscle %s: %s from (0, 0, %s) to (0, 0, %s)"
            .formatted(
                freshMuscleName(joint),
                exampleCall(requireWord(revision.draft(), WordKind.MUSCLE, name)),
                side,
                side);
    revision.apply(revision.splicer().addLines(joint, line, false));
  }

  /** Returns a name for a joint's next muscle: a flexor and an extensor in turn. */
  static String freshMuscleName(Joint joint) {
    var taken = new HashSet<String>();
    joint.getMuscles().forEach(muscle -> taken.add(muscle.getName()));
    return FreshNames.claim(joint.getMuscles().size() % 2 == 0 ? "flexor" : "extensor", taken);
  }

  /** Writes or removes a joint's {@code mirrored} or {@code terminal} flag. */
  static void setFlag(ScriptRevision revision, Joint joint, EAttribute flag, boolean set) {
    if (!joint.eGet(flag).equals(set)) {
      var properties = joint.getProperties();
      int after =
          properties.isEmpty()
              ? -1
              : CreatureDraft.span(properties.get(properties.size() - 1)).end();
      revision.apply(
          set
              ? revision.splicer().addClause(joint, after, flag.getName())
              : revision.splicer().remove(ParsedScript.span(joint, flag, -1).orElseThrow()));
    }
  }

  private static String exampleCall(Word word) {
    return PlaceholderValues.requiredArguments(word)
        .collect(Collectors.joining(", ", word.name() + "(", ")"));
  }

  private static Word requireWord(CreatureDraft draft, WordKind kind, String name) {
    return draft
        .catalog()
        .find(kind, name)
        .orElseThrow(
            () -> new EditRefusedException("There is no " + kind.label() + " '" + name + "'."));
  }
}
