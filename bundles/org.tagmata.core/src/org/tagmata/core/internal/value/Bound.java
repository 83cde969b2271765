package org.tagmata.core.internal.value;

import java.util.Map;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.internal.check.Malformed;

/**
 * A call with its arguments checked, some of which may depend on genes.
 *
 * @param fixed the arguments that do not
 * @param varying those that do, in a fixed order
 */
public record Bound(Arguments fixed, Map<String, Value> varying) {
  /** A word with its defaults. */
  public static Bound of(Word word) {
    return new Bound(Arguments.of(word), Map.of());
  }

  /**
   * The arguments for these values of the genes.
   *
   * @throws Malformed if one leaves its range
   */
  public Arguments at(double[] genes) {
    var arguments = fixed;
    for (var entry : varying.entrySet()) {
      arguments = arguments.with(entry.getKey(), entry.getValue().at(genes));
    }
    return arguments;
  }

  /** Whether a parameter was given or has a default. */
  public boolean has(String parameter) {
    return varying.containsKey(parameter) || fixed.has(parameter);
  }

  /** The word's name. */
  public String name() {
    return fixed.word().name();
  }
}
