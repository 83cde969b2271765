package org.tagmata.physics.ode4j.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ode4j.math.DMatrix3;
import org.ode4j.math.DQuaternion;
import org.ode4j.math.DVector3C;
import org.ode4j.ode.DBody;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeHelper;
import org.tagmata.core.body.Inertia;
import org.tagmata.core.body.RigidBody;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * A rigid body in an ode4j world, with its pose and velocity at the start of the step. A planar body is never given a force or a constraint out of its plane, so it stays in that plane exactly.
 */
final class Link {
  final DBody body;
  final double mass;
  final boolean planar;

  /**
   * The constraints that have this body as their first body.
   */
  final List<Rows> rows = new ArrayList<>();

  /**
   * The constraint that joins this body to its parent, or null for a root.
   */
  @Nullable Rows joint;

  Vec3 position = Vec3.ZERO;
  Quat rotation = Quat.IDENTITY;
  Vec3 velocity = Vec3.ZERO;
  Vec3 spin = Vec3.ZERO;
  private final Inertia inertia;
  private Vec3 force = Vec3.ZERO;
  private Vec3 torque = Vec3.ZERO;

  Link(DWorld world, RigidBody rigid, Pose start, boolean planar) {
    this.planar = planar;
    mass = rigid.mass();
    double yy = rigid.inertia().yy();
    inertia = planar ? new Inertia(yy, yy, yy, 0, 0, 0) : rigid.inertia();
    var distribution = OdeHelper.createMass();
    distribution.setMass(mass);
    distribution.setI(
        new DMatrix3(
            inertia.xx(),
            inertia.xy(),
            inertia.xz(),
            inertia.xy(),
            inertia.yy(),
            inertia.yz(),
            inertia.xz(),
            inertia.yz(),
            inertia.zz()));
    body = OdeHelper.createBody(world);
    body.setMass(distribution);
    body.setGyroscopicMode(!planar);
    var centre = start.apply(rigid.centre());
    body.setPosition(centre.x(), centre.y(), centre.z());
    body.setQuaternion(quaternion(start.rotation()));
  }

  static Vec3 vector(DVector3C vector) {
    return new Vec3(vector.get0(), vector.get1(), vector.get2());
  }

  static DQuaternion quaternion(Quat turn) {
    return new DQuaternion(turn.w(), turn.x(), turn.y(), turn.z());
  }

  /**
   * Transforms a point from this body's frame to the world's.
   */
  Vec3 place(Vec3 local) {
    return position.plus(rotation.rotate(local));
  }

  Vec3 velocityAt(Vec3 point) {
    return velocity.plus(spin.cross(point.minus(position)));
  }

  /**
   * Returns the velocity of a point of this body in the solver's last solution.
   */
  Vec3 solvedVelocityAt(Vec3 point) {
    return vector(body.getLinearVel())
        .plus(vector(body.getAngularVel()).cross(point.minus(position)));
  }

  /**
   * Adds a force at the centre of mass, and a torque, for the coming step.
   */
  void push(Vec3 moreForce, Vec3 moreTorque) {
    force = force.plus(moreForce);
    torque = torque.plus(moreTorque);
  }

  /**
   * Undoes the library's last step, so that it can be solved again.
   */
  void rewind() {
    body.setPosition(position.x(), position.y(), position.z());
    body.setQuaternion(quaternion(rotation));
    body.setLinearVel(velocity.x(), velocity.y(), velocity.z());
    body.setAngularVel(spin.x(), spin.y(), spin.z());
  }

  /**
   * Passes the accumulated force and torque to the library, which clears them in each step.
   */
  void load() {
    if (planar) {
      body.addForce(force.x(), 0, force.z());
      body.addTorque(0, torque.y(), 0);
    } else {
      body.addForce(force.x(), force.y(), force.z());
      body.addTorque(torque.x(), torque.y(), torque.z());
    }
  }

  Inertia worldInertia() {
    return planar ? inertia : inertia.rotated(rotation);
  }

  /**
   * Returns the linear momentum that the body would have after a step without constraints.
   */
  Vec3 freeMomentum(double step) {
    return velocity.times(mass).plus(force.times(step));
  }

  /**
   * Returns the angular momentum about the centre that the body would have after a step without constraints. The gyroscopic torque is integrated implicitly, as it is in the library.
   */
  Vec3 freeAngularMomentum(Inertia turned, double step) {
    var moment = turned.times(spin);
    if (planar) {
      return moment.plus(torque.times(step));
    }
    // This solves (inertia - step * cross matrix of the angular momentum) * next = angular
    // momentum, by Cramer's rule.
    var h = moment.times(step);
    var x = new Vec3(turned.xx(), turned.xy() - h.z(), turned.xz() + h.y());
    var y = new Vec3(turned.xy() + h.z(), turned.yy(), turned.yz() - h.x());
    var z = new Vec3(turned.xz() - h.y(), turned.yz() + h.x(), turned.zz());
    var next =
        new Vec3(moment.dot(y.cross(z)), moment.dot(z.cross(x)), moment.dot(x.cross(y)))
            .times(1 / x.dot(y.cross(z)));
    return turned.times(next).plus(torque.times(step));
  }

  /**
   * Moves the library's body through a step at the velocity that it has been given, as the library's own step would.
   */
  void advance(double step) {
    var end = position.plus(vector(body.getLinearVel()).times(step));
    var half = vector(body.getAngularVel()).times(step / 2);
    body.setPosition(end.x(), end.y(), end.z());
    body.setQuaternion(quaternion(new Quat(1, half.x(), half.y(), half.z()).times(rotation)));
  }

  /**
   * Returns an estimate of this body's acceleration along a direction for a unit of effort, if the body were free.
   */
  double mobility(Vec3 linear, Vec3 angular) {
    var local = rotation.inverse().rotate(angular);
    double square = local.dot(local);
    double moment = local.dot(inertia.times(local));
    return linear.dot(linear) / mass + (moment > 0 ? square * square / moment : 0);
  }

  /**
   * Reads the body's motion from the library, writes it into the state's array at an offset, and clears the forces.
   */
  void report(double[] bodies, int offset) {
    force = Vec3.ZERO;
    torque = Vec3.ZERO;
    var turn = body.getQuaternion();
    position = vector(body.getPosition());
    rotation = new Quat(turn.get0(), turn.get1(), turn.get2(), turn.get3());
    velocity = vector(body.getLinearVel());
    spin = vector(body.getAngularVel());
    write(position, bodies, offset + CreatureState.POSITION);
    write(velocity, bodies, offset + CreatureState.VELOCITY);
    write(spin, bodies, offset + CreatureState.SPIN);
    for (int i = 0; i < 4; i++) {
      bodies[offset + CreatureState.ROTATION + i] = turn.get(i);
    }
  }

  private static void write(Vec3 vector, double[] values, int offset) {
    values[offset] = vector.x();
    values[offset + 1] = vector.y();
    values[offset + 2] = vector.z();
  }
}
