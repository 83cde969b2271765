package org.tagmata.diagram.internal.edit;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.model.Joint;
import org.tagmata.model.ModelPackage;
import org.tagmata.model.Segment;

/**
 * The common places for a joint on its parent segment, which the Properties view offers as "attach". Each is a pair of values for the joint's {@code at} and {@code facing} properties; empty text stands for the language's default.
 */
enum Attachment {
  FRONT("", ""),
  BACK("(-1, 0, 0)", "backward"),
  FRONT_LEGS("(0.8, 1, -1)", "down"),
  BACK_LEGS("(-0.8, 1, -1)", "down"),
  BOTH_SIDES("(0, 1, 0)", "left"),
  TOP("(0, 0, 1)", "up"),
  BOTTOM("(0, 0, -1)", "down");

  private final String at;
  private final String facing;

  Attachment(String at, String facing) {
    this.at = at;
    this.facing = facing;
  }

  /**
   * Returns the preset that a joint's properties spell exactly, if there is one.
   */
  static Optional<Attachment> of(Draft draft, Joint joint) {
    return Arrays.stream(values())
        .filter(
            each ->
                each.at.equals(text(draft, joint, "at"))
                    && each.facing.equals(text(draft, joint, "facing")))
        .findFirst();
  }

  /**
   * Returns the first preset that no joint of a segment uses, or {@code FRONT} if all are used. A planar creature gets no mirrored preset.
   */
  static Attachment free(Draft draft, Segment segment) {
    var taken = segment.getJoints().stream().flatMap(joint -> of(draft, joint).stream()).toList();
    return Arrays.stream(values())
        .filter(each -> !taken.contains(each) && (!draft.creature().isPlanar() || !each.isPaired()))
        .findFirst()
        .orElse(FRONT);
  }

  String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /**
   * Returns the name for a new joint at this place, such as {@code frontLegs}.
   */
  String word() {
    return Pattern.compile(" (.)")
        .matcher(label())
        .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT));
  }

  /**
   * Returns the properties that put a joint at this place, as a script writes them.
   */
  String clauses() {
    return at.isEmpty() ? "" : "at " + at + " facing " + facing + (isPaired() ? " mirrored" : "");
  }

  /**
   * Moves the joint with an edge id to this place. A joint that is named after its old preset is renamed after this one.
   */
  void take(Revision revision, String id) {
    Supplier<Joint> joint = () -> (Joint) revision.draft().body().edge(id).orElseThrow().element();
    boolean named =
        of(revision.draft(), joint.get())
            .filter(old -> old != this && joint.get().getName().matches(old.word() + "[0-9]*"))
            .isPresent();
    for (String name : List.of("at", "facing")) {
      var slot = Slot.property(revision.draft(), joint.get(), joint.get().getProperties(), name);
      revision.apply(
          at.isEmpty()
              ? slot.clearing().get()
              : List.of(slot.write(name.equals("at") ? at : facing)));
    }
    Forms.flag(revision, joint.get(), ModelPackage.Literals.JOINT__MIRRORED, isPaired());
    new Pruning(revision).mend();
    if (named && revision.draft().errors().isEmpty()) {
      Editing.BODY.rename(revision, id, Clipping.fresh(word(), Clipping.taken(revision.draft())));
    }
  }

  private boolean isPaired() {
    return this == FRONT_LEGS || this == BACK_LEGS || this == BOTH_SIDES;
  }

  private static String text(Draft draft, Joint joint, String name) {
    return joint.getProperties().stream()
        .filter(each -> each.getName().equals(name))
        .map(each -> draft.text(each.getValue()))
        .findFirst()
        .orElse("");
  }
}
