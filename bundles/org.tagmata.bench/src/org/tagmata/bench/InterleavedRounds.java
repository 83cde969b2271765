package org.tagmata.bench;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;

/**
 * The measurements of several contenders, taken in turn over several rounds, so that other load on
 * the machine slows them all alike. An extra first round warms up the JIT compiler and is
 * discarded.
 */
final class InterleavedRounds {
  /** The measurements, indexed by contender and then by round. */
  private final double[][] values;

  /**
   * One of the things being compared. Each call does its work once and returns what it measured.
   */
  interface Contender {
    double measure() throws IOException;
  }

  private InterleavedRounds(double[][] values) {
    this.values = values;
  }

  static InterleavedRounds of(int count, List<Contender> contenders) throws IOException {
    for (var contender : contenders) {
      contender.measure();
    }
    double[][] values = new double[contenders.size()][count];
    for (int round = 0; round < count; round++) {
      for (int turn = 0; turn < contenders.size(); turn++) {
        // Each round starts with a different contender, so that none always pays for collecting the
        // same contender's garbage.
        int contender = (round + turn) % contenders.size();
        values[contender][round] = contenders.get(contender).measure();
      }
    }
    return new InterleavedRounds(values);
  }

  /**
   * Turns a contender that returns a count into one that returns the count per second of CPU time,
   * summed over all threads of the process.
   */
  static Contender perCpuSecond(Contender work) {
    var system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    return rate(work, system::getProcessCpuTime);
  }

  /**
   * Returns a measurement of what the work counts for each second of the calling thread's processor
   * time, which leaves out the JIT compiler.
   */
  static Contender perThreadSecond(Contender work) {
    return rate(work, ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime);
  }

  /**
   * Turns a contender that returns a count into one that returns the count per second of wall-clock
   * time.
   */
  static Contender perSecond(Contender work) {
    return rate(work, System::nanoTime);
  }

  double[] of(int contender) {
    return values[contender].clone();
  }

  /** Returns, for each round, one contender's measurement divided by another's. */
  double[] ratio(int contender, int base) {
    double[] ratios = new double[values[contender].length];
    Arrays.setAll(ratios, round -> values[contender][round] / values[base][round]);
    return ratios;
  }

  private static Contender rate(Contender work, LongSupplier nanos) {
    return () -> {
      long before = nanos.getAsLong();
      double count = work.measure();
      return count * 1e9 / (double) (nanos.getAsLong() - before);
    };
  }
}
