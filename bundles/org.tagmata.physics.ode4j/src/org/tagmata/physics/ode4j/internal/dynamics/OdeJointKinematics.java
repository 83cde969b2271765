package org.tagmata.physics.ode4j.internal.dynamics;

import java.util.Arrays;
import org.ode4j.ode.DWorld;
import org.tagmata.core.body.GrownJoint;
import org.tagmata.core.body.JointKind;
import org.tagmata.core.math.Vec3;

/**
 * The kinematics of one joint: the constraint rows for the motions that it forbids, and the
 * position and Jacobian row of each of its axes. Drift is corrected by Baumgarte stabilisation.
 */
final class OdeJointKinematics {
  /** The time in which a joint that has drifted apart closes again, in seconds. */
  private static final double CLOSING_TIME = 0.01;

  /**
   * The compliance of the forbidden motions, in 1/s, as a multiple of the creature's inverse mass.
   * It is only enough to keep the matrix regular.
   */
  private static final double SOFTNESS = 1e-9;

  /**
   * The least cosine of the middle Euler angle that is divided by. It bounds the Jacobian near
   * gimbal lock.
   */
  private static final double MIN_COSINE = 0.05;

  final OdeBody child;
  final OdeBody parent;

  /** The constraint rows of the forbidden motions, as of the last {@link #update}. */
  final OdeConstraintRows rows;

  final OdeJacobianRow[] axisRows;

  /**
   * The position of each axis. Angles count whole turns, so that a spring winds up and a limit at
   * 180° holds.
   */
  final double[] positions;

  private final OdeCreature creature;
  private final JointKind kind;
  private final Vec3[] directions;
  private final Vec3 perpendicular;
  private final Vec3 childAnchor;
  private final Vec3 parentAnchor;
  private final double closingRate;

  OdeJointKinematics(DWorld world, OdeCreature creature, GrownJoint joint) {
    this.creature = creature;
    kind = joint.kind();
    child = creature.bodies.get(joint.childBody());
    parent = creature.bodies.get(joint.parentBody());
    rows = new OdeConstraintRows(world, child, parent);
    child.jointRows = rows;
    axisRows = new OdeJacobianRow[joint.axes()];
    Arrays.fill(axisRows, OdeJacobianRow.NONE);
    positions =
        Arrays.copyOfRange(
            creature.state.position, joint.firstAxis(), joint.firstAxis() + joint.axes());
    directions = new Vec3[joint.axes()];
    Arrays.setAll(directions, i -> creature.anatomy.axes().get(joint.firstAxis() + i).direction());
    perpendicular = OdeJacobianRow.perpendicularTo(directions[0]);
    childAnchor = joint.anchor().minus(creature.anatomy.bodies().get(joint.childBody()).centre());
    parentAnchor = joint.anchor().minus(creature.anatomy.bodies().get(joint.parentBody()).centre());
    closingRate = 1 / (creature.step + CLOSING_TIME);
  }

  Vec3 anchor() {
    return child.toWorld(childAnchor);
  }

  /** Updates the rows and the positions from the poses of the two bodies. */
  void update() {
    rows.clear();
    var anchor = anchor();
    var gap = anchor.minus(parent.toWorld(parentAnchor));
    var axis = parent.rotation.rotate(directions[0]);
    if (kind == JointKind.PRISMATIC || kind == JointKind.CYLINDRICAL) {
      updateSlider(anchor, gap, axis);
    } else {
      var middle = anchor.minus(gap.times(0.5));
      forbidTranslation(middle, gap, Vec3.X);
      forbidTranslation(middle, gap, Vec3.Z);
      if (!child.planar) {
        forbidTranslation(middle, gap, Vec3.Y);
      }
    }
    switch (kind) {
      case REVOLUTE, CYLINDRICAL -> updateHinge(axis);
      case UNIVERSAL -> updateUniversal(axis);
      case SPHERICAL -> updateBall(axis);
      case PRISMATIC -> forbidRotation();
    }
  }

  private void updateSlider(Vec3 anchor, Vec3 gap, Vec3 axis) {
    int last = axisRows.length - 1;
    var along = parent.rotation.rotate(directions[last]);
    axisRows[last] = OdeJacobianRow.sliding(child, parent, anchor, along);
    positions[last] = gap.dot(along);
    var side = parent.rotation.rotate(perpendicular);
    forbidTranslation(anchor, gap, side);
    if (!child.planar) {
      forbidTranslation(anchor, gap, axis.cross(side));
    }
  }

  private void updateHinge(Vec3 axis) {
    var side = parent.rotation.rotate(perpendicular);
    setAngle(0, axis, signedAngle(axis, side, child.rotation.rotate(perpendicular)));
    if (!child.planar) {
      var tilt = axis.cross(child.rotation.rotate(directions[0]));
      var other = axis.cross(side);
      forbidTurn(side, tilt.dot(side));
      forbidTurn(other, tilt.dot(other));
    }
  }

  private void updateUniversal(Vec3 first) {
    var second = child.rotation.rotate(directions[1]);
    setAngle(0, first, signedAngle(first, parent.rotation.rotate(directions[1]), second));
    setAngle(1, second, signedAngle(second, first, child.rotation.rotate(directions[0])));
    forbidTurn(first.cross(second).unit(), -first.dot(second));
  }

  private void updateBall(Vec3 first) {
    double handedness = Math.signum(directions[0].cross(directions[1]).dot(directions[2]));
    var third = child.rotation.rotate(directions[2]);
    var normal = third.cross(first).times(handedness);
    var second = normal.unit();
    double cosine = normal.length();
    // The rate of each Euler angle is the angular velocity along the dual of its axis.
    double dual = handedness / Math.max(cosine, MIN_COSINE);
    setAngle(
        0,
        second.cross(third).times(dual),
        signedAngle(first, parent.rotation.rotate(directions[1]), second));
    setAngle(1, second, StrictMath.atan2(handedness * first.dot(third), cosine));
    setAngle(
        2,
        first.cross(second).times(dual),
        signedAngle(third, second, child.rotation.rotate(directions[1])));
  }

  private void forbidRotation() {
    var error = child.rotation.times(parent.rotation.inverse());
    double twice = Math.copySign(2, error.w());
    forbidTurn(Vec3.Y, twice * error.y());
    if (!child.planar) {
      forbidTurn(Vec3.X, twice * error.x());
      forbidTurn(Vec3.Z, twice * error.z());
    }
  }

  private void forbidTranslation(Vec3 point, Vec3 gap, Vec3 direction) {
    rows.forbid(
        OdeJacobianRow.sliding(child, parent, point, direction),
        -closingRate * gap.dot(direction),
        SOFTNESS * creature.inverseMass);
  }

  private void forbidTurn(Vec3 axis, double error) {
    rows.forbid(
        OdeJacobianRow.turning(axis), -closingRate * error, SOFTNESS * creature.inverseInertia);
  }

  private void setAngle(int index, Vec3 axis, double angle) {
    axisRows[index] = OdeJacobianRow.turning(axis);
    positions[index] = angle + 2 * Math.PI * Math.rint((positions[index] - angle) / (2 * Math.PI));
  }

  private static double signedAngle(Vec3 axis, Vec3 from, Vec3 to) {
    return StrictMath.atan2(from.cross(to).dot(axis), from.dot(to));
  }
}
