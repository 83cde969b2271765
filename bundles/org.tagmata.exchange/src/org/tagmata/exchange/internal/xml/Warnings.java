package org.tagmata.exchange.internal.xml;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tagmata.dsl.internal.read.Diagnostic;

/**
 * Collects the warnings about what an import approximates or leaves out. A repeated warning is kept once.
 */
public final class Warnings {
  private static final int MOST_LINES = 6;

  private final Set<Diagnostic> all = new LinkedHashSet<>();

  public void add(Place place, String message) {
    all.add(place.diagnostic(false, message));
  }

  /**
   * Adds the warning that an element is left out. Nothing inside the element is reported separately.
   */
  public void leaveOut(Element element, String message) {
    element.settle();
    add(element.place(), message);
  }

  /**
   * Adds one warning for each file, which names every element and attribute that was never read.
   * @param ignoredAttributes the attributes that only label things, and need no warning
   */
  public void addUnread(Element root, Set<String> unimportant) {
    var files = new LinkedHashMap<Path, Map<String, List<Place>>>();
    collect(root, unimportant, files);
    for (var unread : files.values()) {
      var first = unread.values().iterator().next().get(0);
      var items = new ArrayList<String>();
      unread.forEach((name, places) -> items.add(name + " (" + lines(places) + ")"));
      add(
          first,
          "a creature has no use for these, so they are left out: " + String.join(", ", items));
    }
  }

  /**
   * Returns the warnings, sorted by file and line.
   */
  public List<Diagnostic> list() {
    return all.stream()
        .sorted(Comparator.comparing(Diagnostic::file).thenComparingInt(Diagnostic::line))
        .toList();
  }

  private static void collect(
      Element element, Set<String> unimportant, Map<Path, Map<String, List<Place>>> files) {
    if (element.isSettled()) {
      return;
    }
    var names = element.isVisited() ? element.unasked() : List.of("<" + element.tag() + ">");
    for (var name : names) {
      if (!unimportant.contains(name) && !name.startsWith("xmlns") && !name.startsWith("xsi:")) {
        files
            .computeIfAbsent(element.place().file(), file -> new LinkedHashMap<>())
            .computeIfAbsent(name, key -> new ArrayList<>())
            .add(element.place());
      }
    }
    if (element.isVisited()) {
      element.children().forEach(child -> collect(child, unimportant, files));
    }
  }

  private static String lines(List<Place> places) {
    var lines = places.stream().map(place -> "" + place.line()).distinct().toList();
    int more = lines.size() - MOST_LINES;
    return (lines.size() == 1 ? "line " : "lines ")
        + String.join(", ", lines.subList(0, Math.min(lines.size(), MOST_LINES)))
        + (more > 0 ? " and " + more + " more" : "");
  }
}
