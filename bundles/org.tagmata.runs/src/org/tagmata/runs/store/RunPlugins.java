package org.tagmata.runs.store;

import java.util.ArrayList;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.experiment.ExperimentPlan;

/**
 * Finds the plug-ins that a run depends on, and checks that they have not changed before it is
 * resumed.
 */
public final class RunPlugins {
  private static final String ABSENT = "absent";

  private RunPlugins() {}

  /**
   * Returns the version of each plug-in that a plan uses, by name. Every plug-in with a neuron
   * counts, since mutation may add any neuron.
   */
  public static SortedMap<String, String> versions(ExperimentPlan plan) {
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

  /**
   * Loads a run's plan. If its scripts do not load, the message names the plug-ins that are no
   * longer installed.
   */
  public static ExperimentPlan loadPlan(Run run) throws RunException {
    try {
      return run.plan();
    } catch (RunException e) {
      var missing = new TreeMap<>(run.plugins());
      Catalog.installed().words().forEach(word -> missing.remove(word.plugin()));
      if (missing.isEmpty()) {
        throw e;
      }
      var names = missing.entrySet().stream().map(each -> each.getKey() + " " + each.getValue());
      throw new RunException(
          e.getMessage()
              + "\nThe run used these, which are not installed: "
              + String.join(", ", names.toList()),
          e);
    }
  }

  /**
   * Checks that a plan's plug-ins are those that its run recorded.
   *
   * @param forced whether to return a warning instead of throwing
   * @throws RunException if they differ and {@code forced} is false
   */
  public static Optional<String> requireSame(Run run, ExperimentPlan plan, boolean forced)
      throws RunException {
    var recorded = run.plugins();
    var installed = versions(plan);
    var names = new TreeSet<>(recorded.keySet());
    names.addAll(installed.keySet());
    var changes = new ArrayList<String>();
    for (var name : names) {
      var oldVersion = recorded.getOrDefault(name, ABSENT);
      var newVersion = installed.getOrDefault(name, ABSENT);
      if (!oldVersion.equals(newVersion)) {
        changes.add(name + " was " + oldVersion + " and is " + newVersion);
      }
    }
    if (changes.isEmpty()) {
      return Optional.empty();
    }
    var message =
        "the plug-ins of %s have changed, so it may not end as it would have: %s"
            .formatted(run.folder(), String.join(", ", changes));
    if (!forced) {
      throw new RunException(message + "; restore them, or continue with 'tagmata resume --force'");
    }
    return Optional.of(message);
  }
}
