package org.tagmata.diagram.internal.edit;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.math.Interval;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.model.Joint;
import org.tagmata.model.ModelPackage;
import org.tagmata.model.Named;
import org.tagmata.model.Segment;

/**
 * Lists the settings that the Properties view shows for a segment, a joint or the creature as a whole.
 */
final class BodySettings {
  private final Draft draft;
  private final Rows rows;

  BodySettings(Draft draft) {
    this.draft = draft;
    rows = new Rows(draft);
  }

  /**
   * Returns the settings of the segment or joint with an id, or those of the creature if there is no such item.
   */
  List<Setting> of(@Nullable String id) {
    var creature = draft.creature();
    draft
        .body()
        .node(id)
        .ifPresent(node -> segment(node.id(), (Segment) Objects.requireNonNull(node.element())));
    draft.body().edge(id).ifPresent(edge -> joint(edge.id(), (Joint) edge.element()));
    if (rows.settings().isEmpty() && creature.getName() != null) {
      rows.section("Creature " + creature.getName());
      rows.add(
          "planar",
          "Whether it stays in the x-z plane, and so runs on the 2D engine too.",
          String.valueOf(creature.isPlanar()),
          new Setting.Flag(),
          (revision, planar) -> {
            var first = revision.splices().first(creature);
            if (Boolean.parseBoolean(planar) != creature.isPlanar()) {
              revision.apply(
                  creature.isPlanar()
                      ? revision.splices().remove(Span.of(first))
                      : revision.splices().insert(first.offset(), "planar "));
            }
          });
      rows.properties("creature", creature, creature.getProperties());
      rows.params();
    }
    return rows.settings();
  }

  private void segment(String id, Segment segment) {
    rows.section("Segment " + segment.getName());
    name(id, segment);
    for (var shape : segment.getShapes()) {
      int index = segment.getShapes().indexOf(shape);
      if (index > 0) {
        rows.section("Shape " + (index + 1));
      }
      rows.word(
          "shape",
          WordKind.SHAPE,
          shape.getCall().getName(),
          (revision, name) -> Forms.reshape(revision, shape, name));
      rows.arguments(WordKind.SHAPE, shape.getCall());
      if (index == 0) {
        rows.add(
            Rows.number(
                "repeat",
                "How often it may appear on any way from the root.",
                Parameter.Type.INTEGER,
                new Interval(1, 1000),
                "1"),
            Slot.repeat(draft, segment));
        rows.properties("segment", segment, segment.getProperties());
      } else {
        rows.properties("shape", shape, shape.getProperties());
      }
    }
  }

  private void joint(String id, Joint joint) {
    rows.section("Joint " + joint.getName());
    name(id, joint);
    var places = Arrays.stream(Attachment.values()).map(Attachment::label).toList();
    rows.add(
        "attach",
        "A usual place on the parent. Under Placing it can be any other.",
        Attachment.of(draft, joint).map(Attachment::label).orElse(""),
        new Setting.Words(places, false),
        (revision, place) ->
            Arrays.stream(Attachment.values())
                .filter(each -> each.label().equals(place))
                .forEach(each -> each.take(revision, id)));
    flag(
        joint,
        ModelPackage.Literals.JOINT__MIRRORED,
        "Grows a left and a right copy, mirror images in form, motion and senses.");
    rows.word(
        "type",
        WordKind.JOINT,
        joint.getType().getName(),
        mending((revision, name) -> Forms.retype(revision, joint, name)));
    rows.arguments(WordKind.JOINT, joint.getType());
    for (var actuator : joint.getActuators()) {
      rows.section(
          "Actuator "
              + Objects.requireNonNullElse(actuator.getName(), actuator.getCall().getName()));
      rows.arguments(WordKind.ACTUATOR, actuator.getCall());
      removal(actuator);
    }
    for (var muscle : joint.getMuscles()) {
      rows.section("Muscle " + muscle.getName());
      rows.arguments(WordKind.MUSCLE, muscle.getCall());
      var ends = draft.catalog().get(WordKind.BLOCK, "muscle");
      ends.parameter("from").ifPresent(from -> rows.add(from, Slot.of(muscle.getFrom())));
      ends.parameter("to").ifPresent(to -> rows.add(to, Slot.of(muscle.getTo())));
      removal(muscle);
    }
    rows.section("Placing");
    rows.properties("joint", joint, joint.getProperties());
    flag(
        joint,
        ModelPackage.Literals.JOINT__TERMINAL,
        "Grows only where the parent has reached its repeat.");
    rows.section("Sizes of this " + joint.getChild().getName());
    draft
        .segment(joint.getChild().getName())
        .flatMap(
            child ->
                draft.catalog().find(WordKind.SHAPE, child.getShapes().get(0).getCall().getName()))
        .ifPresent(
            word ->
                word.parameters()
                    .forEach(
                        each ->
                            rows.add(each, Slot.argument(draft, joint.getChild(), word, each))));
  }

  private void name(String id, Named named) {
    rows.add(
        "name",
        "",
        named.getName(),
        new Setting.Words(List.of(), true),
        (revision, typed) -> Editing.BODY.rename(revision, id, typed));
  }

  private void flag(Joint joint, EAttribute flag, String description) {
    rows.add(
        flag.getName(),
        description,
        String.valueOf(joint.eGet(flag)),
        new Setting.Flag(),
        mending((revision, set) -> Forms.flag(revision, joint, flag, Boolean.parseBoolean(set))));
  }

  private void removal(EObject element) {
    rows.add(
        "",
        "Its wires go too.",
        "Remove",
        new Setting.Command(),
        mending((revision, ignored) -> revision.apply(revision.splices().remove(element))));
  }

  private static BiConsumer<Revision, String> mending(BiConsumer<Revision, String> change) {
    return change.andThen((revision, ignored) -> new Pruning(revision).mend());
  }
}
