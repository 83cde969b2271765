package org.tagmata.render.internal.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.tagmata.core.body.Form;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.internal.trial.Frame;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * Shows the goal, the light, the food and the nest of a world as markers. What a creature seeks is often out of the picture, so a dotted line leads to the light, the food or the nest.
 * @param places the positions to mark, by name
 * @param creatureRadius the creature's radius in metres, by which the markers are scaled
 */
record Landmarks(Map<String, Vec3> places, Landscape landscape, double size) {
  private static final Mesh BALL = Meshes.of(new Form.Sphere(1), 6);
  private static final Mesh DOT = Meshes.of(new Form.Sphere(1), 2);
  private static final int LIGHT = 0xFFC81E;
  private static final int FOOD = 0xE0322D;
  private static final int NEST = 0x9A6B3C;
  private static final int MOST_DOTS = 30;
  private static final int TWIGS = 14;

  List<Item> items(Frame frame) {
    var items = new ArrayList<Item>();
    var goal = places.get("goal");
    if (goal != null) {
      items.addAll(Scenery.goal(goal, 1.2 * size));
    }
    var light = places.get("light");
    if (light != null) {
      items.add(marker(BALL, light, 0.3 * size, LIGHT));
      lead(frame.centre(), light, LIGHT, items);
    }
    var nest = places.get("nest");
    if (nest != null) {
      for (int i = 0; i < TWIGS; i++) {
        double angle = 2 * Math.PI * i / TWIGS;
        var rim = new Vec3(Math.cos(angle), Math.sin(angle), 0).times(0.6 * size);
        items.add(marker(BALL, onGround(nest.plus(rim)), 0.1 * size, NEST));
      }
    }
    if (nest != null && places.containsKey("food")) {
      var food = frame.places().get("food");
      boolean carried = food == null && frame.scored();
      var lying = food == null ? places.getOrDefault("food", nest) : food;
      var at =
          carried
              ? frame.centre().plus(Vec3.Z.times(0.4 * size))
              : onGround(lying).plus(Vec3.Z.times(0.16 * size));
      items.add(marker(BALL, at, 0.16 * size, FOOD));
      lead(frame.centre(), carried ? nest : lying, carried ? NEST : FOOD, items);
    }
    return items;
  }

  /**
   * Adds a dotted line from the creature to a place. The dots are counted from the far end, so that they stay put as the creature approaches.
   */
  private void lead(Vec3 from, Vec3 to, int colour, List<Item> items) {
    var back = from.minus(to);
    double gap = 0.35 * size;
    int last = (int) (back.length() / gap);
    for (int i = Math.max(1, last - MOST_DOTS); i < last; i++) {
      items.add(marker(DOT, onGround(to.plus(back.unit().times(i * gap))), 0.04 * size, colour));
    }
  }

  private Vec3 onGround(Vec3 point) {
    return landscape.ground() ? new Vec3(point.x(), point.y(), landscape.heightAt(point)) : point;
  }

  private static Item marker(Mesh mesh, Vec3 at, double radius, int colour) {
    return new Item(mesh, Pose.at(at), Item.UNSCALED.times(radius), colour, Item.Role.MARKER, 0);
  }
}
