package org.tagmata.experiment;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.search.Genotype;
import org.tagmata.model.Expression;

/**
 * What a command's options change in an experiment. A null component leaves the experiment as it is
 * written.
 *
 * @param params new values for the experiment's params, or else for those of its creatures
 * @param population replaces that parameter of every stage's search
 * @param generations replaces every stage's budget
 * @param engine replaces the engine, and keeps the step
 * @param step the physics step in seconds; the trial's phases keep their length in seconds
 * @param creature is substituted for the experiment's own creature, which is then not looked for
 * @param recordedParams for a stored run, the names of the params that its creatures were grown
 *     with; otherwise null. A stored run's scripts must load as they did when it began, so they are
 *     checked less strictly.
 */
public record ExperimentOverrides(
    Map<String, Expression> params,
    @Nullable Long seed,
    @Nullable Integer population,
    @Nullable Integer generations,
    @Nullable String engine,
    @Nullable Double step,
    @Nullable Genotype creature,
    @Nullable Set<String> recordedParams) {
  /** The overrides that change nothing. */
  public static final ExperimentOverrides NONE =
      new ExperimentOverrides(Map.of(), null, null, null, null, null, null);

  /** Creates overrides for a script that does not belong to a stored run. */
  public ExperimentOverrides(
      Map<String, Expression> params,
      @Nullable Long seed,
      @Nullable Integer population,
      @Nullable Integer generations,
      @Nullable String engine,
      @Nullable Double step,
      @Nullable Genotype creature) {
    this(params, seed, population, generations, engine, step, creature, null);
  }

  /** Returns overrides that only substitute a creature for the experiment's own. */
  public static ExperimentOverrides substituting(Genotype creature) {
    return new ExperimentOverrides(Map.of(), null, null, null, null, null, creature);
  }

  /**
   * Returns these overrides for the scripts of a stored run, whose creatures were grown with the
   * named params.
   */
  public ExperimentOverrides forStoredRun(Set<String> grownWith) {
    return new ExperimentOverrides(
        params, seed, population, generations, engine, step, creature, grownWith);
  }

  /**
   * Returns the arguments with one value replaced.
   *
   * @throws RefusedException if the parameter does not allow the value
   */
  public static Arguments replaceArgument(Arguments arguments, String name, double value) {
    var parameter = arguments.word().parameter(name).orElseThrow();
    if (!parameter.range().contains(value) || (parameter.positive() && value <= 0)) {
      throw new RefusedException(
          "the %s of %s must be %s, not %s"
              .formatted(
                  name, arguments.word().name(), parameter.rangeText(), parameter.text(value)));
    }
    return arguments.with(name, value);
  }

  /**
   * Signals an override that does not fit the experiment. The mistake is in the command, not in the
   * script.
   */
  public static final class RefusedException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** Creates the exception with a message for the user. */
    public RefusedException(String message) {
      super(message);
    }
  }
}
