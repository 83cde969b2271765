package org.tagmata.diagram.sculpt;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tagmata.diagram.edit.BodyStructureEdits;
import org.tagmata.diagram.edit.ScriptRevision;
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.diagram.graph.DiagramPoint;

/**
 * The state of sculpting one body: the tool, the selection and the drag that is under way. It takes
 * the pointer's events, and gives the frame to draw. Use it on one thread.
 */
public final class SculptSession {

  private final SculptHost host;
  private @Nullable CreatureDraft draft;
  private @Nullable SculptBody body;

  /** Why the body cannot be sculpted, or empty text if it can. */
  private String obstacle = "";

  private SculptTool tool = SculptTool.SHAPE;
  private boolean mirror = true;
  private @Nullable SculptSelection selection;
  private @Nullable SculptDrag drag;
  private @Nullable SculptPointer hover;
  private String refusal = "";

  /** Creates a session that has no script yet. */
  public SculptSession(SculptHost host) {
    this.host = host;
  }

  /** Shows a version of the script. If its body has errors, the last body stays, read-only. */
  public void show(CreatureDraft next) {
    if (draft == null || !draft.text().equals(next.text())) {
      drag = null;
      refusal = "";
    }
    draft = next;
    var grown = SculptBody.of(next).orElse(null);
    boolean isEmpty = next.syntaxError().isEmpty() && next.creature().getSegments().isEmpty();
    obstacle =
        grown != null || isEmpty
            ? ""
            : next.errors().stream()
                .findFirst()
                .map(
                    error ->
                        "Fix the script's error first. Line "
                            + error.line()
                            + ": "
                            + error.message())
                .orElse("The script has errors.");
    if (obstacle.isEmpty()) {
      body = grown;
    }
  }

  /** Returns the body that the script has, without the effect of any drag. */
  public Optional<SculptBody> body() {
    return Optional.ofNullable(body);
  }

  /** Returns the tool in use. */
  public SculptTool tool() {
    return tool;
  }

  /** Changes the tool, and gives up any drag. */
  public void setTool(SculptTool next) {
    tool = next;
    cancel();
    selectedPart().ifPresent(part -> select(part, 0, ""));
  }

  /** Sets whether new limbs off the midline come in mirrored pairs. */
  public void setMirror(boolean paired) {
    mirror = paired;
  }

  /** Picks up a shape, which follows the pointer until {@link #release} drops it. */
  public void carry(String shape) {
    tool = SculptTool.SHAPE;
    start(new DropGesture(body, shape, mirror), null, DiagramPoint.ZERO);
  }

  /** Picks up a copy of the selected limb, which follows the pointer until it is dropped. */
  public void carryCopy(SculptView view) {
    var current = body;
    var joint = selectedJoint().orElse(null);
    if (current != null && joint != null) {
      tool = SculptTool.SHAPE;
      var atJoint = new SculptPointer(view, view.project(joint.anchor()), false);
      start(new SlideGesture(current, joint, atJoint, mirror, true), null, DiagramPoint.ZERO);
    }
  }

  /**
   * Takes a press of the mouse button. Returns false if a drag from here is the camera's.
   *
   * @param copies whether dragging a limb makes a copy of it
   */
  public boolean press(SculptPointer pointer, boolean copies) {
    refusal = "";
    if (drag != null && drag.isCarried()) {
      return true;
    }
    drag = null;
    var shown = obstacle.isEmpty() ? inPose(body) : null;
    if (shown == null) {
      return false;
    }
    var target = new PointerTarget(shown, tool, selection, pointer);
    var handle = target.handle().orElse(null);
    if (handle != null) {
      if (handle.gesture() instanceof MuscleEndGesture end) {
        select(end.muscle().joint().child(), 0, end.muscle().name());
      }
      start(handle.gesture(), pointer.at(), handle.at().minus(pointer.at()));
      return true;
    }
    var muscle = target.muscle();
    muscle.ifPresent(each -> select(each.joint().child(), 0, each.name()));
    var hit = shown.pick(pointer).filter(each -> muscle.isEmpty());
    hit.ifPresent(each -> select(each.part(), each.solid().index(), ""));
    hit.flatMap(each -> gestureOn(each, pointer, copies))
        .ifPresent(gesture -> start(gesture, pointer.at(), DiagramPoint.ZERO));
    return drag != null;
  }

  /**
   * Follows the pointer, with or without a button held. Null means that it has left the picture.
   */
  public void move(@Nullable SculptPointer pointer) {
    hover = pointer;
    if (drag != null && pointer != null) {
      drag.moveTo(pointer);
    }
  }

  /** Ends the drag, if there is one, and makes its change to the script. */
  public void release(SculptPointer pointer) {
    move(pointer);
    var ended = drag;
    drag = null;
    if (ended != null) {
      var addition = ended.addition();
      refusal = ended.refusal();
      if (ended.step().filter(step -> change(step.change())).isPresent()) {
        addition.ifPresent(each -> selection = each);
        selectedPart().ifPresent(part -> select(part, selected().solid(), selected().muscle()));
      }
    }
  }

  /** Selects what a click is on, or nothing if it is on the background. */
  public void click(SculptPointer pointer) {
    var shown = inPose(body);
    if (shown != null && new PointerTarget(shown, tool, selection, pointer).muscle().isEmpty()) {
      shown
          .pick(pointer)
          .ifPresentOrElse(
              hit -> select(hit.part(), hit.solid().index(), ""),
              () -> {
                selection = null;
                host.select(Set.of());
              });
    }
  }

  /** Gives up the drag, if there is one, and leaves the script as it is. */
  public void cancel() {
    drag = null;
    refusal = "";
  }

  /** Returns whether a drag is under way, or a shape is being carried. */
  public boolean isDragging() {
    return drag != null;
  }

