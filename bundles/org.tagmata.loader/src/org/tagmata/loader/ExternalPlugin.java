package org.tagmata.loader;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.tagmata.core.catalog.Word;

/**
 * A plug-in that the user installed or dropped in, with the outcome of loading it.
 *
 * @param source the plug-in's file
 * @param identity the name and version, or the file's name if the file is not a plug-in
 * @param bundle the OSGi bundle, or null if the plug-in could not be loaded
 * @param words those of its words that are in the catalog
 * @param faults the reasons why the plug-in, or one of its words, is left out
 */
public record ExternalPlugin(
    PluginFile source,
    PluginIdentity identity,
    @Nullable Bundle bundle,
    List<Word> words,
    List<String> faults) {

  /** Copies the lists of words and faults. */
  public ExternalPlugin {
    words = List.copyOf(words);
    faults = List.copyOf(faults);
  }

  /** Returns the plug-in's symbolic name. */
  public String name() {
    return identity.name();
  }

  /** Lists the plug-in's words for the user, as in "measure sway, terrain dunes". */
  public String describeWords() {
    return words.isEmpty()
        ? "no words"
        : words.stream()
            .map(word -> word.kind().label() + " " + word.name())
            .collect(Collectors.joining(", "));
  }

  /**
   * Returns the file or address that the plug-in was installed from, or its own path if it was
   * dropped in.
   */
  public String describeOrigin() {
    return source.installed() ? source.origin() : source.file().toString();
  }
}
