package org.tagmata.core.catalog;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.TreeMap;

/**
 * All the words that scripts can use, from the product and from plug-ins alike. Checking,
 * completion and the reference pages all read the catalog. It is immutable, and threads may share
 * it.
 */
public final class Catalog {
  private final Map<WordKind, Map<String, Word>> words = new EnumMap<>(WordKind.class);
  private final List<String> faults;

  /**
   * Creates a catalog. If two words have the same kind and name, the first stays and the second is
   * added to the faults.
   *
   * @param words the words, with those that take precedence first
   * @param faults a message for each contribution that has been left out already
   */
  public Catalog(List<Word> words, List<String> faults) {
    var allFaults = new ArrayList<>(faults);
    for (var word : words) {
      var taken =
          this.words
              .computeIfAbsent(word.kind(), kind -> new TreeMap<>())
              .putIfAbsent(word.name(), word);
      if (taken != null) {
        allFaults.add(
            "plug-in %s: the %s '%s' is left out, because %s has that name already"
                .formatted(word.plugin(), word.kind().label(), word.name(), taken.plugin()));
      }
    }
    this.faults = List.copyOf(allFaults);
  }

  /**
   * Returns the catalog of the product and the installed plug-ins. Outside OSGi, it holds the words
   * of the {@code plugin.xml} files on the class path.
   *
   * @return the current catalog; a later call returns another one if a plug-in has been installed
   *     or removed since
   */
  public static Catalog installed() {
    return InstalledProvider.INSTANCE.catalog();
  }

  /**
   * Looks up a word.
   *
   * @param kind the word's kind
   * @param name the word's name, as scripts write it
   * @return the word, or empty if there is none
   */
  public Optional<Word> find(WordKind kind, String name) {
    return Optional.ofNullable(words.getOrDefault(kind, Map.of()).get(name));
  }

  /**
   * Looks up a word that must exist.
   *
   * @param kind the word's kind
   * @param name the word's name, as scripts write it
   * @return the word
   * @throws IllegalArgumentException if there is no such word
   */
  public Word get(WordKind kind, String name) {
    return find(kind, name)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "no " + kind.label() + " '" + name + "' is installed"));
  }

  /**
   * Lists the words of one kind.
   *
   * @param kind the kind
   * @return the words, sorted by name
   */
  public List<Word> words(WordKind kind) {
    return List.copyOf(words.getOrDefault(kind, Map.of()).values());
  }

  /** {@return all words, sorted by kind and then by name} */
  public List<Word> words() {
    return words.values().stream().flatMap(byName -> byName.values().stream()).toList();
  }

  /** {@return a message for each plug-in or word that was left out, which says why} */
  public List<String> faults() {
    return faults;
  }

  /**
   * The service that knows which words are installed. Tagmata's plug-in loader implements it;
   * plug-ins neither implement nor call it.
   */
  public interface Provider {
    /**
     * Returns the catalog that is current in this process.
     *
     * @return the words of the product and of the installed plug-ins
     */
    Catalog catalog();
  }

  /**
   * Finds the provider when it is first needed. Under OSGi, this bundle's buddy policy lets its
   * class loader see the service that the loader's bundle declares.
   */
  private static final class InstalledProvider {
    static final Provider INSTANCE =
        ServiceLoader.load(Provider.class, Catalog.class.getClassLoader())
            .findFirst()
            .orElseThrow(() -> new IllegalStateException("org.tagmata.loader is not installed"));
  }
}
