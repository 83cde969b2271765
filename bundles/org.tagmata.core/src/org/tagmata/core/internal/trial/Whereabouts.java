package org.tagmata.core.internal.trial;

import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.brain.Arrow;
import org.tagmata.core.internal.brain.Place;
import org.tagmata.core.internal.brain.Surroundings;
import org.tagmata.core.math.Vec3;

/**
 * Tracks the positions of one world's places during a trial. If the world has food and a nest, a creature that reaches the food picks it up; at the nest it delivers the food, and new food appears. The goal is then whichever of the two the creature needs next.
 */
final class Whereabouts implements Surroundings {
  private final Map<Place, Vec3> points = new EnumMap<>(Place.class);
  private final Conditions conditions;
  private final Actor creature;
  private final @Nullable Actor opponent;
  private final @Nullable Actor cube;
  private final boolean fetching;
  private final Arrow next = new Arrow();
  private final Arrow here = new Arrow();
  private boolean carrying;
  private int deliveries;

  Whereabouts(
      Conditions conditions, Actor creature, @Nullable Actor opponent, @Nullable Actor cube) {
    this.conditions = conditions;
    this.creature = creature;
    this.opponent = opponent;
    this.cube = cube;
    for (var place : Place.values()) {
      if (conditions.placements().containsKey(place.label())) {
        points.put(place, conditions.place(place.label(), 0));
      }
    }
    fetching = points.containsKey(Place.FOOD) && points.containsKey(Place.NEST);
  }

  @Override
  public boolean find(Place place, Arrow into) {
    var mover =
        switch (place) {
          case CUBE -> cube;
          case OPPONENT -> opponent;
          case FOOD -> carrying ? creature : null;
          default -> null;
        };
    if (mover != null) {
      mover.centre(into);
      return true;
    } else if (place == Place.CUBE || place == Place.OPPONENT) {
      return false;
    }
    var point =
        points.get(place != Place.GOAL || !fetching ? place : carrying ? Place.NEST : Place.FOOD);
    if (point != null) {
      into.set(point);
    }
    return point != null;
  }

  @Override
  public boolean carrying() {
    return carrying;
  }

  int deliveries() {
    return deliveries;
  }

  /**
   * Picks up or delivers the food if the creature is near enough. It must be called after each scored step.
   */
  void update() {
    if (fetching
        && find(Place.GOAL, next)
        && next.subtract(creature.centre(here)).groundLength() <= conditions.rules().grasp()) {
      carrying = !carrying;
      if (!carrying) {
        points.put(Place.FOOD, conditions.place(Place.FOOD.label(), ++deliveries));
      }
    }
  }

  /**
   * Returns the places that viewers must redraw: the food, unless the creature carries it.
   */
  Map<String, Vec3> moving() {
    var food = carrying ? null : points.get(Place.FOOD);
    return food == null ? Map.of() : Map.of(Place.FOOD.label(), food);
  }
}
