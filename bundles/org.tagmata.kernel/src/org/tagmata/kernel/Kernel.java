package org.tagmata.kernel;

/**
 * A {@link Formula} compiled to bytecode. {@link KernelEmitter} generates the subclasses, whose
 * code calls {@code sqrt} and {@code fma} of this class by name.
 */
abstract class Kernel extends KernelCall {
  /**
   * The bits of a double that rounding to a float drops. {@code TIE} is their value halfway between
   * two floats.
   */
  private static final long DROPPED_BITS = (1L << 29) - 1;

  private static final long TIE = 1L << 28;

  /**
   * Returns a new instance of this kernel that works on the given arrays.
   *
   * @param operands the arrays of the formula's tables, followed by the array for spilled values
   */
  abstract Kernel bind(Object[] operands);

  /** Returns the square root. Only generated code calls this. */
  static float sqrt(float value) {
    return (float) Math.sqrt(value);
  }

  /** Returns a times b plus c, rounded once. Only generated code calls this. */
  static float fma(float a, float b, float c) {
    return JvmCapabilities.HAS_FMA ? Math.fma(a, b, c) : fmaInDoubles(a, b, c);
  }

  /**
   * Computes a fused multiply-add without the processor's instruction. The product of two floats is
   * exact as a double. Rounding the sum twice can only go wrong if the first rounding lands on a
   * tie of the second, or if the result is subnormal; only those cases take the slow {@link
   * Math#fma}.
   */
  static float fmaInDoubles(float a, float b, float c) {
    double product = (double) a * b;
    double sum = product + c;
    boolean mayRoundTwice =
        (Double.doubleToRawLongBits(sum) & DROPPED_BITS) == TIE || Math.abs(sum) < Float.MIN_NORMAL;
    return mayRoundTwice && (sum - product != c || sum - c != product)
        ? Math.fma(a, b, c)
        : (float) sum;
  }
}
