package org.tagmata.diagram.internal.edit;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;

/**
 * An entry of a palette.
 *
 * @param name a word of the catalog, a path, or a segment
 * @param scope the segment whose brain a path is for, or empty
 */
public record Tool(Kind kind, String category, String name, String description, String scope) {
  /** What a tool adds. */
  public enum Kind {
    NEURON,
    /** A sensor or an actuator. */
    PATH,
    BRAIN,
    SHAPE,
    JOINT,
    ACTUATOR,
    MUSCLE
  }

  static Stream<Tool> of(Catalog catalog, WordKind words, Kind kind, String category) {
    return catalog.words(words).stream()
        .map(word -> new Tool(kind, category, word.name(), word.description(), ""));
  }

  /** Whether each word of a search is in its name, its category or its description. */
  public boolean matches(String search) {
    String text = (name + " " + category + " " + description).toLowerCase(Locale.ROOT);
    return Arrays.stream(search.toLowerCase(Locale.ROOT).split("\\s+")).allMatch(text::contains);
  }
}
