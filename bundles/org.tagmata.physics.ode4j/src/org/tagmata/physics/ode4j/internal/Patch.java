package org.tagmata.physics.ode4j.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ode4j.ode.DWorld;
import org.tagmata.core.math.Vec3;

/**
 * The points at which one solid touches another, or the landscape.
 *
 * <p>The library bounds friction by the load that a point would bear without friction. That suits
 * an impact, but a slanting leg would bear next to nothing and slip. So a point that has settled is
 * bounded by the load that it really bore in the last step, which tends to Coulomb's law as the
 * step shrinks.
 */
final class Patch {
  /** In 1/s, over the creature's mobility. It shares the load among points. */
  private static final double SOFTNESS = 1e-5;

  /** In metres: an overlap that is left alone, so that resting solids stay in touch. */
  private static final double SLOP = 2e-4;

  /** In seconds: how soon a deeper overlap is undone. */
  private static final double RECOVERY_TIME = 0.05;

  /** In m/s: enough to throw a body half a millimetre high. */
  private static final double RECOVERY_SPEED = 0.1;

  /** In metres: points closer than this are one. */
  private static final double SAME = 5e-4;

  /** In m/s: below this a point is not sliding. */
  private static final double CREEP = 1e-3;

  /** The steps under load after which an impact is over. */
  private static final int SETTLED = Integer.getInteger("settled", 3);

  private final Shape first;
  private final @Nullable Shape second;
  private final @Nullable Link other;
  private final boolean flat;
  private final DWorld world;

  /** One for each point: its load, and then its friction. */
  private final List<Rows> pool = new ArrayList<>();

  private final double friction;
  private final double softness;
  private final double step;
  private List<Point> points = new ArrayList<>();
  private List<Point> earlier = new ArrayList<>();
  private boolean idle = true;

  private static final class Point {
    final Vec3 position;
    final Vec3 normal;
    final double gap;

    /** From the first body's centre, which identifies the point from step to step. */
    final Vec3 arm;

    double load;
    int age;
    Vec3 grip = Vec3.ZERO;
    Vec3 tangent = Vec3.ZERO;
    boolean rubs;

    Point(Vec3 position, Vec3 normal, double gap, Vec3 arm) {
      this.position = position;
      this.normal = normal;
      this.gap = gap;
      this.arm = arm;
    }
  }

  Patch(DWorld world, Shape first, @Nullable Shape second, double landscapeFriction) {
    this.first = first;
    this.second = second;
    other = second == null ? null : second.link;
    flat = first.link.planar && (other == null || other.planar);
    this.world = world;
    friction =
        Math.sqrt(
            first.solid.friction()
                * (second == null ? landscapeFriction : second.solid.friction()));
    softness = SOFTNESS * first.figure.mobility;
    step = first.figure.step;
  }

  boolean isIdle() {
    return idle;
  }

  void wake() {
    idle = false;
  }

  /**
   * Adds a point for the coming step.
   *
   * @param normal towards the first solid
   * @param gap negative in an overlap
   */
  void add(Vec3 position, Vec3 normal, double gap) {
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
    points.add(new Point(at, towards.unit(), gap, at.minus(first.link.position)));
  }

  /** Makes the constraints of the points added. With none, it goes idle and returns false. */
  boolean prepare() {
    pool.forEach(Rows::clear);
    idle = points.isEmpty();
    if (!idle) {
      earlier.forEach(this::handOn);
      for (int i = 0; i < points.size(); i++) {
        if (i == pool.size()) {
          pool.add(new Rows(world, first.link, other));
        }
        constrain(points.get(i), pool.get(i));
      }
    }
    earlier.clear();
    return !idle;
  }

  /** Keeps the loads for the next step, and notes the touch. */
  void report() {
    var sum = Vec3.ZERO;
    var normal = Vec3.ZERO;
    int touching = 0;
    for (int i = 0; i < points.size(); i++) {
      var point = points.get(i);
      var rows = pool.get(i);
      point.load = rows.effort(0);
      point.age = point.load > 0 ? point.age + 1 : 0;
      point.grip = point.rubs ? point.tangent.times(rows.effort(1)) : Vec3.ZERO;
      if (point.rubs && !flat) {
        var side = point.normal.cross(point.tangent);
        point.grip = point.grip.plus(side.times(rows.effort(2)));
      }
      if (point.load > 0 || point.gap < SLOP) {
        sum = sum.plus(point.position);
        normal = point.normal;
        touching++;
      }
    }
    if (touching > 0) {
      // The corners of a face belong to other faces as well; their middle does not.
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

  /** Gives a point's load to the nearest of the new ones. */
  private void handOn(Point old) {
    if (old.load <= 0) {
      return;
    }
    var nearest = points.get(0);
    for (var point : points) {
      if (point.arm.minus(old.arm).length() < nearest.arm.minus(old.arm).length()) {
        nearest = point;
      }
    }
    nearest.load += old.load;
    nearest.age = Math.max(nearest.age, old.age);
    nearest.grip = nearest.grip.plus(old.grip);
  }

  private void constrain(Point point, Rows rows) {
    var normal = point.normal;
    double leastSpeed =
        point.gap > 0
            ? -point.gap / step
            : Math.min(Math.max(-point.gap - SLOP, 0) / (step + RECOVERY_TIME), RECOVERY_SPEED);
    rows.add(along(point, normal), leastSpeed, softness, 0, Double.POSITIVE_INFINITY);
    var velocity = first.link.velocityAt(point.position);
    if (other != null) {
      velocity = velocity.minus(other.velocityAt(point.position));
    }
    double rise = velocity.dot(normal);
    boolean lands = point.load > 0 || point.gap + 2 * step * Math.min(rise, 0) < 10 * SLOP;
    point.rubs = friction > 0 && lands;
    if (point.rubs) {
      point.tangent = flat ? Motion.across(normal) : tangent(point, velocity);
      rub(point, rows, point.tangent);
      if (!flat) {
        rub(point, rows, normal.cross(point.tangent));
      }
    }
  }

  /** Turns the friction pyramid to face the slip or else the force, where it meets the cone. */
  private static Vec3 tangent(Point point, Vec3 velocity) {
    var normal = point.normal;
    var slip = velocity.minus(normal.times(velocity.dot(normal)));
    if (slip.length() > CREEP) {
      return slip.unit();
    }
    var grip = point.grip.minus(normal.times(point.grip.dot(normal)));
    return grip.length() > 1e-6 * point.load ? grip.unit() : Motion.across(normal);
  }

  private void rub(Point point, Rows rows, Vec3 direction) {
    boolean settled = point.age >= SETTLED;
    double bound = settled ? friction * point.load : friction;
    int row = rows.add(along(point, direction), 0, softness, -bound, bound);
    if (!settled) {
      rows.scaleBy(row, 0);
    }
  }

  private Motion along(Point point, Vec3 direction) {
    return Motion.sliding(first.link, other, point.position, direction);
  }
}
