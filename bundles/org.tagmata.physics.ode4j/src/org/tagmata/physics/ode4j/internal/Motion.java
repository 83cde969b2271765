package org.tagmata.physics.ode4j.internal;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Vec3;

/**
 * One direction in which a first body can move relative to a second: a row of the constraint Jacobian. An effort along it acts on both bodies at the same point, so it conserves linear and angular momentum.
 * @param linear the force on the first body for a unit of effort; the second gets the opposite
 * @param firstAngular the torque on the first body for a unit of effort
 * @param secondAngular the negated torque on the second body for a unit of effort
 */
record Motion(Vec3 linear, Vec3 first, Vec3 second) {
  static final Motion NONE = turning(Vec3.ZERO);

  static Motion turning(Vec3 axis) {
    return new Motion(Vec3.ZERO, axis, axis);
  }

  /**
   * Returns the row for a translation along a line through a point. A null second body stands for the landscape.
   */
  static Motion sliding(Link first, @Nullable Link second, Vec3 point, Vec3 direction) {
    return new Motion(
        direction,
        point.minus(first.position).cross(direction),
        second == null ? Vec3.ZERO : point.minus(second.position).cross(direction));
  }

  double speed(Link one, Link other) {
    return linear.dot(one.velocity.minus(other.velocity))
        + first.dot(one.spin)
        - second.dot(other.spin);
  }

  double mobility(Link one, Link other) {
    return one.mobility(linear, first) + other.mobility(linear, second);
  }

  void push(Link one, Link other, double effort) {
    one.push(linear.times(effort), first.times(effort));
    other.push(linear.times(-effort), second.times(-effort));
  }

  /**
   * Returns a unit vector that is perpendicular to a direction. It lies in the x-z plane if the direction does.
   */
  static Vec3 across(Vec3 direction) {
    return direction.cross(Math.abs(direction.y()) < 0.7 ? Vec3.Y : Vec3.Z).unit();
  }
}
