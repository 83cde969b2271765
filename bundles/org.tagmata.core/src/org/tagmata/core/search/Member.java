package org.tagmata.core.search;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * An individual's place in one generation's population.
 *
 * @param notes what the search says of it in this generation, for views and reports: its {@code
 *     species}, its {@code cell} of a map, its {@code front} or its {@code novelty}
 */
public record Member(Individual individual, Map<String, String> notes) {
  /** Copies the notes, in the order of their names. */
  public Member {
    notes = notes.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(notes));
  }

  /** A population without notes. */
  public static List<Member> all(List<Individual> individuals) {
    return individuals.stream().map(each -> new Member(each, Map.of())).toList();
  }
}
