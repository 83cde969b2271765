package org.tagmata.diagram.sculpt;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Vec3;
import org.tagmata.diagram.graph.DiagramPoint;

/**
 * What the picture shows of the pointer's doings.
 *
 * @param hint the sentence at the foot of the picture
 * @param isRefusal whether that sentence says why something cannot be done
 * @param part the index of the part under the pointer, or -1
 * @param handle the index of the handle that is under the pointer, or -1
 * @param marks the points at which a drag would start a limb, or between which it draws a muscle
 * @param drag what is shown at the pointer during a drag, or null if there is no drag
 */
record PointerFeedback(
    String hint, boolean isRefusal, int part, int handle, List<Vec3> marks, @Nullable Drag drag) {
  /**
   * A drag as the picture shows it.
   *
   * @param caption the values that the drag would write
   * @param tether whether a line leads from the first mark to the pointer
   */
  record Drag(DiagramPoint pointer, String caption, boolean tether) {}

  static PointerFeedback of(String hint) {
    return new PointerFeedback(hint, false, -1, -1, List.of(), null);
  }

  static PointerFeedback during(SculptDrag active) {
    var gesture = active.gesture();
    boolean landed = active.step().isPresent();
    String hint = "Hold Shift for finer steps. Esc cancels.";
    List<Vec3> marks = List.of();
    if (gesture instanceof MuscleGesture muscle && !landed) {
      hint = "End the muscle on a part above or below this one on its limb.";
      marks = List.of(muscle.start().position());
    } else if (active.isCarried()) {
      hint = "Drop it on the body. Esc cancels.";
    }
    String caption = active.step().map(SculptStep::caption).orElse("");
    boolean tether = !marks.isEmpty();
    var atPointer = active.pointer().map(each -> new Drag(each.at(), caption, tether));
    return new PointerFeedback(hint, false, -1, -1, marks, atPointer.orElse(null));
  }

  PointerFeedback refused(String reason) {
    return reason.isEmpty() ? this : new PointerFeedback(reason, true, part, handle, marks, drag);
  }
}
