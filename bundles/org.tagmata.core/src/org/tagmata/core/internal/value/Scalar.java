package org.tagmata.core.internal.value;

import java.util.function.BiFunction;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.tagmata.model.value.Dimension;

/**
 * A compiled arithmetic expression in SI units. Its variables are either a creature's genes or a trial's measures.
 * @param function computes the value from the variables
 * @param terms the number of operations and variables in it, which is 0 for a constant
 * @param explainNonFinite names the operation that gave infinity or NaN, for variables at which the value is not finite
 */
public record Scalar(
    ToDoubleFunction<double[]> function,
    Dimension dimension,
    int terms,
    Function<double[], String> fault) {
  private static final double[] NO_VARIABLES = {};

  /**
   * Creates a leaf expression, which holds no operation that could fail.
   */
  Scalar(ToDoubleFunction<double[]> function, Dimension dimension, int terms) {
    this(function, dimension, terms, variables -> "a number is too large");
  }

  public static Scalar constant(double value, Dimension dimension) {
    return new Scalar(variables -> value, dimension, 0);
  }

  /**
   * Returns the expression that reads the variable at an index, as a number without a unit.
   */
  public static Scalar variable(int index) {
    return new Scalar(variables -> variables[index], Dimension.PLAIN, 1);
  }

  public boolean isConstant() {
    return terms == 0;
  }

  public double at(double[] variables) {
    return function.applyAsDouble(variables);
  }

  /**
   * Returns the value of this expression, which must be constant.
   */
  public double value() {
    return at(NO_VARIABLES);
  }

  Scalar combine(Scalar right, Dimension result, DoubleBinaryOperator operator) {
    return combine(right, result, operator, (a, b) -> "a number is too large");
  }

  /**
   * Returns the result of a binary operation on this expression and another. Constants are folded.
   * @param result the dimension of the result
   * @param explainUndefined gives the message for finite operands whose result is not finite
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
