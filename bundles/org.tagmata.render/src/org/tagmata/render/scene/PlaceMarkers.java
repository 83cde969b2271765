package org.tagmata.render.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.tagmata.core.body.Form;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.trial.TrialFrame;

/**
 * Shows the goal, the light, the food and the nest of a world as markers. What a creature seeks is
 * often out of the picture, so a dotted line leads to the light, the food or the nest.
 *
 * @param places the positions to mark, by name
 * @param creatureRadius the creature's radius in metres, by which the markers are scaled
 */
record PlaceMarkers(Map<String, Vec3> places, Landscape landscape, double creatureRadius) {
  private static final TriangleMesh BALL = PrimitiveMeshes.of(new Form.Sphere(1), 6);
  private static final TriangleMesh DOT = PrimitiveMeshes.of(new Form.Sphere(1), 2);
  private static final int LIGHT = 0xFFC81E;
  private static final int FOOD = 0xE0322D;
  private static final int NEST = 0x9A6B3C;
  private static final int MAX_DOTS = 30;
  private static final int TWIGS = 14;

  List<SceneItem> items(TrialFrame frame) {
    var items = new ArrayList<SceneItem>();
    var goal = places.get("goal");
    if (goal != null) {
      items.addAll(SceneryItems.goal(goal, 1.2 * creatureRadius));
    }
    var light = places.get("light");
    if (light != null) {
      items.add(marker(BALL, light, 0.3 * creatureRadius, LIGHT));
      addDottedLine(frame.centre(), light, LIGHT, items);
    }
    var nest = places.get("nest");
    if (nest != null) {
      for (int i = 0; i < TWIGS; i++) {
        double angle = 2 * Math.PI * i / TWIGS;
        var rim = new Vec3(Math.cos(angle), Math.sin(angle), 0).times(0.6 * creatureRadius);
        items.add(marker(BALL, onGround(nest.plus(rim)), 0.1 * creatureRadius, NEST));
      }
    }
    if (nest != null && places.containsKey("food")) {
      var food = frame.places().get("food");
      boolean carried = food == null && frame.scored();
      var foodPosition = food == null ? places.getOrDefault("food", nest) : food;
      var at =
          carried
              ? frame.centre().plus(Vec3.Z.times(0.4 * creatureRadius))
              : onGround(foodPosition).plus(Vec3.Z.times(0.16 * creatureRadius));
      items.add(marker(BALL, at, 0.16 * creatureRadius, FOOD));
      addDottedLine(frame.centre(), carried ? nest : foodPosition, carried ? NEST : FOOD, items);
    }
    return items;
  }

  /**
   * Adds a dotted line from the creature to a place. The dots are counted from the far end, so that
   * they stay put as the creature approaches.
   */
  private void addDottedLine(Vec3 from, Vec3 to, int colour, List<SceneItem> items) {
    var back = from.minus(to);
    double spacing = 0.35 * creatureRadius;
    int last = (int) (back.length() / spacing);
    for (int i = Math.max(1, last - MAX_DOTS); i < last; i++) {
      items.add(
          marker(
              DOT,
              onGround(to.plus(back.unit().times(i * spacing))),
              0.04 * creatureRadius,
              colour));
    }
  }

  private Vec3 onGround(Vec3 point) {
    return landscape.ground() ? new Vec3(point.x(), point.y(), landscape.heightAt(point)) : point;
  }

  private static SceneItem marker(TriangleMesh mesh, Vec3 at, double radius, int colour) {
    return new SceneItem(
        mesh, Pose.at(at), SceneItem.UNSCALED.times(radius), colour, SceneItem.Role.MARKER, 0);
  }
}
