package org.tagmata.ui.runs.internal.population;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.runs.internal.store.EliteMap;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.ui.runs.internal.chart.Chart;

/**
 * A way to show a generation. Its search decides which there are besides the gallery.
 *
 * @param x with {@code y}, the measures of a map or the objectives of a front that are on the axes
 */
record Outlook(Kind kind, String label, int x, int y) {
  static final Outlook GALLERY = new Outlook(Kind.GALLERY, "Gallery", 0, 0);

  enum Kind {
    GALLERY,
    SPECIES,
    MAP,
    FRONT
  }

  /** Those of a generation. What is special to its search comes first. */
  static List<Outlook> of(Census census) {
    var all = new ArrayList<Outlook>();
    census
        .map()
        .ifPresent(
            map ->
                all.addAll(
                    pairs(
                        Kind.MAP,
                        "Map",
                        map.axes().stream().map(EliteMap.Axis::measure).toList())));
    census.front().ifPresent(front -> all.addAll(pairs(Kind.FRONT, "Front", front.objectives())));
    if (census.hasSpecies()) {
      all.add(new Outlook(Kind.SPECIES, "Species", 0, 0));
    }
    all.add(GALLERY);
    return all;
  }

  /** Draws it, unless it is the gallery. */
  void show(Chart chart, Run run, Census census) {
    chart.show(
        List.of(this, run),
        kind != Kind.MAP,
        (figure, span) -> {
          switch (kind) {
            case SPECIES -> Diversity.species(run, census.generation(), figure, span);
            case MAP ->
                Diversity.map(run, census.map().orElseThrow().project(x, y), x == y, figure);
            case FRONT -> Diversity.front(run, census.front().orElseThrow(), x, y, figure);
            case GALLERY -> throw new IllegalStateException("the gallery is no chart");
          }
        });
  }

  @Override
  public String toString() {
    return label;
  }

  private static List<Outlook> pairs(Kind kind, String name, List<String> axes) {
    if (axes.size() <= 2) {
      return List.of(new Outlook(kind, name, 0, axes.size() - 1));
    }
    var pairs = new ArrayList<Outlook>();
    for (int x = 0; x < axes.size(); x++) {
      for (int y = x + 1; y < axes.size(); y++) {
        pairs.add(new Outlook(kind, "%s, axes %s and %s".formatted(name, x + 1, y + 1), x, y));
      }
    }
    return pairs;
  }
}
