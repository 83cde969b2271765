package org.tagmata.core.catalog;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.tagmata.core.internal.plugins.Installation;

/** Every word that scripts can use. Immutable. */
public final class Catalog {
  private final Map<WordKind, Map<String, Word>> words = new EnumMap<>(WordKind.class);
  private final List<String> faults;

  /**
   * Collects words. Of two with one kind and name, the first stays and the second is a fault.
   *
   * @param faults what was wrong with contributions that are left out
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
   * The words of the installed plug-ins or, outside Eclipse, of the {@code plugin.xml} files on the
   * class path. They change when a plug-in is installed or removed.
   */
  public static Catalog installed() {
    return Installation.current().catalog();
  }

  public Optional<Word> find(WordKind kind, String name) {
    return Optional.ofNullable(words.getOrDefault(kind, Map.of()).get(name));
  }

  /**
   * A word that must be there.
   *
   * @throws IllegalArgumentException if it is not
   */
  public Word get(WordKind kind, String name) {
    return find(kind, name)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "no " + kind.label() + " '" + name + "' is installed"));
  }

  /** The words of one kind, by name. */
  public List<Word> words(WordKind kind) {
    return List.copyOf(words.getOrDefault(kind, Map.of()).values());
  }

  /** All words, by kind and name. */
  public List<Word> words() {
    return words.values().stream().flatMap(byName -> byName.values().stream()).toList();
  }

  /** Why some contributions were left out, a sentence each. */
  public List<String> faults() {
    return faults;
  }
}
