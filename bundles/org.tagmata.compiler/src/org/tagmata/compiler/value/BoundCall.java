package org.tagmata.compiler.value;

import java.util.Map;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.failure.MalformedGenotypeException;

/**
 * A call of a word whose arguments have been checked and compiled. Some of them may depend on
 * genes.
 *
 * @param fixed the arguments that do not depend on genes
 * @param varying the arguments that depend on genes, by name and in a stable order
 */
public record BoundCall(Arguments fixed, Map<String, CompiledArgument> varying) {
  /** Returns a call of the word with all its default arguments. */
  public static BoundCall withDefaults(Word word) {
    return new BoundCall(Arguments.of(word), Map.of());
  }

  /**
   * Returns all arguments for the given values of the genes.
   *
   * @throws MalformedGenotypeException if an argument leaves its parameter's range
   */
  public Arguments evaluate(double[] genes) {
    var arguments = fixed;
    for (var entry : varying.entrySet()) {
      arguments = arguments.with(entry.getKey(), entry.getValue().evaluate(genes));
    }
    return arguments;
  }

  /** Returns whether a parameter was given or has a default. */
  public boolean has(String parameter) {
    return varying.containsKey(parameter) || fixed.has(parameter);
  }

  /** Returns the name of the word that is called. */
  public String name() {
    return fixed.word().name();
  }
}
