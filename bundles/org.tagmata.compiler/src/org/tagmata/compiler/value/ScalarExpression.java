package org.tagmata.compiler.value;

import java.util.function.BiFunction;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.tagmata.model.value.Dimension;

/**
 * A compiled arithmetic expression in SI units. Its variables are either a creature's genes or a
 * trial's measures.
 *
 * @param function computes the value from the variables
 * @param terms the number of operations and variables in it, which is 0 for a constant
 * @param explainNonFinite names the operation that gave infinity or NaN, for variables at which the
 *     value is not finite
 */
public record ScalarExpression(
    ToDoubleFunction<double[]> function,
    Dimension dimension,
    int terms,
    Function<double[], String> explainNonFinite) {
  private static final double[] NO_VARIABLES = {};

  /** Creates a leaf expression, which holds no operation that could fail. */
  ScalarExpression(ToDoubleFunction<double[]> function, Dimension dimension, int terms) {
    this(function, dimension, terms, variables -> "a number is too large");
  }

  /** Returns the expression for a constant in SI units. */
  static ScalarExpression constant(double value, Dimension dimension) {
    return new ScalarExpression(variables -> value, dimension, 0);
  }

  /** Returns the expression that reads the variable at an index, as a number without a unit. */
  public static ScalarExpression variable(int index) {
    return new ScalarExpression(variables -> variables[index], Dimension.PLAIN, 1);
  }

  /** Returns whether the value depends on no variable. */
  public boolean isConstant() {
    return terms == 0;
  }

  /** Returns the value in SI units for the given genes or measures. */
  public double evaluate(double[] variables) {
    return function.applyAsDouble(variables);
  }

  /** Returns the value of this expression, which must be constant. */
  public double value() {
    return evaluate(NO_VARIABLES);
  }

  ScalarExpression combine(
      ScalarExpression right, Dimension result, DoubleBinaryOperator operator) {
    return combine(right, result, operator, (a, b) -> "a number is too large");
  }

  /**
   * Returns the result of a binary operation on this expression and another. Constants are folded.
   *
   * @param result the dimension of the result
   * @param explainUndefined gives the message for finite operands whose result is not finite
   */
  ScalarExpression combine(
      ScalarExpression right,
      Dimension result,
      DoubleBinaryOperator operator,
      BiFunction<Double, Double, String> explainUndefined) {
    Function<double[], String> cause =
        variables -> {
          double a = evaluate(variables);
          double b = right.evaluate(variables);
          if (!Double.isFinite(a)) {
            return explainNonFinite.apply(variables);
          }
          return Double.isFinite(b)
              ? explainUndefined.apply(a, b)
              : right.explainNonFinite.apply(variables);
        };
    if (isConstant() && right.isConstant()) {
      double value = operator.applyAsDouble(value(), right.value());
      return new ScalarExpression(variables -> value, result, 0, cause);
    }
    return new ScalarExpression(
        variables -> operator.applyAsDouble(evaluate(variables), right.evaluate(variables)),
        result,
        terms + right.terms + 1,
        cause);
  }
}
