package org.tagmata.diagram.sculpt;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.tagmata.core.body.Form;
import org.tagmata.core.math.Vec3;
import org.tagmata.diagram.edit.BodyValueEdits;
import org.tagmata.diagram.edit.ValueSpelling;

/**
 * Turns a limb about its joint and stretches it, so that its tip follows the pointer. The direction
 * and the length each stay as they are until the pointer is clearly off them, so that either can be
 * changed alone.
 */
record TipGesture(SculptBody body, SculptJoint joint, PlacedSolid solid) implements SculptGesture {
  private static final double SAME_DIRECTION = Math.cos(Math.toRadians(5));
  private static final double SAME_LENGTH = 0.07;

  /** Returns the point that is dragged: the far end of the shape, or the middle of its far cap. */
  Vec3 tip() {
    var axis = solid.axisAwayFrom(joint.anchor());
    return solid.pole(axis).minus(axis.times(capRadius()));
  }

  /** Returns whether the shape points away from the joint, so that its tip can stretch it. */
  boolean stretches() {
    return !(solid.form() instanceof Form.Sphere)
        && Math.abs(tip().minus(joint.anchor()).unit().dot(solid.axis(0))) > 0.95;
  }

  @Override
  public Optional<SculptStep> dragTo(SculptPointer pointer) {
    var anchor = joint.anchor();
    var lever = tip().minus(anchor);
    var reach = pointer.onPlane(tip(), body.dragPlaneNormal(pointer.view())).minus(anchor);
    if (reach.length() < 1e-6 || lever.length() < 1e-6) {
      return Optional.empty();
    }
    boolean turns = pointer.fine() || reach.unit().dot(lever.unit()) < SAME_DIRECTION;
    var rotation =
        Directions.between(joint.toScriptDirection(lever), joint.toScriptDirection(reach));
    var facing =
        turns
            ? Snapping.direction(rotation.rotate(joint.facing()), pointer.fine())
            : joint.facing();
    var turned =
        Directions.between(
                joint.fromScriptDirection(joint.facing()), joint.fromScriptDirection(facing))
            .rotate(lever.unit());
    var length = length(lever.length(), turned.times(reach.length()), pointer.fine());
    var child = joint.child();
    return Optional.of(
        new SculptStep(
            "facing "
                + ValueSpelling.direction(facing)
                + (length.isPresent() ? ", " + SculptStep.metres(length.getAsDouble()) : ""),
            List.of(facing, length),
            revision -> {
              var edits = new BodyValueEdits(revision);
              if (turns) {
                edits.face(joint.id(), joint.facing(), facing);
                LimbJoints.typeAfterTurning(body, joint, facing)
                    .ifPresent(type -> edits.setType(joint.id(), type));
              }
              length.ifPresent(
                  value ->
                      edits.resize(joint.id(), child.segment(), solid.index(), "length", value));
            }));
  }

  /** Returns the shape's new length as the script gives it, or nothing if it keeps its length. */
  private OptionalDouble length(double lever, Vec3 reach, boolean fine) {
    if (!stretches()) {
      return OptionalDouble.empty();
    }
    var child = joint.child();
    double length = 2 * (solid.reach(solid.axis(0)) - capRadius());
    // A pivot in half-sizes moves with the near end, so the tip takes more than half of a change.
    double gain =
        (1 + (joint.pivot().metricMask() == 0 ? Math.abs(joint.pivot().value().x()) : 0)) / 2;
    var toFloor =
        fine || !child.node().children().isEmpty()
            ? OptionalDouble.empty()
            : body.reachToFloor(
                joint.anchor(), reach, capRadius(), part -> part.segment().equals(child.segment()));
    double change = (toFloor.orElse(reach.length()) - lever) / gain;
    if (!fine && Math.abs(change) < (toFloor.isPresent() ? 0.02 : SAME_LENGTH) * length) {
      return OptionalDouble.empty();
    }
    double wanted = Math.max(child.leastHalfSize(), length + change) / child.scale();
    return OptionalDouble.of(
        toFloor.isPresent() ? Snapping.toFloor(wanted) : Snapping.size(wanted, fine));
  }

  private double capRadius() {
    return solid.form() instanceof Form.Capsule capsule ? capsule.radius() : 0;
  }
}
