package org.tagmata.render.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tagmata.core.body.Form;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/** Makes the items of a scene that do not move: obstacles and markers. */
public final class SceneryItems {
  static final TriangleMesh CUBE = cube();
  private static final TriangleMesh BALL = PrimitiveMeshes.of(new Form.Sphere(1), 6);
  private static final TriangleMesh POLE = PrimitiveMeshes.of(new Form.Capsule(0.014, 1), 3);
  private static final int GOAL = 0x22B35E;

  private SceneryItems() {}

  /** Returns a box for each obstacle of a landscape. */
  public static List<SceneItem> obstacles(Landscape landscape) {
    var items = new ArrayList<SceneItem>();
    for (var obstacle : landscape.obstacles()) {
      items.add(
          new SceneItem(
              CUBE, obstacle.pose(), obstacle.half(), 0, SceneItem.Role.OBSTACLE, items.size()));
    }
    return items;
  }

  /** Returns a coloured box that is only there to be seen, given its centre and its half-sizes. */
  public static SceneItem marker(Vec3 centre, Vec3 half, int colour) {
    return new SceneItem(CUBE, Pose.at(centre), half, colour, SceneItem.Role.MARKER, 0);
  }

  /** Returns the items of a green pin that stands on a point, with a height in metres. */
  static List<SceneItem> goal(Vec3 point, double height) {
    var upright = Quat.facing(Vec3.Z);
    var pole = new Pose(point.plus(Vec3.Z.times(height / 2)), upright);
    var head = Pose.at(point.plus(Vec3.Z.times(height)));
    var foot = new Vec3(0.25, 0.25, 0.015).times(height);
    return List.of(
        new SceneItem(
            POLE, pole, SceneItem.UNSCALED.times(height), 0xF0F0F0, SceneItem.Role.MARKER, 0),
        new SceneItem(
            BALL, head, SceneItem.UNSCALED.times(0.11 * height), GOAL, SceneItem.Role.MARKER, 0),
        new SceneItem(BALL, Pose.at(point), foot, GOAL, SceneItem.Role.MARKER, 0));
  }

  /**
   * Returns a cube from -1 to 1 along each axis. Its edges are sharp, so that it can be stretched.
   */
  private static TriangleMesh cube() {
    var axes = List.of(Vec3.X, Vec3.Y, Vec3.Z);
    var points = new ArrayList<Vec3>();
    var triangles = IntStream.builder();
    for (int face = 0; face < 6; face++) {
      var normal = axes.get(face % 3).times(face < 3 ? 1 : -1);
      var u = axes.get((face + 1) % 3);
      var v = normal.cross(u);
      IntStream.of(0, 1, 2, 0, 2, 3).forEach(corner -> triangles.add(points.size() + corner));
      points.addAll(
          List.of(
              normal.minus(u).minus(v),
              normal.plus(u).minus(v),
              normal.plus(u).plus(v),
              normal.minus(u).plus(v)));
    }
    return TriangleMesh.withSmoothNormals(
        TriangleMesh.flatten(points), triangles.build().toArray());
  }
}
