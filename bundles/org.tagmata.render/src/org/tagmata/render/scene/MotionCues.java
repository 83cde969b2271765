package org.tagmata.render.scene;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.body.Form;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.math.Vec3;

/**
 * Makes the items that show motion where the ground's grid cannot: bubbles in water, and lines on
 * top of wide obstacles. They are fixed in the world, and made only around the creature.
 *
 * @param creatureRadius the creature's radius, in metres
 * @param cellSize the side of the ground grid's squares, in metres
 */
record MotionCues(Landscape landscape, double creatureRadius, double cellSize) {
  private static final TriangleMesh BUBBLE = PrimitiveMeshes.of(new Form.Sphere(1), 3);
  private static final int WATER = 0x6DB6EA;
  private static final int LINE = 0x8F98A6;
  private static final int BUBBLES_EACH_WAY = 4;

  /** The distance from the creature up to which lines are made, in creature radii. */
  private static final double LINE_REACH = 6;

  /**
   * The half-sizes along x and y that an obstacle must exceed to get lines, in metres. Walls and
   * slabs are smaller.
   */
  private static final Vec3 MIN_LINED_HALF_SIZE = new Vec3(0.3, 5, 0);

  List<SceneItem> itemsAround(Vec3 centre) {
    var items = new ArrayList<SceneItem>();
    if (landscape.drag() > 0) {
      addBubbles(centre, items);
    }
    for (var obstacle : landscape.obstacles()) {
      if (obstacle.half().x() > MIN_LINED_HALF_SIZE.x()
          && obstacle.half().y() > MIN_LINED_HALF_SIZE.y()) {
        addLines(obstacle, obstacle.pose().inverse().apply(centre), items);
      }
    }
    return items;
  }

  private void addBubbles(Vec3 centre, List<SceneItem> items) {
    double spacing = 0.8 * creatureRadius;
    int across = 2 * BUBBLES_EACH_WAY + 1;
    for (int i = 0; i < across * across * across; i++) {
      long x = Math.round(centre.x() / spacing) + i % across - BUBBLES_EACH_WAY;
      long y = Math.round(centre.y() / spacing) + i / across % across - BUBBLES_EACH_WAY;
      long z = Math.round(centre.z() / spacing) + i / across / across - BUBBLES_EACH_WAY;
      var random = RandomStream.of(x, y, z);
      var shift =
          new Vec3(random.between(-0.5, 0.5), random.between(-0.5, 0.5), random.between(-0.5, 0.5));
      var at = new Vec3((double) x, (double) y, (double) z).plus(shift).times(spacing);
      // Bubbles shrink towards the edge of the region, so that none appears suddenly.
      double fade = Math.min(1, BUBBLES_EACH_WAY - at.minus(centre).length() / spacing);
      if (fade > 0.05) {
        var scale = SceneItem.UNSCALED.times(fade * creatureRadius * random.between(0.012, 0.03));
        items.add(new SceneItem(BUBBLE, Pose.at(at), scale, WATER, SceneItem.Role.MARKER, 0));
      }
    }
  }

  private void addLines(Landscape.Obstacle obstacle, Vec3 local, List<SceneItem> items) {
    var half = obstacle.half();
    double reach = LINE_REACH * creatureRadius;
    double thickness = 0.006 * creatureRadius;
    if (Math.abs(local.x() + half.x()) < 2 * reach && Math.abs(local.y()) < half.y()) {
      // A line marks the near edge, since from above nothing else shows where a step begins.
      var edge = obstacle.pose().apply(Pose.at(new Vec3(-half.x(), 0, half.z())));
      items.add(
          new SceneItem(
              SceneryItems.CUBE,
              edge,
              new Vec3(3 * thickness, half.y(), thickness),
              LINE,
              SceneItem.Role.MARKER,
              0));
    }
    for (int axis = 0; axis < 2; axis++) {
      int other = 1 - axis;
      double from = Math.max(-half.get(other), local.get(other) - reach);
      double to = Math.min(half.get(other), local.get(other) + reach);
      double low = Math.max(-half.get(axis), local.get(axis) - reach);
      double high = Math.min(half.get(axis), local.get(axis) + reach);
      // A step is only a few squares deep, and its edges already show progress along x.
      boolean wanted = from < to && half.get(axis) > MIN_LINED_HALF_SIZE.y();
      for (long line = (long) Math.ceil(low / cellSize);
          wanted && (double) line * cellSize <= high;
          line++) {
        double at = (double) line * cellSize;
        double middle = (from + to) / 2;
        double length = (to - from) / 2;
        var position = axis == 0 ? new Vec3(at, middle, half.z()) : new Vec3(middle, at, half.z());
        var scale =
            axis == 0
                ? new Vec3(thickness, length, thickness / 2)
                : new Vec3(length, thickness, thickness / 2);
        items.add(
            new SceneItem(
                SceneryItems.CUBE,
                obstacle.pose().apply(Pose.at(position)),
                scale,
                LINE,
                SceneItem.Role.MARKER,
                0));
      }
    }
  }
}