  /** Selects a segment or a joint that was selected elsewhere, unless it is selected already. */
  public void reveal(String id, SculptView view) {
    var current = body;
    Predicate<SculptPart> matches =
        part ->
            part.segment().equals(id)
                || (current != null
                    && current.jointOf(part).filter(each -> each.id().equals(id)).isPresent());
    if (current != null && selectedPart().filter(matches).isEmpty()) {
      selection =
          current.parts().stream()
              .filter(matches)
              .min(Comparator.comparingDouble(part -> view.camera().project(part.centre()).z()))
              .map(part -> SculptSelection.of(current, part, 0, ""))
              .orElse(null);
    }
  }

  /** Returns the name of the selected part's segment. */
  public Optional<String> selectedSegment() {
    return selectedPart().map(SculptPart::segment);
  }

  /** Returns the id of the joint from which the selected part hangs. */
  public Optional<String> selectedJointId() {
    return selectedJoint().map(SculptJoint::id);
  }

  /** Deletes the selected muscle, or else the selected limb with all that grows from it. */
  public void deleteSelection() {
    cancel();
    var joint = selectedJoint().orElse(null);
    if (joint == null) {
      refusal =
          selectedPart().isPresent()
              ? "The trunk carries all other parts, and so cannot be deleted."
              : "";
      return;
    }
    String muscle = selected().muscle();
    boolean deleted =
        change(
            revision -> {
              if (muscle.isEmpty()) {
                new BodyStructureEdits(revision).removeLimb(joint.id());
              } else {
                new BodyStructureEdits(revision).removeMuscle(joint.id(), muscle);
              }
            });
    if (deleted) {
      selection = null;
      host.select(Set.of());
    }
  }

  /** Makes a change and returns true, or shows in the picture why it cannot be made. */
  public boolean change(Consumer<ScriptRevision> change) {
    refusal = "";
    return host.change(change, reason -> refusal = reason);
  }

  /** Returns what the picture shows now. */
  public SculptFrame frame() {
    var active = Optional.ofNullable(drag);
    var rest = active.flatMap(SculptDrag::preview).orElse(body);
    var measured = inPose(rest);
    var shown = measured;
    var swing = active.flatMap(SculptDrag::step).map(SculptStep::swing).orElse(Map.of());
    if (rest != null && !swing.isEmpty()) {
      var positions = new double[rest.anatomy().axes().size()];
      swing.forEach((axis, position) -> positions[axis] = position);
      shown = rest.posed(positions);
    }
    return new SculptFrame(
        shown,
        measured,
        tool,
        obstacle.isEmpty() ? active.flatMap(SculptDrag::addition).orElse(selection) : null,
        feedback(),
        rest == null ? List.of() : rest.overlaps());
  }

  /** Returns a value that stays equal as long as moving the pointer leaves the frame as it is. */
  public Object pointerState() {
    return feedback();
  }

  private PointerFeedback feedback() {
    if (!obstacle.isEmpty()) {
      return PointerFeedback.of("").refused(obstacle);
    }
    if (drag != null && (drag.isCarried() || drag.pointer().isPresent())) {
      return PointerFeedback.during(drag).refused(drag.refusal());
    }
    var shown = inPose(body);
    if (shown == null) {
      return PointerFeedback.of(
              draft == null ? "" : "Drag a shape here from the left to start a body.")
          .refused(refusal);
    }
    var idle = PointerFeedback.of(tool.hint());
    return (hover == null
            ? idle
            : new PointerTarget(shown, tool, selection, hover).feedback().orElse(idle))
        .refused(refusal);
  }

  private Optional<SculptGesture> gestureOn(SurfacePoint hit, SculptPointer press, boolean copies) {
    var rest = Objects.requireNonNull(body);
    var part = rest.parts().get(hit.part().index());
    if (tool.pullsLimbFrom(hit.part())) {
      return Optional.of(new PullGesture(LimbSite.on(rest, hit, press.fine()), mirror));
    }
    if (tool == SculptTool.SHAPE) {
      return rest.jointOf(part).map(joint -> new SlideGesture(rest, joint, press, mirror, copies));
    }
    if (tool == SculptTool.POSE) {
      return rest.movableJointOf(part).map(joint -> new PoseGesture(rest, joint, hit.position()));
    }
    return tool == SculptTool.MUSCLE ? Optional.of(new MuscleGesture(rest, hit)) : Optional.empty();
  }

  private void start(SculptGesture gesture, @Nullable DiagramPoint press, DiagramPoint grip) {
    refusal = "";
    if (draft != null && obstacle.isEmpty()) {
      drag = new SculptDrag(gesture, draft, press, grip);
    }
  }

  /** Selects a part here. Elsewhere that selects its segment or its joint, as suits the tool. */
  private void select(SculptPart part, int solid, String muscle) {
    var next = SculptSelection.of(Objects.requireNonNull(body), part, solid, muscle);
    selection = next;
    boolean meansSegment = tool == SculptTool.SHAPE || tool == SculptTool.LIMB || part.isRoot();
    host.select(Set.of(meansSegment ? part.segment() : next.joint()));
  }

  /** Returns a body in the pose in which the tool works on it. */
  private @Nullable SculptBody inPose(@Nullable SculptBody rest) {
    return rest != null && tool == SculptTool.POSE ? rest.atStart() : rest;
  }

  private SculptSelection selected() {
    return Objects.requireNonNull(selection);
  }

  private Optional<SculptPart> selectedPart() {
    return selection == null || body == null || !obstacle.isEmpty()
        ? Optional.empty()
        : selection.partIn(body);
  }

  private Optional<SculptJoint> selectedJoint() {
    return selectedPart().flatMap(part -> Objects.requireNonNull(body).jointOf(part));
  }
}
