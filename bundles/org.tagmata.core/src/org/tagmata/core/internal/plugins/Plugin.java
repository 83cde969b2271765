package org.tagmata.core.internal.plugins;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.tagmata.core.catalog.Word;

/**
 * A plug-in from outside the product, as it was found.
 *
 * @param identity named after the file, if that is no plug-in
 * @param bundle null if it could not be loaded
 * @param words those of its words that are in the catalog
 * @param faults why it, or a word of it, is left out; a clause each
 */
public record Plugin(
    Source source,
    Identity identity,
    @Nullable Bundle bundle,
    List<Word> words,
    List<String> faults) {

  /** Copies the lists. */
  public Plugin {
    words = List.copyOf(words);
    faults = List.copyOf(faults);
  }

  public String name() {
    return identity.name();
  }

  /** Such as "measure sway, terrain dunes". */
  public String adds() {
    return words.isEmpty()
        ? "no words"
        : words.stream()
            .map(word -> word.kind().label() + " " + word.name())
            .collect(Collectors.joining(", "));
  }

  /** Where it was installed from or, if it was dropped in, where it is. */
  public String from() {
    return source.installed() ? source.origin() : source.file().toString();
  }
}
