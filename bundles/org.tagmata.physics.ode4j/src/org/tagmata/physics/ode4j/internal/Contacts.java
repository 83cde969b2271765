package org.tagmata.physics.ode4j.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ode4j.ode.DWorld;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Vec3;

/** Finds what touches what, always in the same order. */
final class Contacts {
  /** In m/s: how much a corner may speed up in one step and still be stopped at the ground. */
  private static final double SUDDEN_SPEED = 1;

  /** The share of the greatest friction by which a step may break Coulomb's law. */
  private static final double TOLERANCE = 0.1;

  private final DWorld world;
  private final Landscape landscape;
  private final double step;
  private final double weight;
  private final List<Shape> shapes = new ArrayList<>();
  private final Obstacles obstacles;

  /** For each shape, the later ones that it collides with. */
  private final int[][] partners;

  private final Collider collider = new Collider();

  /** By a key made of the two sides' numbers: the shapes, then the ground, then the obstacles. */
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

  /** Finds the points of the coming step. */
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

  /** Writes the constraints from the best guess so far. */
  void constrain() {
    for (var patch : open) {
      patch.constrain();
    }
  }

  /** Learns from the step just made, and says whether its friction kept to the law. */
  boolean review() {
    double error = 0;
    double grip = 0;
    for (var patch : open) {
      error += patch.review();
      grip += patch.greatestGrip();
    }
    // Errors far below the weight move nothing, however light the touch.
    return error <= TOLERANCE * Math.max(grip, weight / 4);
  }

  /** Notes the touches of the step just made, while the states still hold the poses before it. */
  void report() {
    for (var patch : open) {
      patch.report();
    }
  }

  /** The library sees only overlaps; this also finds the corners that are about to land. */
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
