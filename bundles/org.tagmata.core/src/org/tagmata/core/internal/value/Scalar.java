package org.tagmata.core.internal.value;

import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import org.tagmata.model.value.Dimension;

/**
 * A compiled number in SI units: a function of a creature's genes, or of a trial's measures.
 *
 * @param terms how much work it is to evaluate; 0 for a constant
 */
public record Scalar(ToDoubleFunction<double[]> function, Dimension dimension, int terms) {
  private static final double[] NO_VARIABLES = {};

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
    if (isConstant() && right.isConstant()) {
      return constant(operator.applyAsDouble(value(), right.value()), result);
    }
    return new Scalar(
        variables -> operator.applyAsDouble(at(variables), right.at(variables)),
        result,
        terms + right.terms + 1);
  }
}
