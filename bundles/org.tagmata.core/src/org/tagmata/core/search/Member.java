package org.tagmata.core.search;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * An individual as a member of one generation's population.
 *
 * @param individual the individual
 * @param notes what the search says about it in this generation, for views and reports. They
 *     understand the keys {@code species}, {@code cell} (of a MAP-Elites grid), {@code front} (its
 *     Pareto front) and {@code novelty}.
 */
public record Member(Individual individual, Map<String, String> notes) {
  /** Creates a member with an unmodifiable copy of the notes, sorted by their keys. */
  public Member {
    notes = notes.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(notes));
  }

  /**
   * Makes a population without notes.
   *
   * @param individuals the individuals
   * @return a member for each individual, in the same order
   */
  public static List<Member> all(List<Individual> individuals) {
    return individuals.stream().map(each -> new Member(each, Map.of())).toList();
  }
}
