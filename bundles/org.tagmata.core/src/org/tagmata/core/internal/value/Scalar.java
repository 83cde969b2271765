package org.tagmata.core.internal.value;

import java.util.function.BiFunction;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.tagmata.model.value.Dimension;

/**
 * A compiled number in SI units: a function of a creature's genes, or of a trial's measures.
 *
 * @param terms how much work it is to evaluate; 0 for a constant
 * @param fault names the operation that made it infinite or no number, for variables at which it is
 */
public record Scalar(
    ToDoubleFunction<double[]> function,
    Dimension dimension,
    int terms,
    Function<double[], String> fault) {
  private static final double[] NO_VARIABLES = {};

  /** Makes one that no operation has gone into. */
  Scalar(ToDoubleFunction<double[]> function, Dimension dimension, int terms) {
    this(function, dimension, terms, variables -> "a number is too large");
  }

  public static Scalar constant(double value, Dimension dimension) {
    return new Scalar(variables -> value, dimension, 0);
  }

  /** A plain number that is one of the variables. */
  public static Scalar variable(int index) {
    return new Scalar(variables -> variables[index], Dimension.PLAIN, 1);
  }

  public boolean isConstant() {
    return terms == 0;
  }

  public double at(double[] variables) {
    return function.applyAsDouble(variables);
  }

  /** The value of a constant. */
  public double value() {
    return at(NO_VARIABLES);
  }

  Scalar combine(Scalar right, Dimension result, DoubleBinaryOperator operator) {
    return combine(right, result, operator, (a, b) -> "a number is too large");
  }

  /**
   * Combines two by an operation, with what to say of finite operands for which it has no value.
   */
  Scalar combine(
      Scalar right,
      Dimension result,
      DoubleBinaryOperator operator,
      BiFunction<Double, Double, String> undefined) {
    Function<double[], String> cause =
        variables -> {
          double a = at(variables);
          double b = right.at(variables);
          if (!Double.isFinite(a)) {
            return fault.apply(variables);
          }
          return Double.isFinite(b) ? undefined.apply(a, b) : right.fault.apply(variables);
        };
    if (isConstant() && right.isConstant()) {
      double value = operator.applyAsDouble(value(), right.value());
      return new Scalar(variables -> value, result, 0, cause);
    }
    return new Scalar(
        variables -> operator.applyAsDouble(at(variables), right.at(variables)),
        result,
        terms + right.terms + 1,
        cause);
  }
}
