package org.tagmata.gltf.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;
import org.tagmata.gltf.internal.Postures.Posture;
import org.tagmata.render.internal.scene.Clip;

/**
 * The stretch of a clip that loops best, which for a real gait is one stride.
 * @param times the start and the end of the stretch, in the clip's seconds
 * @param headingChange the change of heading over the stretch, as a rotation vector (see {@link RotationVectors})
 * @param mismatch how much the postures at the two ends differ, divided by how much those between differ from the start on average. This is the cumulative mean normalised difference of YIN (de Cheveigné and Kawahara, 2002). It is near 0 after a whole period, 1 or more if the creature has not come back at all, and NaN if nothing moves
 */
record Cycle(Interval times, Vec3 turn, double mismatch) {
  /**
   * The greatest mismatch at which the motion counts as repeating.
   */
  static final double TOLERANCE = 0.25;

  /**
   * The periods that the search considers, in seconds.
   */
  static final Interval PERIODS = new Interval(0.15, 6);

  /**
   * The time between the postures that the search compares, in seconds.
   */
  private static final double TICK = 0.01;
  private static final int MOST_STARTS = 400;

  /**
   * The least mean motion that counts as more than a tremor, in body lengths.
   */
  private static final double STILL = 0.005;

  // These costs are added to a candidate's mismatch, to rank it.
  private static final double FOR_DOUBLING = 0.08;
  private static final double FOR_NO_CYCLE = 0.3;
  private static final double FOR_RADIAN = 0.1;
  private static final double FOR_STANDING = 0.5;
  private static final double FOR_JOLT = 0.05;
  private static final double FOR_DRIFT = 0.3;

  boolean repeats() {
    return mismatch <= TOLERANCE;
  }

  /**
   * Finds the best cycle within some times, by trying every period from up to {@value #MAX_STARTS} starts. Among those whose ends match it prefers one stride to two, a straight one, one that keeps up with the clip's mean speed, one that starts calmly, and one that still matches when shifted in time.
   * @return the cycle, or nothing if the creature holds one pose or the times are too short for any period
   */
  static Optional<Cycle> best(Clip clip, Interval times) {
    var postures = new Postures(clip);
    var all =
        IntStream.rangeClosed(0, (int) (times.width() / TICK + 1e-6))
            .mapToObj(tick -> postures.at(times.low() + tick * TICK))
            .toList();
    double length = clip.anatomy().length();
    double travel = postures.travel(all.get(0), all.get(all.size() - 1));
    Posture first = null;
    Posture last = null;
    double usual = 0;
    double least = Double.POSITIVE_INFINITY;
    for (int start = 0; start < all.size(); start += 1 + all.size() / MOST_STARTS) {
      var from = all.get(start);
      double sum = 0;
      for (int lag = 1; start + lag < all.size() && lag * TICK <= PERIODS.high(); lag++) {
        var to = all.get(start + lag);
        double distance = postures.distance(from, to);
        sum += distance;
        double mean = sum / lag;
        double period = lag * TICK;
        if (period < PERIODS.low() || mean < STILL * length || distance / mean >= least) {
          continue;
        }
        double pace = postures.travel(from, to) / period / (travel / times.width());
        double cost =
            distance / mean
                + (distance / mean > TOLERANCE ? FOR_NO_CYCLE : 0)
                + FOR_DOUBLING * StrictMath.log(period / PERIODS.low()) / StrictMath.log(2)
                + FOR_RADIAN * postures.turn(from, to).length()
                + FOR_STANDING * (travel > length / 2 ? Math.max(0, 1 - pace) : 0)
                + FOR_DRIFT * Math.min(1, drift(postures, all, start, lag) / mean)
                + FOR_JOLT * from.jolt() / mean;
        if (cost < least) {
          least = cost;
          first = from;
          last = to;
          usual = mean;
        }
      }
    }
    return first == null || last == null
        ? Optional.empty()
        : Optional.of(refined(postures, first, last, usual, times));
  }

  /**
   * Returns the distance between the postures at a candidate's ends when both are shifted by a third of its period. This tells the true period from a pause, in which any length would match.
   */
  private static double drift(Postures postures, List<Posture> all, int start, int lag) {
    int moved = start + lag + lag / 3 < all.size() ? start + lag / 3 : start - lag / 3;
    return moved < 0
        ? Double.POSITIVE_INFINITY
        : postures.distance(all.get(moved), all.get(moved + lag));
  }

  /**
   * Moves a cycle's end by tenths of the sample interval to where it matches the start best.
   */
  private static Cycle refined(
      Postures postures, Posture first, Posture near, double usual, Interval times) {
    var last = near;
    for (int tenths = -9; tenths <= 9; tenths++) {
      var other = postures.at(times.clamp(near.time() + tenths * TICK / 10));
      if (postures.distance(first, other) < postures.distance(first, last)) {
        last = other;
      }
    }
    return new Cycle(
        new Interval(first.time(), last.time()),
        postures.turn(first, last),
        postures.distance(first, last) / usual);
  }
}
