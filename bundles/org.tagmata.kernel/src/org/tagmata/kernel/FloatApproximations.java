package org.tagmata.kernel;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Approximates the functions of {@link StrictMath} in floats, using only operations that every
 * processor rounds alike. Each function reduces its argument's range and then sums a short series,
 * and is accurate to a few parts in a million.
 */
final class FloatApproximations {
  /**
   * A float of this size has no bits for a fraction, so adding and subtracting it rounds to a whole
   * number.
   */
  private static final double ROUNDING_SHIFT = 0x1.8p23;

  private FloatApproximations() {}

  /**
   * Returns the expression that replaces an operation in floats, or null if the operation needs no
   * approximation.
   */
  static @Nullable Num of(FormulaOp op, List<Num> inputs) {
    var x = inputs.get(0);
    return switch (op) {
      case MIN -> inputs.get(1).below(x).select(inputs.get(1), x);
      case MAX -> x.below(inputs.get(1)).select(inputs.get(1), x);
      case RINT -> x.plus(ROUNDING_SHIFT).minus(ROUNDING_SHIFT);
      case FLOOR -> x.rint().minus(x.below(x.rint()).toNumber());
      case SIGNUM -> x.above(0).select(Num.ONE, x.below(0).select(Num.of(-1), x));
      case SIN -> sine(x, 0);
      case COS -> sine(x, 0.5);
      case ASIN -> x.atan2(Num.ONE.minus(x).times(Num.ONE.plus(x)).sqrt());
      case ATAN -> x.atan2(Num.ONE);
      case ATAN2 -> arctangent(x, inputs.get(1));
      case EXP -> exponential(x);
      case LOG -> logarithm(x);
      default -> null;
    };
  }

  /** Returns the sine of an angle plus a shift in half turns, by Taylor's series about 0. */
  private static Num sine(Num angle, double shift) {
    var halfTurns = angle.times(1 / Math.PI).plus(shift);
    var reduced = halfTurns.minus(halfTurns.times(0.5).rint().times(2));
    // The sine is symmetric about a quarter turn.
    var folded = reduced.min(Num.ONE.minus(reduced)).max(Num.of(-1).minus(reduced));
    var coefficients = new double[6];
    coefficients[0] = Math.PI;
    for (int i = 1; i < coefficients.length; i++) {
      coefficients[i] = -coefficients[i - 1] * Math.PI * Math.PI / (2 * i * (2 * i + 1));
    }
    return folded.times(polynomial(folded.square(), coefficients));
  }

  /**
   * Returns atan2(y, x). The angle is first reduced to at most 22.5°, where Gregory's series
   * converges quickly.
   */
  private static Num arctangent(Num y, Num x) {
    var steep = x.abs().below(y.abs());
    var small = steep.select(x.abs(), y.abs());
    var large = steep.select(y.abs(), x.abs());
    var beyondSixteenthTurn = small.above(large.times(Math.sqrt(2) - 1));
    var tangent =
        beyondSixteenthTurn
            .select(small.minus(large), small)
            .over(beyondSixteenthTurn.select(small.plus(large), large).max(Float.MIN_NORMAL));
    var series = polynomial(tangent.square(), 1, -1. / 3, 1. / 5, -1. / 7, 1. / 9, -1. / 11);
    var angle = beyondSixteenthTurn.keep(Num.of(Math.PI / 4)).plus(series.times(tangent));
    angle = steep.select(Num.of(Math.PI / 2).minus(angle), angle);
    angle = x.below(0).select(Num.of(Math.PI).minus(angle), angle);
    return y.below(0).select(angle.negate(), angle);
  }

  /**
   * Returns the exponential. It sums the series at a 32nd of the argument, and squares the result
   * five times.
   */
  private static Num exponential(Num x) {
    var coefficients = new double[10];
    coefficients[0] = 1;
    for (int i = 1; i < coefficients.length; i++) {
      coefficients[i] = coefficients[i - 1] / i;
    }
    var power = polynomial(x.clamp(-80, 80).times(1.0 / 32), coefficients);
    for (int i = 0; i < 5; i++) {
      power = power.square();
    }
    return power;
  }

  /**
   * Returns the natural logarithm. It scales the argument to near 1 by powers of two, and sums the
   * series of artanh there.
   */
  private static Num logarithm(Num x) {
    var small = x.below(1);
    var scaled = small.select(x.reciprocal(), x).min(Float.MAX_VALUE);
    var exponent = Num.of(0.5);
    for (int bits = 64; bits >= 1; bits /= 2) {
      var fits = scaled.below(Math.scalb(1.0, bits));
      scaled = fits.select(scaled, scaled.times(Math.scalb(1.0, -bits)));
      exponent = fits.select(exponent, exponent.plus(bits));
    }
    var ratio = scaled.minus(Math.sqrt(2)).over(scaled.plus(Math.sqrt(2)));
    var size =
        exponent
            .times(StrictMath.log(2))
            .plus(ratio.times(polynomial(ratio.square(), 2, 2. / 3, 2. / 5, 2. / 7)));
    return x.equalTo(0).select(Num.of(Double.NEGATIVE_INFINITY), small.select(size.negate(), size));
  }

  /** Evaluates a polynomial by Horner's rule. The constant coefficient comes first. */
  private static Num polynomial(Num x, double... coefficients) {
    var sum = Num.ZERO;
    for (int i = coefficients.length - 1; i >= 0; i--) {
      sum = sum.times(x).plus(coefficients[i]);
    }
    return sum;
  }
}
