package org.tagmata.physics.ode4j.internal.dynamics;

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
import org.tagmata.core.engine.BodyState;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * A rigid body in an ode4j world, with its pose and velocity at the start of the step. A planar
 * body is never given a force or a constraint out of its plane, so it stays in that plane exactly.
 */
public final class OdeBody {
  public final DBody body;
  public final double mass;
  public final boolean planar;

  /** The constraints that have this body as their first body. */
  public final List<OdeConstraintRows> constraints = new ArrayList<>();

  /** The constraint that joins this body to its parent, or null for a root. */
  public @Nullable OdeConstraintRows jointRows;

  public Vec3 position = Vec3.ZERO;
  public Quat rotation = Quat.IDENTITY;
  public Vec3 velocity = Vec3.ZERO;
  public Vec3 spin = Vec3.ZERO;
  private final Inertia inertia;
  private Vec3 force = Vec3.ZERO;
  private Vec3 torque = Vec3.ZERO;

  OdeBody(DWorld world, RigidBody rigid, BodyState start, boolean planar) {
    this.planar = planar;
    mass = rigid.mass();
    double yy = rigid.inertia().yy();
    inertia = planar ? new Inertia(yy, yy, yy, 0, 0, 0) : rigid.inertia();
    var massProperties = OdeHelper.createMass();
    massProperties.setMass(mass);
    massProperties.setI(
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
    body.setMass(massProperties);
    body.setGyroscopicMode(!planar);
    var centre = start.pose().position();
    body.setPosition(centre.x(), centre.y(), centre.z());
    body.setQuaternion(quaternion(start.pose().rotation()));
    body.setLinearVel(start.velocity().x(), start.velocity().y(), start.velocity().z());
    body.setAngularVel(start.spin().x(), start.spin().y(), start.spin().z());
  }

  public static Vec3 vector(DVector3C vector) {
    return new Vec3(vector.get0(), vector.get1(), vector.get2());
  }

  public static DQuaternion quaternion(Quat orientation) {
    return new DQuaternion(orientation.w(), orientation.x(), orientation.y(), orientation.z());
  }

  /** Transforms a point from this body's frame to the world's. */
  public Vec3 toWorld(Vec3 local) {
    return position.plus(rotation.rotate(local));
  }

  public Vec3 velocityAt(Vec3 point) {
    return velocity.plus(spin.cross(point.minus(position)));
  }

  /** Returns the velocity of a point of this body in the solver's last solution. */
  public Vec3 solvedVelocityAt(Vec3 point) {
    return vector(body.getLinearVel())
        .plus(vector(body.getAngularVel()).cross(point.minus(position)));
  }

  /** Adds a force at the centre of mass, and a torque, for the coming step. */
  public void addForce(Vec3 moreForce, Vec3 moreTorque) {
    force = force.plus(moreForce);
    torque = torque.plus(moreTorque);
  }

  /** Undoes the library's last step, so that it can be solved again. */
  public void rewind() {
    body.setPosition(position.x(), position.y(), position.z());
    body.setQuaternion(quaternion(rotation));
    body.setLinearVel(velocity.x(), velocity.y(), velocity.z());
    body.setAngularVel(spin.x(), spin.y(), spin.z());
  }

  /** Passes the accumulated force and torque to the library, which clears them in each step. */
  public void applyForces() {
    if (planar) {
      body.addForce(force.x(), 0, force.z());
      body.addTorque(0, torque.y(), 0);
    } else {
      body.addForce(force.x(), force.y(), force.z());
      body.addTorque(torque.x(), torque.y(), torque.z());
    }
  }

  public Inertia worldInertia() {
    return planar ? inertia : inertia.rotated(rotation);
  }

  /** Returns the linear momentum that the body would have after a step without constraints. */
  public Vec3 freeMomentum(double step) {
    return velocity.times(mass).plus(force.times(step));
  }

  /**
   * Returns the angular momentum about the centre that the body would have after a step without
   * constraints. The gyroscopic torque is integrated implicitly, as it is in the library.
   */
  public Vec3 freeAngularMomentum(Inertia worldInertia, double step) {
    var angularMomentum = worldInertia.times(spin);
    if (planar) {
      return angularMomentum.plus(torque.times(step));
    }
    // This solves (inertia - step * cross matrix of the angular momentum) * next = angular
    // momentum, by Cramer's rule.
    var h = angularMomentum.times(step);
    var x = new Vec3(worldInertia.xx(), worldInertia.xy() - h.z(), worldInertia.xz() + h.y());
    var y = new Vec3(worldInertia.xy() + h.z(), worldInertia.yy(), worldInertia.yz() - h.x());
    var z = new Vec3(worldInertia.xz() - h.y(), worldInertia.yz() + h.x(), worldInertia.zz());
    var next =
        new Vec3(
                angularMomentum.dot(y.cross(z)),
                angularMomentum.dot(z.cross(x)),
                angularMomentum.dot(x.cross(y)))
            .times(1 / x.dot(y.cross(z)));
    return worldInertia.times(next).plus(torque.times(step));
  }

  /**
   * Moves the library's body through a step at the velocity that it has been given, as the
   * library's own step would.
   */
  public void integratePose(double step) {
    var end = position.plus(vector(body.getLinearVel()).times(step));
    var half = vector(body.getAngularVel()).times(step / 2);
    body.setPosition(end.x(), end.y(), end.z());
    body.setQuaternion(quaternion(new Quat(1, half.x(), half.y(), half.z()).times(rotation)));
  }

  /**
   * Returns an estimate of this body's acceleration along a direction for a unit of effort, if the
   * body were free.
   */
  double inverseMassAlong(Vec3 linear, Vec3 angular) {
    var local = rotation.inverse().rotate(angular);
    double square = local.dot(local);
    double momentOfInertia = local.dot(inertia.times(local));
    return linear.dot(linear) / mass
        + (momentOfInertia > 0 ? square * square / momentOfInertia : 0);
  }

  /**
   * Reads the body's motion from the library, writes it into the state's array at an offset, and
   * clears the forces.
   */
  void writeState(double[] bodies, int offset) {
    force = Vec3.ZERO;
    torque = Vec3.ZERO;
    var orientation = body.getQuaternion();
    position = vector(body.getPosition());
    rotation =
        new Quat(orientation.get0(), orientation.get1(), orientation.get2(), orientation.get3());
    velocity = vector(body.getLinearVel());
    spin = vector(body.getAngularVel());
    write(position, bodies, offset + CreatureState.POSITION);
    write(velocity, bodies, offset + CreatureState.VELOCITY);
    write(spin, bodies, offset + CreatureState.SPIN);
    for (int i = 0; i < 4; i++) {
      bodies[offset + CreatureState.ROTATION + i] = orientation.get(i);
    }
  }

  private static void write(Vec3 vector, double[] values, int offset) {
    values[offset] = vector.x();
    values[offset + 1] = vector.y();
    values[offset + 2] = vector.z();
  }
}
