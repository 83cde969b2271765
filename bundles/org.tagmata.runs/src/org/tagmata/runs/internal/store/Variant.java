package org.tagmata.runs.internal.store;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.compile.Overrides;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.model.Expression;

/**
 * The changes that the command line makes to an experiment, in the form in which a run stores them. A null component leaves that value as the script has it.
 * @param params the new value of each param, as a script would write it
 */
public record Variant(
    Map<String, String> params,
    @Nullable Long seed,
    @Nullable Integer population,
    @Nullable Integer generations,
    @Nullable String engine) {
  public static final Variant NONE = new Variant(Map.of(), null, null, null, null);

  /**
   * Makes an unmodifiable copy of the params, in their order.
   */
  public Variant {
    params = Collections.unmodifiableMap(new LinkedHashMap<>(params));
  }

  /**
   * Returns the params as text, such as {@code hidden=3 rate=5%}, or an empty string if none is set.
   */
  public String setting() {
    return params.entrySet().stream()
        .map(param -> param.getKey() + "=" + param.getValue())
        .collect(Collectors.joining(" "));
  }

  /**
   * Returns these overrides with the params parsed, as the planner takes them.
   * @throws IllegalArgumentException if a param's text is not a valid value
   */
  public Overrides overrides() {
    var values = new LinkedHashMap<String, Expression>();
    params.forEach((name, text) -> values.put(name, Scripts.expression(text)));
    return new Overrides(values, seed, population, generations, engine, null, null);
  }

  public Variant withSeed(long other) {
    return new Variant(params, other, population, generations, engine);
  }

  public Variant with(String param, String value) {
    var more = new LinkedHashMap<>(params);
    more.put(param, value);
    return new Variant(more, seed, population, generations, engine);
  }
}
