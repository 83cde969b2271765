package org.tagmata.diagram.edit;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;

/**
 * An entry of a diagram's palette, which adds something to the script when it is dropped on the
 * canvas.
 *
 * @param name a word of the catalog, a path, or the name of a segment
 * @param scope the segment whose brain the tool adds to, or empty for the central brain
 */
public record PaletteTool(
    Kind kind, String category, String name, String description, String scope) {
  /** The kind of thing that a tool adds. */
  public enum Kind {
    NEURON,
    /** A sensor or an actuator, which a brain names by its path. */
    PATH,
    /** An empty brain for a segment. */
    BRAIN,
    SHAPE,
    JOINT,
    ACTUATOR,
    MUSCLE
  }

  static Stream<PaletteTool> forWords(
      Catalog catalog, WordKind wordKind, Kind kind, String category) {
    return catalog.words(wordKind).stream()
        .map(word -> new PaletteTool(kind, category, word.name(), word.description(), ""));
  }

  /** Returns whether each word of a search occurs in the tool's name, category or description. */
  public boolean matches(String search) {
    String text = (name + " " + category + " " + description).toLowerCase(Locale.ROOT);
    return Arrays.stream(search.toLowerCase(Locale.ROOT).split("\\s+")).allMatch(text::contains);
  }
}
