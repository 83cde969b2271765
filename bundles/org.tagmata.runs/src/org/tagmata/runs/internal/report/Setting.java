package org.tagmata.runs.internal.report;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.tagmata.runs.internal.store.RunException;

/** Runs of the same scripts with the same overrides, which differ in nothing but their seeds. */
record Setting(String name, String colour, List<Entry> entries) {
  /** Groups runs, in the order in which they first appear. A name says only what differs. */
  static List<Setting> group(List<Entry> entries) throws RunException {
    var groups = new LinkedHashMap<List<Object>, List<Entry>>();
    for (var entry : entries) {
      var variant = entry.run().variant().withSeed(0);
      var scripts = new TreeMap<String, ByteBuffer>();
      entry
          .run()
          .recipe()
          .files()
          .forEach((path, text) -> scripts.put(path, ByteBuffer.wrap(text)));
      groups.computeIfAbsent(List.of(variant, scripts), key -> new ArrayList<>()).add(entry);
    }
    var settings = new ArrayList<Setting>();
    var uses = new HashMap<String, Integer>();
    for (var members : groups.values()) {
      var name = name(members.get(0), entries);
      int use = uses.merge(name, 1, Integer::sum);
      settings.add(
          new Setting(
              use == 1 ? name : name + " (scripts " + use + ")",
              Chart.colour(settings.size()),
              members));
    }
    return settings;
  }

  /** The runs that have finished, one of each seed: another of that seed would be a copy. */
  List<Entry> sample() {
    var bySeed = new LinkedHashMap<Long, Entry>();
    entries.stream()
        .filter(Entry::counts)
        .forEach(entry -> bySeed.putIfAbsent(entry.run().seed(), entry));
    return List.copyOf(bySeed.values());
  }

  /** Of the sample's champions. */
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

  private static String name(Entry entry, List<Entry> all) {
    var own = words(entry);
    var everyones = all.stream().map(Setting::words).toList();
    var name = new StringJoiner(" ");
    for (int i = 0; i < own.size(); i++) {
      int at = i;
      if (!own.get(i).isEmpty()
          && everyones.stream().anyMatch(other -> !other.get(at).equals(own.get(at)))) {
        name.add(own.get(i));
      }
    }
    return name.length() > 0 ? name.toString() : (own.get(0) + " " + own.get(1)).strip();
  }

  private static List<String> words(Entry entry) {
    var variant = entry.run().variant();
    return List.of(
        entry.run().experiment(),
        variant.setting(),
        variant.population() == null ? "" : "population=" + variant.population(),
        variant.generations() == null ? "" : "generations=" + variant.generations(),
        variant.engine() == null ? "" : "engine=" + variant.engine());
  }
}
