package org.tagmata.gltf;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;
import org.tagmata.gltf.PostureMetric.Posture;
import org.tagmata.render.scene.TrialClip;

/**
 * The stretch of a clip that loops best, which for a real gait is one stride.
 *
 * @param times the start and the end of the stretch, in the clip's seconds
 * @param headingChange the change of heading over the stretch, as a rotation vector (see {@link
 *     RotationVectors})
 * @param mismatch how much the postures at the two ends differ, divided by how much those between
 *     differ from the start on average. This is the cumulative mean normalised difference of YIN
 *     (de Cheveigné and Kawahara, 2002). It is near 0 after a whole period, 1 or more if the
 *     creature has not come back at all, and NaN if nothing moves
 */
record GaitCycle(Interval times, Vec3 headingChange, double mismatch) {
  /** The greatest mismatch at which the motion counts as repeating. */
  static final double MAX_MISMATCH = 0.25;

  /** The periods that the search considers, in seconds. */
  static final Interval PERIODS = new Interval(0.15, 6);

  /** The time between the postures that the search compares, in seconds. */
  private static final double SAMPLE_INTERVAL = 0.01;

  private static final int MAX_STARTS = 400;

  /** The least mean motion that counts as more than a tremor, in body lengths. */
  private static final double MIN_MOTION = 0.005;

  // These costs are added to a candidate's mismatch, to rank it.
  private static final double COST_PER_PERIOD_DOUBLING = 0.08;
  private static final double COST_OF_NOT_REPEATING = 0.3;
  private static final double COST_PER_RADIAN = 0.1;
  private static final double COST_OF_STANDING = 0.5;
  private static final double COST_OF_JOLT = 0.05;
  private static final double COST_OF_SHIFTED_MISMATCH = 0.3;

  boolean repeats() {
    return mismatch <= MAX_MISMATCH;
  }

  /**
   * Finds the best cycle within some times, by trying every period from up to {@value #MAX_STARTS}
   * starts. Among those whose ends match it prefers one stride to two, a straight one, one that
   * keeps up with the clip's mean speed, one that starts calmly, and one that still matches when
   * shifted in time.
   *
   * @return the cycle, or nothing if the creature holds one pose or the times are too short for any
   *     period
   */
  static Optional<GaitCycle> findBest(TrialClip clip, Interval times) {
    var metric = new PostureMetric(clip);
    var samples =
        IntStream.rangeClosed(0, (int) (times.width() / SAMPLE_INTERVAL + 1e-6))
            .mapToObj(tick -> metric.postureAt(times.low() + tick * SAMPLE_INTERVAL))
            .toList();
    double bodyLength = clip.anatomy().length();
    double travel = metric.travel(samples.get(0), samples.get(samples.size() - 1));
    Posture first = null;
    Posture last = null;
    double meanDistance = 0;
    double lowestCost = Double.POSITIVE_INFINITY;
    for (int start = 0; start < samples.size(); start += 1 + samples.size() / MAX_STARTS) {
      var from = samples.get(start);
      double sum = 0;
      for (int lag = 1;
          start + lag < samples.size() && lag * SAMPLE_INTERVAL <= PERIODS.high();
          lag++) {
        var to = samples.get(start + lag);
        double distance = metric.distance(from, to);
        sum += distance;
        double mean = sum / lag;
        double period = lag * SAMPLE_INTERVAL;
        if (period < PERIODS.low()
            || mean < MIN_MOTION * bodyLength
            || distance / mean >= lowestCost) {
          continue;
        }
        double relativeSpeed = metric.travel(from, to) / period / (travel / times.width());
        double cost =
            distance / mean
                + (distance / mean > MAX_MISMATCH ? COST_OF_NOT_REPEATING : 0)
                + COST_PER_PERIOD_DOUBLING
                    * StrictMath.log(period / PERIODS.low())
                    / StrictMath.log(2)
                + COST_PER_RADIAN * metric.headingChange(from, to).length()
                + COST_OF_STANDING * (travel > bodyLength / 2 ? Math.max(0, 1 - relativeSpeed) : 0)
                + COST_OF_SHIFTED_MISMATCH
                    * Math.min(1, shiftedDistance(metric, samples, start, lag) / mean)
                + COST_OF_JOLT * from.jolt() / mean;
        if (cost < lowestCost) {
          lowestCost = cost;
          first = from;
          last = to;
          meanDistance = mean;
        }
      }
    }
    return first == null || last == null
        ? Optional.empty()
        : Optional.of(refineEnd(metric, first, last, meanDistance, times));
  }

  /**
   * Returns the distance between the postures at a candidate's ends when both are shifted by a
   * third of its period. This tells the true period from a pause, in which any length would match.
   */
  private static double shiftedDistance(
      PostureMetric metric, List<Posture> samples, int start, int lag) {
    int shiftedStart = start + lag + lag / 3 < samples.size() ? start + lag / 3 : start - lag / 3;
    return shiftedStart < 0
        ? Double.POSITIVE_INFINITY
        : metric.distance(samples.get(shiftedStart), samples.get(shiftedStart + lag));
  }

  /** Moves a cycle's end by tenths of the sample interval to where it matches the start best. */
  private static GaitCycle refineEnd(
      PostureMetric metric, Posture first, Posture coarseEnd, double meanDistance, Interval times) {
    var last = coarseEnd;
    for (int tenths = -9; tenths <= 9; tenths++) {
      var other = metric.postureAt(times.clamp(coarseEnd.time() + tenths * SAMPLE_INTERVAL / 10));
      if (metric.distance(first, other) < metric.distance(first, last)) {
        last = other;
      }
    }
    return new GaitCycle(
        new Interval(first.time(), last.time()),
        metric.headingChange(first, last),
        metric.distance(first, last) / meanDistance);
  }
}
