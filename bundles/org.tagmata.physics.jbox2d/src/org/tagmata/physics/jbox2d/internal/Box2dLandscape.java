package org.tagmata.physics.jbox2d.internal;

import java.util.ArrayList;
import java.util.List;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.World;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Vec3;

/**
 * Adds the ground and the obstacles of a landscape to a jbox2d world. It uses only polygons,
 * because the library's edge shapes are not safe across threads.
 */
final class Box2dLandscape {
  /** The user data that marks the ground's fixture. */
  static final String GROUND = "ground";

  /**
   * How far the ground extends each way, in metres. Beyond that, a float no longer resolves a
   * millimetre.
   */
  private static final double GROUND_HALF_WIDTH = 16_384;

  private static final double GROUND_HALF_HEIGHT = 128;

  /** The distance below which two corners are merged, in metres. */
  private static final double MERGE_DISTANCE = 5e-4;

  private Box2dLandscape() {}

  static void build(World world, Landscape landscape) {
    var body = world.createBody(new BodyDef());
    if (landscape.ground()) {
      var slab = Box2dShape.box(GROUND_HALF_WIDTH, GROUND_HALF_HEIGHT, 0, -GROUND_HALF_HEIGHT, 0);
      Box2dShape.addFixture(body, slab, landscape.friction()).setUserData(GROUND);
    }
    for (var obstacle : landscape.obstacles()) {
      var corners = crossSection(obstacle);
      if (corners.size() >= 3) {
        Box2dShape.addFixture(body, polygon(corners), landscape.friction());
      }
    }
  }

  /** Returns the corners of a box's cross-section in the x-z plane, anticlockwise. */
  private static List<Vec3> crossSection(Landscape.Obstacle obstacle) {
    var centre = obstacle.pose().position();
    double far = 2 * obstacle.half().length();
    List<Vec3> corners = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      corners.add(
          new Vec3(centre.x() + (i % 3 == 0 ? -far : far), 0, centre.z() + (i < 2 ? -far : far)));
    }
    var axes = List.of(Vec3.X, Vec3.Y, Vec3.Z);
    for (int face = 0; face < 6; face++) {
      var normal = obstacle.pose().rotation().rotate(axes.get(face / 2).times(1 - face % 2 * 2));
      corners = clip(corners, normal, normal.dot(centre) + obstacle.half().get(face / 2));
    }
    var distinct = new ArrayList<Vec3>();
    for (var corner : corners) {
      if (distinct.stream().allMatch(kept -> kept.minus(corner).length() > MERGE_DISTANCE)) {
        distinct.add(corner);
      }
    }
    return distinct;
  }

  /**
   * Clips a polygon to the half-space below a level along a normal, by the algorithm of Sutherland
   * and Hodgman (1974).
   */
  private static List<Vec3> clip(List<Vec3> corners, Vec3 normal, double level) {
    var kept = new ArrayList<Vec3>();
    for (int i = 0; i < corners.size(); i++) {
      var from = corners.get(i);
      var to = corners.get((i + 1) % corners.size());
      double start = from.dot(normal) - level;
      double end = to.dot(normal) - level;
      if (start <= 0) {
        kept.add(from);
      }
      if ((start <= 0) != (end <= 0)) {
        kept.add(from.plus(to.minus(from).times(start / (start - end))));
      }
    }
    return kept;
  }

  /**
   * Creates a polygon by filling in its fields, because the library's convex hull and centroid lose
   * small shapes far from the origin.
   */
  private static PolygonShape polygon(List<Vec3> corners) {
    var polygon = new PolygonShape();
    polygon.m_count = corners.size();
    var sum = Vec3.ZERO;
    for (int i = 0; i < corners.size(); i++) {
      var corner = corners.get(i);
      var edge = corners.get((i + 1) % corners.size()).minus(corner).unit();
      polygon.m_vertices[i].set(Box2dWorld.scaled(corner.x(), corner.z()));
      polygon.m_normals[i].set(new Vec2((float) edge.z(), (float) -edge.x()));
      sum = sum.plus(corner);
    }
    polygon.m_centroid.set(Box2dWorld.scaled(sum.x() / corners.size(), sum.z() / corners.size()));
    polygon.m_radius = Box2dShape.SKIN;
    return polygon;
  }
}
