package org.tagmata.core.internal.value;

import java.util.List;
import java.util.function.Function;

/**
 * One compiled argument of any type, as a function of a creature's genes.
 * @param constant whether the value is the same for all genes
 */
public record Value(Function<double[], Object> function, boolean constant) {
  static Value of(Object value) {
    return new Value(genes -> value, true);
  }

  /**
   * Returns an argument, such as a vector or a list, that is combined from the values of its elements.
   */
  static Value of(List<Value> pieces, Function<List<Object>, Object> maker) {
    return new Value(
        genes -> maker.apply(pieces.stream().map(piece -> piece.at(genes)).toList()),
        pieces.stream().allMatch(Value::constant));
  }

  Object at(double[] genes) {
    return function.apply(genes);
  }
}
