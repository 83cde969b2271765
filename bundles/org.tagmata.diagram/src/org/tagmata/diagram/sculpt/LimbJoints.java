package org.tagmata.diagram.sculpt;

import java.util.Optional;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.diagram.edit.ValueSpelling;

/** Chooses the type, the axes, the limits and the servo of a new joint, so that it can walk. */
final class LimbJoints {
  private static final double GRAVITY = 9.81;

  /** The sine of the least angle between two limbs at which the joint between them is a knee. */
  private static final double BENT = 0.25;

  /** A limb whose direction has more than this to the side is sprawled, like an insect's leg. */
  static final double SPRAWLED = 0.45;

  /**
   * The lever on which a servo can hold the whole body's weight, as a share of its limb's length.
   */
  private static final double LEVER = 0.7;

  private LimbJoints() {}

  /**
   * Returns the call of the joint's type. A limb on the trunk swings forwards and backwards, and a
   * sprawled one also lifts. A limb that continues another bends in the plane of the two.
   *
   * @param facing the limb's direction in its parent's own frame
   */
  static String type(SculptBody body, SculptPart parent, Vec3 facing, boolean continues) {
    var direction = facing.unit();
    var forward = parent.toOwnDirection(Vec3.X);
    var sideways = parent.toOwnDirection(Vec3.Y);
    var bend = Vec3.X.cross(direction);
    Vec3 axis;
    if (body.isPlanar()) {
      axis = sideways;
    } else if (continues && bend.length() > BENT) {
      axis = bend;
    } else if (!continues && Math.abs(direction.dot(sideways)) > SPRAWLED) {
      boolean upright =
          Directions.areParallel(forward, Vec3.X) && Directions.areParallel(sideways, Vec3.Y);
      return "universal(" + (upright ? "axis: [z, x], " : "") + limits(35) + ")";
    } else {
      var across = Directions.across(sideways, direction);
      axis = across.length() > BENT ? across : direction.cross(forward);
    }
    boolean onSpine = parent.isOnMidline() && Math.abs(direction.dot(forward)) > 0.7;
    return "revolute(" + axisArgument(axis, facing) + limits(onSpine ? 30 : 45) + ")";
  }

  /**
   * Returns the type that a limb's joint needs once the limb faces another way, or nothing if the
   * joint stays. So a leg that is turned outwards can still swing forwards. A joint stays if its
   * type has been edited or its limb rolled, or if a brain may be wired to its axes.
   */
  static Optional<String> typeAfterTurning(SculptBody body, SculptJoint joint, Vec3 facing) {
    var parent = joint.parent();
    boolean continues =
        !parent.isTrunk()
            && parent.capsule().isPresent()
            && Directions.areParallel(joint.at().value(), Vec3.X);
    String before = type(body, parent, joint.facing(), continues);
    String after = type(body, parent, facing, continues);
    boolean asChosen =
        body.draft().text(joint.plan().model().getType()).equals(before)
            && joint.placement().vector("turned").length() == 0;
    boolean sameAxes = after.startsWith(before.substring(0, before.indexOf("limits")) + "limits");
    return asChosen && !sameAxes && !body.hasBrain() ? Optional.of(after) : Optional.empty();
  }

  /** Returns the call of the type of a joint between two copies of a segment. */
  static String chainType(SculptBody body) {
    return (body.isPlanar() ? "revolute(" : "universal(") + limits(30) + ")";
  }

  /** Returns the call of a servo that can hold up the body at the end of a limb of some length. */
  static String servo(SculptBody body, SculptPart parent, double length) {
    double lever = LEVER * Math.max(length, body.parts().get(0).grown().half().x());
    double torque = weight(body) * lever / (parent.scale() * parent.scale());
    return "servo(torque: " + ValueSpelling.number(Snapping.strength(Math.min(1e6, torque))) + ")";
  }

  /** Returns the call of a muscle that can move the body's weight on a short lever. */
  static String muscle(SculptBody body, SculptPart child) {
    double force = 2 * weight(body) / (child.scale() * child.scale());
    return "spring(strength: "
        + ValueSpelling.number(Snapping.strength(Math.min(1e6, force)))
        + ")";
  }

  /**
   * Returns the weight to be moved. It is mostly the trunk's, so that all limbs get like strengths.
   */
  private static double weight(SculptBody body) {
    double mass =
        body.parts().stream()
            .filter(SculptPart::isTrunk)
            .mapToDouble(part -> part.grown().mass())
            .sum();
    return Math.max(mass, body.anatomy().mass() / 2) * GRAVITY;
  }

  /** Returns the argument that names a hinge's axis, which is empty if the default will do. */
  private static String axisArgument(Vec3 axis, Vec3 facing) {
    var own = Quat.facing(facing).inverse().rotate(axis);
    if (Directions.areParallel(own, Vec3.Y)) {
      return "";
    }
    if (Directions.areParallel(own, Vec3.Z)) {
      return "axis: height, ";
    }
    var nearest = Directions.nearestAxis(axis);
    var rounded = Snapping.direction(axis.times(Math.signum(axis.dot(nearest))), false);
    return "axis: "
        + (Directions.areParallel(rounded, nearest)
            ? Directions.PARENT_AXES.get(Directions.AXES.indexOf(nearest))
            : ValueSpelling.vector(rounded))
        + ", ";
  }

  private static String limits(int degrees) {
    return "limits: -%sdeg .. %sdeg".formatted(degrees, degrees);
  }
}
