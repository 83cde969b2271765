package org.tagmata.physics.ode4j.internal;

import java.util.Arrays;
import org.ode4j.ode.DWorld;
import org.tagmata.core.body.GrownJoint;
import org.tagmata.core.body.JointKind;
import org.tagmata.core.math.Vec3;

/**
 * The kinematics of one joint: the constraint rows for the motions that it forbids, and the position and Jacobian row of each of its axes. Drift is corrected by Baumgarte stabilisation.
 */
final class Linkage {
  /**
   * The time in which a joint that has drifted apart closes again, in seconds.
   */
  private static final double CLOSING_TIME = 0.01;

  /**
   * The compliance of the forbidden motions, in 1/s, as a multiple of the creature's inverse mass. It is only enough to keep the matrix regular.
   */
  private static final double SOFTNESS = 1e-9;

  /**
   * The least cosine of the middle Euler angle that is divided by. It bounds the Jacobian near gimbal lock.
   */
  private static final double LEAST_COSINE = 0.05;

  final Link child;
  final Link parent;

  /**
   * The constraint rows of the forbidden motions, as of the last {@link #update}.
   */
  final Rows rows;

  final Motion[] motions;

  /**
   * The position of each axis. Angles count whole turns, so that a spring winds up and a limit at 180° holds.
   */
  final double[] positions;

  private final Figure figure;
  private final JointKind kind;
  private final Vec3[] directions;
  private final Vec3 across;
  private final Vec3 onChild;
  private final Vec3 onParent;
  private final double closing;

  Linkage(DWorld world, Figure figure, GrownJoint joint) {
    this.figure = figure;
    kind = joint.kind();
    child = figure.links.get(joint.childBody());
    parent = figure.links.get(joint.parentBody());
    rows = new Rows(world, child, parent);
    child.joint = rows;
    motions = new Motion[joint.axes()];
    Arrays.fill(motions, Motion.NONE);
    positions = new double[joint.axes()];
    directions = new Vec3[joint.axes()];
    Arrays.setAll(directions, i -> figure.anatomy.axes().get(joint.firstAxis() + i).direction());
    across = Motion.across(directions[0]);
    onChild = joint.anchor().minus(figure.anatomy.bodies().get(joint.childBody()).centre());
    onParent = joint.anchor().minus(figure.anatomy.bodies().get(joint.parentBody()).centre());
    closing = 1 / (figure.step + CLOSING_TIME);
  }

  Vec3 anchor() {
    return child.place(onChild);
  }

  /**
   * Updates the rows and the positions from the poses of the two bodies.
   */
  void measure() {
    rows.clear();
    var anchor = anchor();
    var gap = anchor.minus(parent.place(onParent));
    var axis = parent.rotation.rotate(directions[0]);
    if (kind == JointKind.PRISMATIC || kind == JointKind.CYLINDRICAL) {
      slide(anchor, gap, axis);
    } else {
      var middle = anchor.minus(gap.times(0.5));
      holdPoint(middle, gap, Vec3.X);
      holdPoint(middle, gap, Vec3.Z);
      if (!child.planar) {
        holdPoint(middle, gap, Vec3.Y);
      }
    }
    switch (kind) {
      case REVOLUTE, CYLINDRICAL -> hinge(axis);
      case UNIVERSAL -> cross(axis);
      case SPHERICAL -> ball(axis);
      case PRISMATIC -> holdRotation();
    }
  }

  private void slide(Vec3 anchor, Vec3 gap, Vec3 axis) {
    int last = motions.length - 1;
    var along = parent.rotation.rotate(directions[last]);
    motions[last] = Motion.sliding(child, parent, anchor, along);
    positions[last] = gap.dot(along);
    var side = parent.rotation.rotate(across);
    holdPoint(anchor, gap, side);
    if (!child.planar) {
      holdPoint(anchor, gap, axis.cross(side));
    }
  }

  private void hinge(Vec3 axis) {
    var side = parent.rotation.rotate(across);
    turn(0, axis, angle(axis, side, child.rotation.rotate(across)));
    if (!child.planar) {
      var tilt = axis.cross(child.rotation.rotate(directions[0]));
      var other = axis.cross(side);
      holdTurn(side, tilt.dot(side));
      holdTurn(other, tilt.dot(other));
    }
  }

  private void cross(Vec3 first) {
    var second = child.rotation.rotate(directions[1]);
    turn(0, first, angle(first, parent.rotation.rotate(directions[1]), second));
    turn(1, second, angle(second, first, child.rotation.rotate(directions[0])));
    holdTurn(first.cross(second).unit(), -first.dot(second));
  }

  private void ball(Vec3 first) {
    double hand = Math.signum(directions[0].cross(directions[1]).dot(directions[2]));
    var third = child.rotation.rotate(directions[2]);
    var normal = third.cross(first).times(hand);
    var second = normal.unit();
    double cosine = normal.length();
    // The rate of each Euler angle is the angular velocity along the dual of its axis.
    double dual = hand / Math.max(cosine, LEAST_COSINE);
    turn(
        0,
        second.cross(third).times(dual),
        angle(first, parent.rotation.rotate(directions[1]), second));
    turn(1, second, StrictMath.atan2(hand * first.dot(third), cosine));
    turn(
        2,
        first.cross(second).times(dual),
        angle(third, second, child.rotation.rotate(directions[1])));
  }

  private void holdRotation() {
    var error = child.rotation.times(parent.rotation.inverse());
    double twice = Math.copySign(2, error.w());
    holdTurn(Vec3.Y, twice * error.y());
    if (!child.planar) {
      holdTurn(Vec3.X, twice * error.x());
      holdTurn(Vec3.Z, twice * error.z());
    }
  }

  private void holdPoint(Vec3 point, Vec3 gap, Vec3 direction) {
    rows.forbid(
        Motion.sliding(child, parent, point, direction),
        -closing * gap.dot(direction),
        SOFTNESS * figure.mobility);
  }

  private void holdTurn(Vec3 axis, double error) {
    rows.forbid(Motion.turning(axis), -closing * error, SOFTNESS * figure.turningMobility);
  }

  private void turn(int index, Vec3 axis, double angle) {
    motions[index] = Motion.turning(axis);
    positions[index] = angle + 2 * Math.PI * Math.rint((positions[index] - angle) / (2 * Math.PI));
  }

  private static double angle(Vec3 axis, Vec3 from, Vec3 to) {
    return StrictMath.atan2(from.cross(to).dot(axis), from.dot(to));
  }
}
