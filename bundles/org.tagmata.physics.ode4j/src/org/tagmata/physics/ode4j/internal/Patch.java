package org.tagmata.physics.ode4j.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ode4j.ode.DWorld;
import org.tagmata.core.math.Vec3;

/**
 * The contact points between one solid and another solid or the landscape. The manifold persists between steps, so that each step can start from the forces of the last.
 */
final class Patch {
  /**
   * The distance below which two points are merged, in metres.
   */
  private static final double SAME = 5e-4;

  private final DWorld world;
  private final Shape first;
  private final @Nullable Shape second;
  private final ContactPoint.Pair pair;

  /**
   * The constraint rows of each point.
   */
  private final List<Rows> pool = new ArrayList<>();

  private List<ContactPoint> points = new ArrayList<>();
  private List<ContactPoint> earlier = new ArrayList<>();
  private boolean idle = true;

  Patch(DWorld world, Shape first, @Nullable Shape second, double landscapeFriction) {
    this.world = world;
    this.first = first;
    this.second = second;
    double friction = second == null ? landscapeFriction : second.solid.friction();
    pair =
        new ContactPoint.Pair(
            first.figure,
            first.link,
            second == null ? null : second.link,
            first.link.planar && (second == null || second.link.planar),
            Math.sqrt(first.solid.friction() * friction));
  }

  boolean isIdle() {
    return idle;
  }

  void wake() {
    idle = false;
  }

  /**
   * Adds a point for the coming step.
   * @param normal the normal, which points towards the first solid
   * @param gap the distance between the surfaces, which is negative where they overlap
   */
  void add(Vec3 position, Vec3 normal, double gap) {
    boolean flat = pair.flat();
    var at = flat ? new Vec3(position.x(), first.link.position.y(), position.z()) : position;
    var towards = flat ? new Vec3(normal.x(), 0, normal.z()) : normal;
    if (!(towards.dot(towards) > 0.01)) {
      return;
    }
    for (var point : points) {
      if (point.position.minus(at).length() < SAME) {
        return;
      }
    }
    points.add(new ContactPoint(pair, at, towards.unit(), gap));
  }

  /**
   * Estimates the forces at the points that were added. If there are none, the manifold goes idle and this returns false.
   */
  boolean prepare() {
    while (pool.size() > points.size()) {
      pool.remove(pool.size() - 1).remove();
    }
    while (pool.size() < points.size()) {
      pool.add(new Rows(world, pair.first(), pair.second()));
    }
    idle = points.isEmpty();
    for (var old : earlier) {
      if (!idle && old.load > 0) {
        nearest(old).inherit(old);
      }
    }
    earlier.clear();
    for (var point : points) {
      point.guess();
    }
    return !idle;
  }

  void constrain() {
    for (int i = 0; i < points.size(); i++) {
      points.get(i).constrain(pool.get(i));
    }
  }

  /**
   * Reads the solved forces, and returns how far the friction is from Coulomb's law, in newtons.
   */
  double review() {
    double error = 0;
    for (int i = 0; i < points.size(); i++) {
      error += points.get(i).review(pool.get(i));
    }
    return error;
  }

  /**
   * Returns the greatest friction force that the points' normal forces allow.
   */
  double greatestGrip() {
    double load = 0;
    for (var point : points) {
      load += point.load;
    }
    return pair.friction() * load;
  }

  /**
   * Records the contact in the creatures' states, and keeps the points for the next step.
   */
  void report() {
    var sum = Vec3.ZERO;
    var normal = Vec3.ZERO;
    int touching = 0;
    for (var point : points) {
      if (point.load > 0 || point.gap < ContactPoint.SLOP) {
        sum = sum.plus(point.position);
        normal = point.normal;
        touching++;
      }
    }
    if (touching > 0) {
      // The middle of the contact points is used, because a corner belongs to several faces.
      var middle = sum.times(1.0 / touching);
      first.touch(middle, normal.times(-1));
      if (second != null) {
        second.touch(middle, normal);
      }
    }
    var emptied = earlier;
    earlier = points;
    points = emptied;
  }

  private ContactPoint nearest(ContactPoint old) {
    var nearest = points.get(0);
    for (var point : points) {
      if (point.arm.minus(old.arm).length() < nearest.arm.minus(old.arm).length()) {
        nearest = point;
      }
    }
    return nearest;
  }
}
