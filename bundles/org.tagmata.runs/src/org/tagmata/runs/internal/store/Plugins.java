package org.tagmata.runs.internal.store;

import java.util.ArrayList;
import java.util.SortedMap;
import java.util.TreeMap;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.compile.Plan;

/** Finds the plug-ins that a run depends on. */
public final class Plugins {
  private Plugins() {}

  /** Their versions by name. Every neuron counts, since variation may add any of them. */
  public static SortedMap<String, String> of(Plan plan) {
    var words = new ArrayList<>(Catalog.installed().words(WordKind.NEURON));
    for (var stage : plan.stages()) {
      var conditions = stage.conditions();
      words.add(stage.search().word());
      words.add(conditions.engine().word());
      words.add(conditions.terrain().word());
      conditions.scoring().measures().forEach(named -> words.add(named.measure().word()));
    }
    var versions = new TreeMap<String, String>();
    words.forEach(word -> versions.put(word.plugin(), word.version()));
    return versions;
  }
}
