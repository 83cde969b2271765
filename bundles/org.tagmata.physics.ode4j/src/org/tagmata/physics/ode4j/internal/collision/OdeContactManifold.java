package org.tagmata.physics.ode4j.internal.collision;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ode4j.ode.DWorld;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.ode4j.internal.dynamics.OdeConstraintRows;

/**
 * The contact points between one solid and another solid or the landscape. The manifold persists
 * between steps, so that each step can start from the forces of the last.
 */
final class OdeContactManifold {
  /** The distance below which two points are merged, in metres. */
  private static final double MERGE_DISTANCE = 5e-4;

  private final DWorld world;
  private final CreatureShape first;
  private final @Nullable CreatureShape second;
  private final OdeContactPoint.BodyPair pair;

  /** The constraint rows of each point. */
  private final List<OdeConstraintRows> pointRows = new ArrayList<>();

  private List<OdeContactPoint> points = new ArrayList<>();
  private List<OdeContactPoint> previousPoints = new ArrayList<>();
  private boolean idle = true;

  OdeContactManifold(
      DWorld world, CreatureShape first, @Nullable CreatureShape second, double landscapeFriction) {
    this.world = world;
    this.first = first;
    this.second = second;
    double friction = second == null ? landscapeFriction : second.solid.friction();
    pair =
        new OdeContactPoint.BodyPair(
            first.creature,
            first.body,
            second == null ? null : second.body,
            first.body.planar && (second == null || second.body.planar),
            Math.sqrt(first.solid.friction() * friction));
  }

  /**
   * Returns whether this manifold is missing from the list of active ones, because it had no
   * points.
   */
  boolean isIdle() {
    return idle;
  }

  void wake() {
    idle = false;
  }

  /**
   * Adds a point for the coming step.
   *
   * @param normal the normal, which points towards the first solid
   * @param gap the distance between the surfaces, which is negative where they overlap
   */
  void add(Vec3 position, Vec3 normal, double gap) {
    boolean planar = pair.planar();
    var at = planar ? new Vec3(position.x(), first.body.position.y(), position.z()) : position;
    var towards = planar ? new Vec3(normal.x(), 0, normal.z()) : normal;
    if (!(towards.dot(towards) > 0.01)) {
      return;
    }
    for (var point : points) {
      if (point.position.minus(at).length() < MERGE_DISTANCE) {
        return;
      }
    }
    points.add(new OdeContactPoint(pair, at, towards.unit(), gap));
  }

  /**
   * Estimates the forces at the points that were added. If there are none, the manifold goes idle
   * and this returns false.
   */
  boolean prepare() {
    while (pointRows.size() > points.size()) {
      pointRows.remove(pointRows.size() - 1).remove();
    }
    while (pointRows.size() < points.size()) {
      pointRows.add(new OdeConstraintRows(world, pair.first(), pair.second()));
    }
    idle = points.isEmpty();
    for (var previous : previousPoints) {
      if (!idle && previous.normalForce > 0) {
        nearest(previous).warmStartFrom(previous);
      }
    }
    previousPoints.clear();
    for (var point : points) {
      point.estimateForces();
    }
    return !idle;
  }

  void writeRows() {
    for (int i = 0; i < points.size(); i++) {
      points.get(i).writeRows(pointRows.get(i));
    }
  }

  /**
   * Reads the solved forces, and returns how far the friction is from Coulomb's law, in newtons.
   */
  double readSolution() {
    double error = 0;
    for (int i = 0; i < points.size(); i++) {
      error += points.get(i).readSolution(pointRows.get(i));
    }
    return error;
  }

  /** Returns the greatest friction force that the points' normal forces allow. */
  double maxFriction() {
    double normalForce = 0;
    for (var point : points) {
      normalForce += point.normalForce;
    }
    return pair.friction() * normalForce;
  }

  /** Records the contact in the creatures' states, and keeps the points for the next step. */
  void recordTouch() {
    var sum = Vec3.ZERO;
    var normal = Vec3.ZERO;
    int touching = 0;
    for (var point : points) {
      if (point.normalForce > 0 || point.gap < OdeContactPoint.SLOP) {
        sum = sum.plus(point.position);
        normal = point.normal;
        touching++;
      }
    }
    if (touching > 0) {
      // The middle of the contact points is used, because a corner belongs to several faces.
      var middle = sum.times(1.0 / touching);
      first.recordTouch(middle, normal.times(-1));
      if (second != null) {
        second.recordTouch(middle, normal);
      }
    }
    var emptied = previousPoints;
    previousPoints = points;
    points = emptied;
  }

  private OdeContactPoint nearest(OdeContactPoint previous) {
    var nearest = points.get(0);
    for (var point : points) {
      if (point.arm.minus(previous.arm).length() < nearest.arm.minus(previous.arm).length()) {
        nearest = point;
      }
    }
    return nearest;
  }
}
