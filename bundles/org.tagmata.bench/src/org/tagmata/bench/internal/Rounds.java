package org.tagmata.bench.internal;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;

/**
 * The measurements of several contenders, taken in turn over several rounds, so that other load on the machine slows them all alike. An extra first round warms up the JIT compiler and is discarded.
 */
final class Rounds {
  /**
   * The measurements, indexed by contender and then by round.
   */
  private final double[][] values;

  /**
   * One of the things being compared. Each call does its work once and returns what it measured.
   */
  interface Side {
    double measure() throws IOException;
  }

  private Rounds(double[][] values) {
    this.values = values;
  }

  static Rounds of(int count, List<Side> sides) throws IOException {
    for (var side : sides) {
      side.measure();
    }
    double[][] values = new double[sides.size()][count];
    for (int round = 0; round < count; round++) {
      for (int turn = 0; turn < sides.size(); turn++) {
        // Each round starts with a different contender, so that none always pays for collecting the
        // same contender's garbage.
        int side = (round + turn) % sides.size();
        values[side][round] = sides.get(side).measure();
      }
    }
    return new Rounds(values);
  }

  /**
   * Turns a contender that returns a count into one that returns the count per second of CPU time, summed over all threads of the process.
   */
  static Side perCpuSecond(Side work) {
    var system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    return rate(work, system::getProcessCpuTime);
  }

  /**
   * Turns a contender that returns a count into one that returns the count per second of wall-clock time.
   */
  static Side perSecond(Side work) {
    return rate(work, System::nanoTime);
  }

  double[] of(int side) {
    return values[side].clone();
  }

  /**
   * Returns, for each round, one contender's measurement divided by another's.
   */
  double[] ratio(int side, int base) {
    double[] ratios = new double[values[side].length];
    Arrays.setAll(ratios, round -> values[side][round] / values[base][round]);
    return ratios;
  }

  private static Side rate(Side work, LongSupplier nanos) {
    return () -> {
      long before = nanos.getAsLong();
      double count = work.measure();
      return count * 1e9 / (double) (nanos.getAsLong() - before);
    };
  }
}
