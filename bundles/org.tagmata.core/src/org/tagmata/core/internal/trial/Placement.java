package org.tagmata.core.internal.trial;

import java.util.List;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.math.Vec3;

/**
 * Says where a place, such as the goal or the food, lies in each variant of a trial.
 */
public sealed interface Placement {
  /**
   * Returns the position of the place in one variant.
   * @param drawIndex the variant's index, from 0, plus how often the place has been renewed in that variant
   * @param repeats the number of variants that make one score
   */
  Vec3 at(int turn, int repeats, RandomStream random);

  /**
   * Uses each of a list of points in turn.
   */
  record Listed(List<Vec3> points) implements Placement {
    @Override
    public Vec3 at(int turn, int repeats, RandomStream random) {
      return points.get(turn % points.size());
    }
  }

  /**
   * Draws a point around the origin. The bearings are stratified: each variant draws from its own share of them, so that no direction is missed.
   */
  record Around(Interval distance, Interval bearing, Interval height) implements Placement {
    @Override
    public Vec3 at(int turn, int repeats, RandomStream random) {
      double angle =
          bearing.low() + bearing.width() * (turn % repeats + random.nextDouble()) / repeats;
      double radius = random.between(distance.low(), distance.high());
      return new Vec3(
          radius * StrictMath.cos(angle),
          radius * StrictMath.sin(angle),
          random.between(height.low(), height.high()));
    }
  }
}
