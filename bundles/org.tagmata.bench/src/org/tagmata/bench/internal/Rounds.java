package org.tagmata.bench.internal;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;

/**
 * Sides that are measured in turn, again and again, so that whatever else the machine does slows
 * them alike. A first round warms the compiler up, and does not count.
 */
final class Rounds {
  /** By side, then by round. */
  private final double[][] values;

  /** Does its work once, and gives what it measured. */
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
        // Each round starts with another side, so that none always pays for the same one's garbage.
        int side = (round + turn) % sides.size();
        values[side][round] = sides.get(side).measure();
      }
    }
    return new Rounds(values);
  }

  /** What the work counts, for each second that any thread of the process spends meanwhile. */
  static Side perCpuSecond(Side work) {
    var system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    return rate(work, system::getProcessCpuTime);
  }

  /** The same for each second on the wall's clock. */
  static Side perSecond(Side work) {
    return rate(work, System::nanoTime);
  }

  double[] of(int side) {
    return values[side].clone();
  }

  /** One side over another, within each round. */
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
