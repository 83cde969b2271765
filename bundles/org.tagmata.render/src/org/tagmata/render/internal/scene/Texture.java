package org.tagmata.render.internal.scene;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.body.Form;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.math.Vec3;

/**
 * Makes the items that show motion where the ground's grid cannot: bubbles in water, and lines on top of wide obstacles. They are fixed in the world, and made only around the creature.
 * @param creatureRadius the creature's radius, in metres
 * @param cellSize the side of the ground grid's squares, in metres
 */
record Texture(Landscape landscape, double size, double cell) {
  private static final Mesh BUBBLE = Meshes.of(new Form.Sphere(1), 3);
  private static final int WATER = 0x6DB6EA;
  private static final int LINE = 0x8F98A6;
  private static final int BUBBLES_EACH_WAY = 4;

  /**
   * The distance from the creature up to which lines are made, in creature radii.
   */
  private static final double REACH = 6;

  /**
   * The half-sizes along x and y that an obstacle must exceed to get lines, in metres. Walls and slabs are smaller.
   */
  private static final Vec3 WIDE = new Vec3(0.3, 5, 0);

  List<Item> around(Vec3 centre) {
    var items = new ArrayList<Item>();
    if (landscape.drag() > 0) {
      addBubbles(centre, items);
    }
    for (var obstacle : landscape.obstacles()) {
      if (obstacle.half().x() > WIDE.x() && obstacle.half().y() > WIDE.y()) {
        addLines(obstacle, obstacle.pose().inverse().apply(centre), items);
      }
    }
    return items;
  }

  private void addBubbles(Vec3 centre, List<Item> items) {
    double gap = 0.8 * size;
    int across = 2 * BUBBLES_EACH_WAY + 1;
    for (int i = 0; i < across * across * across; i++) {
      long x = Math.round(centre.x() / gap) + i % across - BUBBLES_EACH_WAY;
      long y = Math.round(centre.y() / gap) + i / across % across - BUBBLES_EACH_WAY;
      long z = Math.round(centre.z() / gap) + i / across / across - BUBBLES_EACH_WAY;
      var random = RandomStream.of(x, y, z);
      var shift =
          new Vec3(random.between(-0.5, 0.5), random.between(-0.5, 0.5), random.between(-0.5, 0.5));
      var at = new Vec3((double) x, (double) y, (double) z).plus(shift).times(gap);
      // Bubbles shrink towards the edge of the region, so that none appears suddenly.
      double share = Math.min(1, BUBBLES_EACH_WAY - at.minus(centre).length() / gap);
      if (share > 0.05) {
        var scale = Item.UNSCALED.times(share * size * random.between(0.012, 0.03));
        items.add(new Item(BUBBLE, Pose.at(at), scale, WATER, Item.Role.MARKER, 0));
      }
    }
  }

  private void addLines(Landscape.Obstacle obstacle, Vec3 local, List<Item> items) {
    var half = obstacle.half();
    double reach = REACH * size;
    double thin = 0.006 * size;
    if (Math.abs(local.x() + half.x()) < 2 * reach && Math.abs(local.y()) < half.y()) {
      // A line marks the near edge, since from above nothing else shows where a step begins.
      var edge = obstacle.pose().apply(Pose.at(new Vec3(-half.x(), 0, half.z())));
      items.add(
          new Item(
              Scenery.CUBE, edge, new Vec3(3 * thin, half.y(), thin), LINE, Item.Role.MARKER, 0));
    }
    for (int axis = 0; axis < 2; axis++) {
      int other = 1 - axis;
      double from = Math.max(-half.get(other), local.get(other) - reach);
      double to = Math.min(half.get(other), local.get(other) + reach);
      double low = Math.max(-half.get(axis), local.get(axis) - reach);
      double high = Math.min(half.get(axis), local.get(axis) + reach);
      // A step is only a few squares deep, and its edges already show progress along x.
      boolean wanted = from < to && half.get(axis) > WIDE.y();
      for (long line = (long) Math.ceil(low / cell);
          wanted && (double) line * cell <= high;
          line++) {
        double at = (double) line * cell;
        double middle = (from + to) / 2;
        double length = (to - from) / 2;
        var place = axis == 0 ? new Vec3(at, middle, half.z()) : new Vec3(middle, at, half.z());
        var scale = axis == 0 ? new Vec3(thin, length, thin / 2) : new Vec3(length, thin, thin / 2);
        items.add(
            new Item(
                Scenery.CUBE,
                obstacle.pose().apply(Pose.at(place)),
                scale,
                LINE,
                Item.Role.MARKER,
                0));
      }
    }
  }
}
