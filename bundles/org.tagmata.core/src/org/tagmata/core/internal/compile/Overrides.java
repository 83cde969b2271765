package org.tagmata.core.internal.compile;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.search.Genotype;
import org.tagmata.model.Expression;

/**
 * What a command changes in an experiment; null leaves it as written.
 *
 * @param params new values for its params, or else for its creatures'
 * @param population replaces that parameter of every stage's search
 * @param generations replaces every stage's budget
 * @param engine replaces the engine, and keeps the step
 * @param step in seconds; phases keep their length in seconds
 * @param creature takes the place of the experiment's own, which is then not looked for
 * @param recorded null unless these are the scripts of a stored run, which must load as they did
 *     when it began; then, those of the params that its creatures were grown with
 */
public record Overrides(
    Map<String, Expression> params,
    @Nullable Long seed,
    @Nullable Integer population,
    @Nullable Integer generations,
    @Nullable String engine,
    @Nullable Double step,
    @Nullable Genotype creature,
    @Nullable Set<String> recorded) {
  public static final Overrides NONE = new Overrides(Map.of(), null, null, null, null, null, null);

  /** Makes those of a script that is no run's. */
  public Overrides(
      Map<String, Expression> params,
      @Nullable Long seed,
      @Nullable Integer population,
      @Nullable Integer generations,
      @Nullable String engine,
      @Nullable Double step,
      @Nullable Genotype creature) {
    this(params, seed, population, generations, engine, step, creature, null);
  }

  /** Returns these for the scripts of a run, whose creatures were grown with the named params. */
  public Overrides ofRun(Set<String> grownWith) {
    return new Overrides(params, seed, population, generations, engine, step, creature, grownWith);
  }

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
