package org.tagmata.diagram.sculpt;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Vec3;

/** What is under the pointer: a handle, or else a muscle, or else the surface of a part. */
record PointerTarget(
    SculptBody body, SculptTool tool, @Nullable SculptSelection selection, SculptPointer pointer) {
  // The distances in the picture within which a handle and a muscle are hit.
  private static final double HANDLE_REACH = 12;
  private static final double MUSCLE_REACH = 5;

  Optional<SculptHandle> handle() {
    return nearest(handles());
  }

  Optional<SculptMuscle> muscle() {
    return body.muscles().stream()
        .filter(each -> tool == SculptTool.MUSCLE && each.distanceTo(pointer) < MUSCLE_REACH)
        .min(Comparator.comparingDouble(each -> each.route().get(0).minus(pointer.eye()).length()));
  }

  /** Returns what a press here would do, or nothing over the background. */
  Optional<PointerFeedback> feedback() {
    var handles = handles();
    return nearest(handles)
        .map(
            each ->
                new PointerFeedback(each.hint(), false, -1, handles.indexOf(each), List.of(), null))
        .or(() -> muscle().map(PointerTarget::muscleFeedback))
        .or(() -> body.pick(pointer).map(this::surfaceFeedback));
  }

  private List<SculptHandle> handles() {
    return HandleLayout.of(body, tool, selection, pointer.view());
  }

  private Optional<SculptHandle> nearest(List<SculptHandle> handles) {
    return handles.stream()
        .filter(each -> each.at().distance(pointer.at()) < HANDLE_REACH)
        .min(Comparator.comparingDouble(each -> each.at().distance(pointer.at())));
  }

  private static PointerFeedback muscleFeedback(SculptMuscle muscle) {
    return PointerFeedback.of("Click to select " + muscle.name() + ". Delete removes it.");
  }

  private PointerFeedback surfaceFeedback(SurfacePoint hit) {
    String name = hit.part().segment();
    String hint = tool.hint();
    List<Vec3> marks = List.of();
    if (tool.pullsLimbFrom(hit.part())) {
      hint =
          "Drag to pull a limb out of "
              + name
              + (tool == SculptTool.SHAPE ? ". Click for its handles." : ".");
      marks = List.of(LimbSite.on(body, hit, pointer.fine()).anchor());
    } else if (tool == SculptTool.SHAPE) {
      hint = "Drag to slide " + name + ", or with Ctrl to copy it. Click for its handles.";
    }
    return new PointerFeedback(hint, false, hit.part().index(), -1, marks, null);
  }
}
