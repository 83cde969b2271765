package org.tagmata.core.internal.trial;

import java.util.List;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.math.Vec3;

/** Where a place is, in each repeat of a trial. */
public sealed interface Placement {
  /**
   * The point in one repeat.
   *
   * @param turn the repeat, from 0, plus how often the place has been renewed in it
   */
  Vec3 at(int turn, int repeats, RandomStream random);

  /** Points that take turns. */
  record Listed(List<Vec3> points) implements Placement {
    @Override
    public Vec3 at(int turn, int repeats, RandomStream random) {
      return points.get(turn % points.size());
    }
  }

  /** Drawn around the origin. Each repeat has its own slice of the bearings, so none is missed. */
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
