package org.tagmata.core.internal.compile;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.search.Genotype;
import org.tagmata.model.Expression;

/**
 * What a command changes in an experiment; null leaves it as written.
 *
 * @param params new values for its params
 * @param population replaces that parameter of every stage's search
 * @param generations replaces every stage's budget
 * @param engine replaces the engine, and keeps the step
 * @param step in seconds; phases keep their length in seconds
 * @param creature takes the place of the experiment's own, which is then not looked for
 */
public record Overrides(
    Map<String, Expression> params,
    @Nullable Long seed,
    @Nullable Integer population,
    @Nullable Integer generations,
    @Nullable String engine,
    @Nullable Double step,
    @Nullable Genotype creature) {
  public static final Overrides NONE = new Overrides(Map.of(), null, null, null, null, null, null);

  /** Replaces one argument, if its parameter allows the value. */
  static Arguments replace(Arguments arguments, String name, double value) {
    var parameter = arguments.word().parameter(name).orElseThrow();
    if (!parameter.range().contains(value) || (parameter.positive() && value <= 0)) {
      throw new Refused(
          "the %s of %s must be %s, not %s"
              .formatted(
                  name, arguments.word().name(), parameter.rangeText(), parameter.text(value)));
    }
    return arguments.with(name, value);
  }

  /** An override that does not fit the experiment: a fault of the call, not of the script. */
  public static final class Refused extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    Refused(String message) {
      super(message);
    }
  }
}
