package org.tagmata.runs.internal.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.tagmata.runs.internal.store.RunException;

/**
 * A {@link RunGroup} as an HTML report shows it, with its colour in the charts.
 */
record Setting(String name, String colour, List<Entry> entries) {
  /**
   * Groups runs, and returns the groups in the order in which they first appear.
   */
  static List<Setting> group(List<Entry> entries) throws RunException {
    var settings = new ArrayList<Setting>();
    for (var group : RunGroup.of(entries, Entry::run)) {
      settings.add(new Setting(group.name(), Chart.colour(settings.size()), group.members()));
    }
    return settings;
  }

  /**
   * Returns the runs that the statistics count: those that have finished, one for each seed.
   */
  List<Entry> sample() {
    return RunGroup.onePerSeed(entries.stream().filter(Entry::counts).toList(), Entry::run);
  }

  /**
   * Returns the champions' scores of the runs in the {@link #sample}.
   */
  double[] scores() {
    return sample().stream().mapToDouble(entry -> entry.status().best()).toArray();
  }

  Optional<Entry> best() {
    return entries.stream()
        .filter(Entry::hasChampion)
        .max(Comparator.comparingDouble(entry -> entry.status().best()));
  }

  Element label() {
    return Element.of("span", Element.of("i.dot").with("style", "background:" + colour), name);
  }
}
