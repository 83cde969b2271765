package org.tagmata.runs.store;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.experiment.ExperimentOverrides;
import org.tagmata.model.Expression;

/**
 * The changes that the command line makes to an experiment, in the form in which a run stores them.
 * A null component leaves that value as the script has it.
 *
 * @param params the new value of each param, as a script would write it
 */
public record RunOverrides(
    Map<String, String> params,
    @Nullable Long seed,
    @Nullable Integer population,
    @Nullable Integer generations,
    @Nullable String engine) {
  public static final RunOverrides NONE = new RunOverrides(Map.of(), null, null, null, null);

  /** Makes an unmodifiable copy of the params, in their order. */
  public RunOverrides {
    params = Collections.unmodifiableMap(new LinkedHashMap<>(params));
  }

  /**
   * Returns the params as text, such as {@code hidden=3 rate=5%}, or an empty string if none is
   * set.
   */
  public String setting() {
    return params.entrySet().stream()
        .map(param -> param.getKey() + "=" + param.getValue())
        .collect(Collectors.joining(" "));
  }

  /**
   * Returns these overrides with the params parsed, as the planner takes them.
   *
   * @throws IllegalArgumentException if a param's text is not a valid value
   */
  public ExperimentOverrides parse() {
    var values = new LinkedHashMap<String, Expression>();
    params.forEach((name, text) -> values.put(name, ScriptLoader.parseExpression(text)));
    return new ExperimentOverrides(values, seed, population, generations, engine, null, null);
  }

  public RunOverrides withSeed(long other) {
    return new RunOverrides(params, other, population, generations, engine);
  }

  public RunOverrides withParam(String param, String value) {
    var more = new LinkedHashMap<>(params);
    more.put(param, value);
    return new RunOverrides(more, seed, population, generations, engine);
  }
}
