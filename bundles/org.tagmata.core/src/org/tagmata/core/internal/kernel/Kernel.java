package org.tagmata.core.internal.kernel;

/** A compiled formula. The {@link Emitter} writes its subclasses. */
abstract class Kernel {
  /** The bits of a double that rounding to a float drops, and their value at a tie. */
  private static final long DROPPED = (1L << 29) - 1;

  private static final long TIE = 1L << 28;

  /**
   * Runs over all lanes, and returns the formula's result or 0.
   *
   * @param operands the arrays of its tables, and last that of the spills
   */
  abstract float run(Object operands);

  static float sqrt(float value) {
    return (float) Math.sqrt(value);
  }

  static float fma(float a, float b, float c) {
    return VirtualMachine.FUSES ? Math.fma(a, b, c) : fmaInDoubles(a, b, c);
  }

  /**
   * The product of two floats is exact as a double. Rounding the sum twice can only go wrong if the
   * first rounding lands on a tie of the second, or the result is subnormal.
   */
  static float fmaInDoubles(float a, float b, float c) {
    double product = (double) a * b;
    double sum = product + c;
    boolean doubtful =
        (Double.doubleToRawLongBits(sum) & DROPPED) == TIE || Math.abs(sum) < Float.MIN_NORMAL;
    return doubtful && (sum - product != c || sum - c != product) ? Math.fma(a, b, c) : (float) sum;
  }
}
