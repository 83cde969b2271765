package org.tagmata.diagram.edit;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.model.Joint;
import org.tagmata.model.ModelPackage;
import org.tagmata.model.Segment;

/**
 * The common places for a joint on its parent segment, which the Properties view offers as
 * "attach". Each is a pair of values for the joint's {@code at} and {@code facing} properties;
 * empty text stands for the language's default.
 */
enum AttachmentPreset {
  FRONT("", ""),
  BACK("(-1, 0, 0)", "backward"),
  FRONT_LEGS("(0.8, 1, -1)", "down"),
  BACK_LEGS("(-0.8, 1, -1)", "down"),
  BOTH_SIDES("(0, 1, 0)", "left"),
  TOP("(0, 0, 1)", "up"),
  BOTTOM("(0, 0, -1)", "down");

  private final String at;
  private final String facing;

  AttachmentPreset(String at, String facing) {
    this.at = at;
    this.facing = facing;
  }

  /** Returns the preset that a joint's properties spell exactly, if there is one. */
  static Optional<AttachmentPreset> of(CreatureDraft draft, Joint joint) {
    return Arrays.stream(values())
        .filter(
            each ->
                each.at.equals(propertyText(draft, joint, "at"))
                    && each.facing.equals(propertyText(draft, joint, "facing")))
        .findFirst();
  }

  /**
   * Returns the first preset that no joint of a segment uses, or {@code FRONT} if all are used. A
   * planar creature gets no mirrored preset.
   */
  static AttachmentPreset firstFree(CreatureDraft draft, Segment segment) {
    var taken = segment.getJoints().stream().flatMap(joint -> of(draft, joint).stream()).toList();
    return Arrays.stream(values())
        .filter(
            each -> !taken.contains(each) && (!draft.creature().isPlanar() || !each.isMirrored()))
        .findFirst()
        .orElse(FRONT);
  }

  String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** Returns the name for a new joint at this place, such as {@code frontLegs}. */
  String defaultJointName() {
    return Pattern.compile(" (.)")
        .matcher(label())
        .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT));
  }

  /** Returns the properties that put a joint at this place, as a script writes them. */
  String clauses() {
    return at.isEmpty() ? "" : "at " + at + " facing " + facing + (isMirrored() ? " mirrored" : "");
  }

  /**
   * Moves the joint with an edge id to this place. A joint that is named after its old preset is
   * renamed after this one.
   */
  void applyTo(ScriptRevision revision, String id) {
    Supplier<Joint> joint = () -> (Joint) revision.draft().body().edge(id).orElseThrow().element();
    boolean namedAfterPreset =
        of(revision.draft(), joint.get())
            .filter(
                old ->
                    old != this && joint.get().getName().matches(old.defaultJointName() + "[0-9]*"))
            .isPresent();
    for (String name : List.of("at", "facing")) {
      var slot =
          ValueSlot.property(revision.draft(), joint.get(), joint.get().getProperties(), name);
      revision.apply(
          at.isEmpty()
              ? slot.removal().get()
              : List.of(slot.write(name.equals("at") ? at : facing)));
    }
    BodyEdits.setFlag(revision, joint.get(), ModelPackage.Literals.JOINT__MIRRORED, isMirrored());
    new BrainRepair(revision).repair();
    if (namedAfterPreset && revision.draft().errors().isEmpty()) {
      DiagramOperations.BODY.rename(
          revision, id, FreshNames.unusedIn(revision.draft(), defaultJointName()));
    }
  }

  private boolean isMirrored() {
    return this == FRONT_LEGS || this == BACK_LEGS || this == BOTH_SIDES;
  }

  private static String propertyText(CreatureDraft draft, Joint joint, String name) {
    return joint.getProperties().stream()
        .filter(each -> each.getName().equals(name))
        .map(each -> draft.text(each.getValue()))
        .findFirst()
        .orElse("");
  }
}
