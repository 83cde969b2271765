package org.tagmata.physics.ode4j.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ode4j.ode.DWorld;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Vec3;

/**
 * Finds the contacts of one world in each step, and keeps their manifolds from step to step. Contacts are always found in the same order, so that results are reproducible.
 */
final class Contacts {
  /**
   * How much a corner may speed up within one step and still be stopped at the ground, in m/s.
   */
  private static final double SUDDEN_SPEED = 1;

  /**
   * The error in Coulomb's law that a step may have, as a fraction of the greatest friction force.
   */
  private static final double TOLERANCE = 0.1;

  private final DWorld world;
  private final Landscape landscape;
  private final double step;
  private final double weight;
  private final List<Shape> shapes = new ArrayList<>();
  private final Obstacles obstacles;

  /**
   * For each shape, the indices of the later shapes that it can collide with.
   */
  private final int[][] partners;

  private final Collider collider = new Collider();

  /**
   * The manifold of each pair that has touched. The key combines the numbers of the two sides, which count the shapes, then the ground, and then the obstacles.
   */
  private final Map<Long, Patch> patches = new HashMap<>();

  private final List<Patch> open = new ArrayList<>();

  Contacts(DWorld world, Landscape landscape, List<Figure> figures, double step) {
    this.world = world;
    this.landscape = landscape;
    this.step = step;
    weight =
        landscape.gravity().length()
            * figures.stream().mapToDouble(figure -> figure.anatomy.mass()).min().orElse(0);
    for (var figure : figures) {
      figure.anatomy.solids().forEach(solid -> shapes.add(new Shape(figure, solid)));
    }
    obstacles = new Obstacles(landscape.obstacles(), shapes.size());
    partners = new int[shapes.size()][];
    for (int i = 0; i < partners.length; i++) {
      var shape = shapes.get(i);
      partners[i] =
          IntStream.range(i + 1, partners.length)
              .filter(other -> shape.collidesWith(shapes.get(other)))
              .toArray();
    }
  }

  /**
   * Finds the contact points of the coming step.
   */
  void find() {
    for (var shape : shapes) {
      shape.move();
    }
    for (int i = 0; i < partners.length; i++) {
      var shape = shapes.get(i);
      if (landscape.ground()) {
        meetGround(i);
      }
      for (int k : obstacles.near(i, shape.hull)) {
        collider.meet(shape.hull, obstacles.hull(k), finder(i, partners.length + 1 + k));
      }
      for (int k : partners[i]) {
        collider.meet(shape.casing, shapes.get(k).casing, finder(i, k));
      }
    }
    open.removeIf(patch -> !patch.prepare());
  }

  /**
   * Writes the constraint rows of all contacts from the current estimates of their forces.
   */
  void constrain() {
    for (var patch : open) {
      patch.constrain();
    }
  }

  /**
   * Updates the estimates from the last solution, and returns whether its friction obeyed Coulomb's law closely enough.
   */
  boolean review() {
    double error = 0;
    double grip = 0;
    for (var patch : open) {
      error += patch.review();
      grip += patch.greatestGrip();
    }
    // An error far below the creature's weight moves nothing, however light the contact is.
    return error <= TOLERANCE * Math.max(grip, weight / 4);
  }

  /**
   * Records the contacts of the last step in the creatures' states, which must still hold the poses before that step.
   */
  void report() {
    for (var patch : open) {
      patch.report();
    }
  }

  /**
   * Adds a shape's contacts with the ground. The library finds only overlaps, whereas this also finds the corners that are about to land.
   */
  private void meetGround(int index) {
    var shape = shapes.get(index);
    var hull = shape.hull;
    for (var corner : hull.corners) {
      var centre = hull.pose.apply(corner);
      var point = new Vec3(centre.x(), centre.y(), centre.z() - hull.radius);
      double fall = Math.max(0, -shape.link.velocityAt(point).z());
      if (point.z() < step * (fall + SUDDEN_SPEED)) {
        patch(index, partners.length).add(point, Vec3.Z, point.z());
      }
    }
  }

  private Collider.Finder finder(int first, int second) {
    return (position, normal, gap) -> patch(first, second).add(position, normal, gap);
  }

  private Patch patch(int first, int second) {
    long key = (long) second * partners.length + first;
    var patch = patches.get(key);
    if (patch == null) {
      var other = second < partners.length ? shapes.get(second) : null;
      patch = new Patch(world, shapes.get(first), other, landscape.friction());
      patches.put(key, patch);
    }
    if (patch.isIdle()) {
      patch.wake();
      open.add(patch);
    }
    return patch;
  }
}
