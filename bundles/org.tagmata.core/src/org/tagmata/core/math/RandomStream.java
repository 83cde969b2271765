package org.tagmata.core.math;

/**
 * Random numbers that depend only on a list of keys, such as seed, generation and index.
 *
 * <p>This is SplitMix64 (Steele, Lea and Flood, 2014). The JDK's generators are not used, because
 * their bounded and Gaussian draws may change between releases. One stream serves one thread.
 */
public final class RandomStream {
  private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

  private long state;

  private RandomStream(long state) {
    this.state = state;
  }

  /** The stream of these keys. Other keys, or another order, give an unrelated one. */
  public static RandomStream of(long... keys) {
    long state = 0;
    for (long key : keys) {
      state = mix(state + GOLDEN_GAMMA) ^ key;
    }
    return new RandomStream(mix(state));
  }

  public long nextLong() {
    state += GOLDEN_GAMMA;
    return mix(state);
  }

  /** Uniform from 0, included, to 1. */
  public double nextDouble() {
    return (nextLong() >>> 11) * 0x1.0p-53;
  }

  /** Uniform from low, included, to high. */
  public double between(double low, double high) {
    return low + (high - low) * nextDouble();
  }

  /** Uniform from 0 to one less than the bound. */
  public int nextInt(int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("the bound must be positive, not " + bound);
    }
    return (int) ((nextLong() >>> 1) % bound);
  }

  /** True with the given probability. */
  public boolean chance(double probability) {
    return nextDouble() < probability;
  }

  /** Normal with mean 0 and deviation 1, by Marsaglia's polar method. */
  public double nextGaussian() {
    while (true) {
      double u = between(-1, 1);
      double v = between(-1, 1);
      double square = u * u + v * v;
      if (square > 0 && square < 1) {
        return u * Math.sqrt(-2 * StrictMath.log(square) / square);
      }
    }
  }

  private static long mix(long value) {
    long z = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }
}
