package org.tagmata.physics.ode4j.internal.dynamics;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Vec3;

/**
 * One direction in which a first body can move relative to a second: a row of the constraint
 * Jacobian. An effort along it acts on both bodies at the same point, so it conserves linear and
 * angular momentum.
 *
 * @param linear the force on the first body for a unit of effort; the second gets the opposite
 * @param firstAngular the torque on the first body for a unit of effort
 * @param secondAngular the negated torque on the second body for a unit of effort
 */
public record OdeJacobianRow(Vec3 linear, Vec3 firstAngular, Vec3 secondAngular) {
  static final OdeJacobianRow NONE = turning(Vec3.ZERO);

  static OdeJacobianRow turning(Vec3 axis) {
    return new OdeJacobianRow(Vec3.ZERO, axis, axis);
  }

  /**
   * Returns the row for a translation along a line through a point. A null second body stands for
   * the landscape.
   */
  public static OdeJacobianRow sliding(
      OdeBody first, @Nullable OdeBody second, Vec3 point, Vec3 direction) {
    return new OdeJacobianRow(
        direction,
        point.minus(first.position).cross(direction),
        second == null ? Vec3.ZERO : point.minus(second.position).cross(direction));
  }

  public double speed(OdeBody one, OdeBody other) {
    return linear.dot(one.velocity.minus(other.velocity))
        + firstAngular.dot(one.spin)
        - secondAngular.dot(other.spin);
  }

  double inverseMass(OdeBody one, OdeBody other) {
    return one.inverseMassAlong(linear, firstAngular)
        + other.inverseMassAlong(linear, secondAngular);
  }

  void applyEffort(OdeBody one, OdeBody other, double effort) {
    one.addForce(linear.times(effort), firstAngular.times(effort));
    other.addForce(linear.times(-effort), secondAngular.times(-effort));
  }

  /**
   * Returns a unit vector that is perpendicular to a direction. It lies in the x-z plane if the
   * direction does.
   */
  public static Vec3 perpendicularTo(Vec3 direction) {
    return direction.cross(Math.abs(direction.y()) < 0.7 ? Vec3.Y : Vec3.Z).unit();
  }
}
