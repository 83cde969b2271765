package org.tagmata.exchange.internal.xml;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tagmata.dsl.load.SourceDiagnostic;

/**
 * Collects the warnings about what an import approximates or leaves out. A repeated warning is kept
 * once.
 */
public final class ImportWarnings {
  private static final int MAX_LINES_LISTED = 6;

  private final Set<SourceDiagnostic> diagnostics = new LinkedHashSet<>();

  public void add(XmlPosition source, String message) {
    diagnostics.add(source.diagnostic(false, message));
  }

  /**
   * Adds the warning that an element is left out. Nothing inside the element is reported
   * separately.
   */
  public void addOmitted(XmlElement element, String message) {
    element.markAccountedFor();
    add(element.source(), message);
  }

  /**
   * Adds one warning for each file, which names every element and attribute that was never read.
   *
   * @param ignoredAttributes the attributes that only label things, and need no warning
   */
  public void addUnread(XmlElement root, Set<String> ignoredAttributes) {
    var files = new LinkedHashMap<Path, Map<String, List<XmlPosition>>>();
    collectUnread(root, ignoredAttributes, files);
    for (var unread : files.values()) {
      var first = unread.values().iterator().next().get(0);
      var items = new ArrayList<String>();
      unread.forEach((name, sources) -> items.add(name + " (" + formatLineNumbers(sources) + ")"));
      add(
          first,
          "these have no counterpart in a creature, and are left out: " + String.join(", ", items));
    }
  }

  /** Returns the warnings, sorted by file and line. */
  public List<SourceDiagnostic> sorted() {
    return diagnostics.stream()
        .sorted(
            Comparator.comparing(SourceDiagnostic::file).thenComparingInt(SourceDiagnostic::line))
        .toList();
  }

  private static void collectUnread(
      XmlElement element,
      Set<String> ignoredAttributes,
      Map<Path, Map<String, List<XmlPosition>>> files) {
    if (element.isAccountedFor()) {
      return;
    }
    var names = element.isRead() ? element.unreadAttributes() : List.of("<" + element.tag() + ">");
    for (var name : names) {
      if (!ignoredAttributes.contains(name)
          && !name.startsWith("xmlns")
          && !name.startsWith("xsi:")) {
        files
            .computeIfAbsent(element.source().file(), file -> new LinkedHashMap<>())
            .computeIfAbsent(name, key -> new ArrayList<>())
            .add(element.source());
      }
    }
    if (element.isRead()) {
      element.children().forEach(child -> collectUnread(child, ignoredAttributes, files));
    }
  }

  private static String formatLineNumbers(List<XmlPosition> sources) {
    var lines = sources.stream().map(source -> "" + source.line()).distinct().toList();
    int more = lines.size() - MAX_LINES_LISTED;
    return (lines.size() == 1 ? "line " : "lines ")
        + String.join(", ", lines.subList(0, Math.min(lines.size(), MAX_LINES_LISTED)))
        + (more > 0 ? " and " + more + " more" : "");
  }
}
