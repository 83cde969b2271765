package org.tagmata.core.math;

/**
 * A stream of pseudorandom numbers that depends only on a list of keys, such as a run's seed, a
 * generation and an index. Any code that can affect a result must draw from such a stream.
 *
 * <p>The algorithm is SplitMix64 (Steele, Lea and Flood, 2014). The JDK's generators are not used,
 * because their bounded and Gaussian draws may change between releases. A stream is not
 * thread-safe.
 */
public final class RandomStream {
  private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

  private long state;

  private RandomStream(long state) {
    this.state = state;
  }

  /**
   * Creates the stream for a list of keys. Other keys, or the same keys in another order, give an
   * unrelated stream.
   *
   * @param keys the keys
   * @return a new stream, which gives the same numbers on every machine
   */
  public static RandomStream of(long... keys) {
    long state = 0;
    for (long key : keys) {
      state = mix(state + GOLDEN_GAMMA) ^ key;
    }
    return new RandomStream(mix(state));
  }

  /** {@return the next 64 random bits} */
  public long nextLong() {
    state += GOLDEN_GAMMA;
    return mix(state);
  }

  /** {@return a uniform random number that is at least 0 and less than 1} */
  public double nextDouble() {
    return (nextLong() >>> 11) * 0x1.0p-53;
  }

  /**
   * Draws a uniform random number from a range.
   *
   * @param low the lower end, which is included
   * @param high the upper end
   * @return the number
   */
  public double between(double low, double high) {
    return low + (high - low) * nextDouble();
  }

  /**
   * Draws a uniform random integer.
   *
   * @param bound the number of possible values
   * @return an integer that is at least 0 and less than the bound
   * @throws IllegalArgumentException if the bound is not positive
   */
  public int nextInt(int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("the bound must be positive, not " + bound);
    }
    return (int) ((nextLong() >>> 1) % bound);
  }

  /**
   * Draws a random yes or no.
   *
   * @param probability the probability of true, from 0 to 1
   * @return true with that probability
   */
  public boolean chance(double probability) {
    return nextDouble() < probability;
  }

  /**
   * Draws a normally distributed number, by Marsaglia's polar method.
   *
   * @return a number from the distribution with mean 0 and standard deviation 1
   */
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
