package org.tagmata.render.scene;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.math.Vec3;
import org.tagmata.trial.TrialReplay;
import org.tagmata.trial.conditions.TrialConditions;

/** Creates the {@link TrialClip} of a replay, or of a body at rest. */
public final class TrialClips {

  private TrialClips() {}

  /** Returns the clip of a trial that ran under the given conditions. */
  public static TrialClip of(TrialReplay replay, TrialConditions conditions) {
    return new TrialClip(
        replay.anatomy(),
        replay.others(),
        replay.landscape(),
        placesToMark(conditions),
        replay.frames());
  }

  /**
   * Returns the clip of a body at rest in the world of the given conditions. Nothing is simulated.
   */
  public static TrialClip atRest(Anatomy anatomy, TrialConditions conditions) {
    return new TrialClip(
        anatomy, List.of(), conditions.landscape(), placesToMark(conditions), List.of());
  }

  /**
   * Returns the places that are worth a marker. Every trial has a goal and a light, but they matter
   * only if the script moves them or a measure refers to them.
   */
  private static Map<String, Vec3> placesToMark(TrialConditions conditions) {
    var defaults = Arguments.of(Catalog.installed().get(WordKind.BLOCK, "place"));
    var places = new HashMap<>(conditions.places());
    places
        .entrySet()
        .removeIf(
            place ->
                defaults.list(place.getKey(), Vec3.class).contains(place.getValue())
                    && conditions.scoring().measures().stream()
                        .noneMatch(named -> named.measure().asMap().containsValue(place.getKey())));
    if (places.containsKey("food")) {
      // With food in the world, the goal is either the food or the nest, which have their own
      // markers.
      places.remove("goal");
    }
    return places;
  }
}
