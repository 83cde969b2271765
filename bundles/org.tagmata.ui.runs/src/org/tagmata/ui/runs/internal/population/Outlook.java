package org.tagmata.ui.runs.internal.population;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.runs.internal.store.EliteMap;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.ui.runs.internal.chart.Chart;

/**
 * One way to show a generation in the Population view. The gallery is always available, and the others depend on the search.
 * @param x the index of the map's measure or the front's objective on the horizontal axis
 * @param y the same for the vertical axis
 */
record Outlook(Kind kind, String label, int x, int y) {
  static final Outlook GALLERY = new Outlook(Kind.GALLERY, "Gallery", 0, 0);

  enum Kind {
    GALLERY,
    SPECIES,
    MAP,
    FRONT
  }

  /**
   * Returns the displays that a generation offers, with those specific to its search first.
   */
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

  /**
   * Draws this display in a chart. It must not be called for the gallery.
   */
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
