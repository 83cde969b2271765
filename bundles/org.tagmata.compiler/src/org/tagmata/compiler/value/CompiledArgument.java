package org.tagmata.compiler.value;

import java.util.List;
import java.util.function.Function;

/**
 * One compiled argument of any type, as a function of a creature's genes.
 *
 * @param constant whether the value is the same for all genes
 */
public record CompiledArgument(Function<double[], Object> function, boolean constant) {
  static CompiledArgument of(Object value) {
    return new CompiledArgument(genes -> value, true);
  }

  /**
   * Returns an argument, such as a vector or a list, that is combined from the values of its
   * elements.
   */
  static CompiledArgument of(
      List<CompiledArgument> elements, Function<List<Object>, Object> combine) {
    return new CompiledArgument(
        genes -> combine.apply(elements.stream().map(element -> element.evaluate(genes)).toList()),
        elements.stream().allMatch(CompiledArgument::constant));
  }

  Object evaluate(double[] genes) {
    return function.apply(genes);
  }
}
