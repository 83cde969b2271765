package org.tagmata.physics.jbox2d.internal;

import static org.tagmata.physics.jbox2d.internal.PlaneScene.SCALE;

import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.contacts.Position;
import org.jbox2d.dynamics.contacts.Velocity;

/**
 * One direction in which a child body can move relative to its parent: a row of the constraint Jacobian, in SI units. An impulse along it acts on both bodies at the same point, so it conserves linear and angular momentum.
 */
final class Motion {
  private final Link child;
  private final Link parent;
  private double x;
  private double z;
  private double childArm;
  private double parentArm;

  Motion(Link child, Link parent) {
    this.child = child;
    this.parent = parent;
  }

  void turn(double sense) {
    x = 0;
    z = 0;
    childArm = sense;
    parentArm = sense;
  }

  /**
   * Makes this row a translation along a direction, through a point.
   */
  void slide(double alongX, double alongZ, double pointX, double pointZ) {
    x = alongX;
    z = alongZ;
    childArm = (pointX - child.x) * z - (pointZ - child.z) * x;
    parentArm = (pointX - parent.x) * z - (pointZ - parent.z) * x;
  }

  /**
   * Makes this row equal to one row minus a multiple of another.
   */
  void difference(Motion from, double share, Motion other) {
    x = from.x - share * other.x;
    z = from.z - share * other.z;
    childArm = from.childArm - share * other.childArm;
    parentArm = from.parentArm - share * other.parentArm;
  }

  /**
   * Returns the change in this row's speed that a unit impulse along another row causes.
   */
  double response(Motion other) {
    return (x * other.x + z * other.z) * (child.inverseMass + parent.inverseMass)
        + childArm * other.childArm * child.inverseInertia
        + parentArm * other.parentArm * parent.inverseInertia;
  }

  /**
   * Returns the speed along this row between steps, from the bodies' own velocities.
   */
  double speed() {
    var one = child.body;
    var other = parent.body;
    return speed(
        one.m_linearVelocity,
        one.m_angularVelocity,
        other.m_linearVelocity,
        other.m_angularVelocity);
  }

  double speed(Velocity one, Velocity other) {
    return speed(one.v, one.w, other.v, other.w);
  }

  private double speed(Vec2 one, double spin, Vec2 other, double otherSpin) {
    return (x * (one.x - other.x) + z * (one.y - other.y)) / SCALE
        + childArm * spin
        - parentArm * otherSpin;
  }

  void push(Velocity one, Velocity other, double impulse) {
    move(one.v, other.v, impulse);
    one.w += (float) (impulse * childArm * child.inverseInertia);
    other.w -= (float) (impulse * parentArm * parent.inverseInertia);
  }

  /**
   * Moves the bodies as far as an impulse would move them in one second, to correct a position error.
   */
  void shift(Position one, Position other, double impulse) {
    move(one.c, other.c, impulse);
    one.a += (float) (impulse * childArm * child.inverseInertia);
    other.a -= (float) (impulse * parentArm * parent.inverseInertia);
  }

  private void move(Vec2 one, Vec2 other, double impulse) {
    double forward = impulse * SCALE * child.inverseMass;
    double back = impulse * SCALE * parent.inverseMass;
    one.x += (float) (forward * x);
    one.y += (float) (forward * z);
    other.x -= (float) (back * x);
    other.y -= (float) (back * z);
  }
}
