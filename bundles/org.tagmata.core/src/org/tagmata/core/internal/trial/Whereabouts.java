package org.tagmata.core.internal.trial;

import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.brain.Place;
import org.tagmata.core.internal.brain.Surroundings;
import org.tagmata.core.math.Vec3;

/**
 * Where the places of one world are as a trial goes on. A creature that comes to the food takes it
 * along; at the nest it delivers it, and new food appears. Meanwhile the goal is whichever is next.
 */
final class Whereabouts implements Surroundings {
  private final Map<Place, Vec3> points = new EnumMap<>(Place.class);
  private final Conditions conditions;
  private final Actor creature;
  private final @Nullable Actor opponent;
  private final @Nullable Actor cube;
  private final boolean fetching;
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
  public @Nullable Vec3 find(Place place) {
    return switch (place) {
      case CUBE -> cube == null ? null : cube.centre();
      case OPPONENT -> opponent == null ? null : opponent.centre();
      case FOOD -> carrying ? creature.centre() : points.get(place);
      case GOAL -> points.get(!fetching ? place : carrying ? Place.NEST : Place.FOOD);
      default -> points.get(place);
    };
  }

  @Override
  public boolean carrying() {
    return carrying;
  }

  int deliveries() {
    return deliveries;
  }

  /** Takes up or delivers the food, after a scored step. */
  void update() {
    var next = fetching ? find(Place.GOAL) : null;
    if (next != null
        && next.minus(creature.centre()).groundLength() <= conditions.rules().grasp()) {
      carrying = !carrying;
      if (!carrying) {
        points.put(Place.FOOD, conditions.place(Place.FOOD.label(), ++deliveries));
      }
    }
  }

  /** For viewers: the food, unless the creature carries it. */
  Map<String, Vec3> moving() {
    var food = carrying ? null : points.get(Place.FOOD);
    return food == null ? Map.of() : Map.of(Place.FOOD.label(), food);
  }
}
