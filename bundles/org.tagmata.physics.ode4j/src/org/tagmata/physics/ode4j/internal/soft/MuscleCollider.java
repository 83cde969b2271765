package org.tagmata.physics.ode4j.internal.soft;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Form;
import org.tagmata.core.geometry.SignedDistance;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.ode4j.internal.dynamics.OdeBody;

/**
 * A rigid solid as soft muscles collide with it: a bone, an obstacle or the ground. During a step
 * it moves smoothly from where the muscles last saw it to where its velocity will take it, so that
 * they never see it jump. It accumulates the impulses that they give it.
 */
final class MuscleCollider {
  final SignedDistance distance;

  /** The body that the solid belongs to, or null for the landscape. */
  final @Nullable OdeBody body;

  /**
   * The coefficient of friction. It is 0 for a creature's solid, over which muscles slide freely.
   */
  final double friction;

  /** The radius of the solid's bounding sphere. */
  final double boundingRadius;

  private final Pose localPose;

  Pose start;
  Pose end;
  Vec3 velocity = Vec3.ZERO;
  Vec3 spin = Vec3.ZERO;

  /** The impulse so far in this step, followed by its moment about the world's origin. */
  private final double[] impulseSum = new double[6];

  private double distanceTime;

  MuscleCollider(Form form, @Nullable OdeBody body, Pose localPose, double friction) {
    this.body = body;
    this.localPose = localPose;
    this.friction = friction;
    boundingRadius = SignedDistance.boundingRadius(form);
    start = body == null ? localPose : new Pose(body.position, body.rotation).apply(localPose);
    end = start;
    distance = new SignedDistance(form, start);
  }

  /** Predicts the solid's motion over the coming step. */
  void beginStep(double step) {
    if (body == null) {
      return;
    }
    start = end;
    var half = body.spin.times(step / 2);
    var turned = new Quat(1, half.x(), half.y(), half.z()).times(body.rotation).unit();
    end = new Pose(body.position.plus(body.velocity.times(step)), turned).apply(localPose);
    velocity = end.position().minus(start.position()).times(1 / step);
    var turn = end.rotation().times(start.rotation().inverse());
    spin = new Vec3(turn.x(), turn.y(), turn.z()).times((turn.w() < 0 ? -2 : 2) / step);
    distanceTime = -1;
  }

  /** Returns where a point, given in the body's frame, will be at the end of the step. */
  Vec3 predictedPosition(Vec3 point) {
    return end.apply(localPose.inverse().apply(point));
  }

  /** Moves the distance function to the solid's pose at a time within the step. */
  void moveToTime(double time) {
    if (body != null && time != distanceTime) {
      distanceTime = time;
      double half = time / 2;
      distance.moveTo(
          start.position().plus(velocity.times(time)),
          new Quat(1, half * spin.x(), half * spin.y(), half * spin.z()).times(start.rotation()));
    }
  }

  /** Returns the speed of a point of the solid along the normal of the last distance query. */
  double normalSpeed(double x, double y, double z) {
    double dx = x - start.position().x() - distanceTime * velocity.x();
    double dy = y - start.position().y() - distanceTime * velocity.y();
    double dz = z - start.position().z() - distanceTime * velocity.z();
    var normal = distance.normal;
    return normal[0] * (velocity.x() + spin.y() * dz - spin.z() * dy)
        + normal[1] * (velocity.y() + spin.z() * dx - spin.x() * dz)
        + normal[2] * (velocity.z() + spin.x() * dy - spin.y() * dx);
  }

  /** Returns the velocity of a point of the solid at a time within the step. */
  Vec3 velocityAt(Vec3 point, double time) {
    return velocity.plus(spin.cross(point.minus(start.position()).minus(velocity.times(time))));
  }

  void addImpulse(Vec3 point, Vec3 impulse) {
    addImpulse(point.x(), point.y(), point.z(), impulse.x(), impulse.y(), impulse.z());
  }

  /** Accumulates an impulse that acts at a point. */
  void addImpulse(double x, double y, double z, double px, double py, double pz) {
    impulseSum[0] += px;
    impulseSum[1] += py;
    impulseSum[2] += pz;
    impulseSum[3] += y * pz - z * py;
    impulseSum[4] += z * px - x * pz;
    impulseSum[5] += x * py - y * px;
  }

  /** Applies the accumulated impulses to the body, as a constant force over the step. */
  void applyImpulses(double step) {
    if (body != null) {
      var force = Vec3.of(impulseSum, 0).times(1 / step);
      var torque = Vec3.of(impulseSum, 3).times(1 / step).minus(body.position.cross(force));
      body.addForce(
          body.planar ? new Vec3(force.x(), 0, force.z()) : force,
          body.planar ? new Vec3(0, torque.y(), 0) : torque);
    }
    clearImpulses();
  }

  void clearImpulses() {
    Arrays.fill(impulseSum, 0);
  }
}
