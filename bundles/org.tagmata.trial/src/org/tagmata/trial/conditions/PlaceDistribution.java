package org.tagmata.trial.conditions;

import java.util.List;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.math.Vec3;

/** Says where a place, such as the goal or the food, lies in each variant of a trial. */
public sealed interface PlaceDistribution {
  /**
   * Returns the position of the place in one variant.
   *
   * @param drawIndex the variant's index, from 0, plus how often the place has been renewed in that
   *     variant
   * @param repeats the number of variants that make one score
   */
  Vec3 at(int drawIndex, int repeats, RandomStream random);

  /** Uses each of a list of points in turn. */
  record ListedPoints(List<Vec3> points) implements PlaceDistribution {
    @Override
    public Vec3 at(int drawIndex, int repeats, RandomStream random) {
      return points.get(drawIndex % points.size());
    }
  }

  /**
   * Draws a point around the origin. The bearings are stratified: each variant draws from its own
   * share of them, so that no direction is missed.
   */
  record AroundOrigin(Interval distance, Interval bearing, Interval height)
      implements PlaceDistribution {
    @Override
    public Vec3 at(int drawIndex, int repeats, RandomStream random) {
      double angle =
          bearing.low() + bearing.width() * (drawIndex % repeats + random.nextDouble()) / repeats;
      double radius = random.between(distance.low(), distance.high());
      return new Vec3(
          radius * StrictMath.cos(angle),
          radius * StrictMath.sin(angle),
          random.between(height.low(), height.high()));
    }
  }
}
