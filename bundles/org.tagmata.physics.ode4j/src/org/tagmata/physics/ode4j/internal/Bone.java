package org.tagmata.physics.ode4j.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Form;
import org.tagmata.core.internal.physics.Clearance;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * A rigid solid as soft muscles collide with it: a bone, an obstacle or the ground. During a step it moves smoothly from where the muscles last saw it to where its velocity will take it, so that they never see it jump. It accumulates the impulses that they give it.
 */
final class Bone {
  final Clearance clearance;

  /**
   * The body that the solid belongs to, or null for the landscape.
   */
  final @Nullable Link link;

  /**
   * The coefficient of friction. It is 0 for a creature's solid, over which muscles slide freely.
   */
  final double friction;

  /**
   * The radius of the solid's bounding sphere.
   */
  final double reach;

  private final Pose inBody;

  Pose start;
  Pose end;
  Vec3 velocity = Vec3.ZERO;
  Vec3 spin = Vec3.ZERO;

  /**
   * The impulse so far in this step, followed by its moment about the world's origin.
   */
  private final double[] gathered = new double[6];

  private double shown;

  Bone(Form form, @Nullable Link link, Pose inBody, double friction) {
    this.link = link;
    this.inBody = inBody;
    this.friction = friction;
    reach = form instanceof Form.Box box ? box.half().length() : form.reach(Vec3.X);
    start = link == null ? inBody : new Pose(link.position, link.rotation).apply(inBody);
    end = start;
    clearance = new Clearance(form, start);
  }

  /**
   * Predicts the solid's motion over the coming step.
   */
  void foresee(double step) {
    if (link == null) {
      return;
    }
    start = end;
    var half = link.spin.times(step / 2);
    var turned = new Quat(1, half.x(), half.y(), half.z()).times(link.rotation).unit();
    end = new Pose(link.position.plus(link.velocity.times(step)), turned).apply(inBody);
    velocity = end.position().minus(start.position()).times(1 / step);
    var turn = end.rotation().times(start.rotation().inverse());
    spin = new Vec3(turn.x(), turn.y(), turn.z()).times((turn.w() < 0 ? -2 : 2) / step);
    shown = -1;
  }

  /**
   * Returns where a point, given in the body's frame, will be at the end of the step.
   */
  Vec3 foreseen(Vec3 point) {
    return end.apply(inBody.inverse().apply(point));
  }

  /**
   * Moves the distance function to the solid's pose at a time within the step.
   */
  void show(double time) {
    if (link != null && time != shown) {
      shown = time;
      double half = time / 2;
      clearance.moveTo(
          start.position().plus(velocity.times(time)),
          new Quat(1, half * spin.x(), half * spin.y(), half * spin.z()).times(start.rotation()));
    }
  }

  /**
   * Returns the speed of a point of the solid along the normal of the last distance query.
   */
  double speedOut(double x, double y, double z) {
    double dx = x - start.position().x() - shown * velocity.x();
    double dy = y - start.position().y() - shown * velocity.y();
    double dz = z - start.position().z() - shown * velocity.z();
    var normal = clearance.normal;
    return normal[0] * (velocity.x() + spin.y() * dz - spin.z() * dy)
        + normal[1] * (velocity.y() + spin.z() * dx - spin.x() * dz)
        + normal[2] * (velocity.z() + spin.x() * dy - spin.y() * dx);
  }

  /**
   * Returns the velocity of a point of the solid at a time within the step.
   */
  Vec3 velocityAt(Vec3 point, double time) {
    return velocity.plus(spin.cross(point.minus(start.position()).minus(velocity.times(time))));
  }

  void take(Vec3 point, Vec3 impulse) {
    take(point.x(), point.y(), point.z(), impulse.x(), impulse.y(), impulse.z());
  }

  /**
   * Accumulates an impulse that acts at a point.
   */
  void take(double x, double y, double z, double px, double py, double pz) {
    gathered[0] += px;
    gathered[1] += py;
    gathered[2] += pz;
    gathered[3] += y * pz - z * py;
    gathered[4] += z * px - x * pz;
    gathered[5] += x * py - y * px;
  }

  /**
   * Applies the accumulated impulses to the body, as a constant force over the step.
   */
  void deliver(double step) {
    if (link != null) {
      var force = Vec3.of(gathered, 0).times(1 / step);
      var torque = Vec3.of(gathered, 3).times(1 / step).minus(link.position.cross(force));
      link.push(
          link.planar ? new Vec3(force.x(), 0, force.z()) : force,
          link.planar ? new Vec3(0, torque.y(), 0) : torque);
    }
    forget();
  }

  void forget() {
    Arrays.fill(gathered, 0);
  }
}
