package org.tagmata.runs.report;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import org.tagmata.runs.driver.ProlongedRuns;
import org.tagmata.runs.store.Run;
import org.tagmata.runs.store.RunException;
import org.tagmata.runs.store.RunOverrides;

/**
 * Runs that differ only in their seeds, so that their scores may be pooled: they have the same
 * scripts, overrides, defaults and budget. The HTML report and the workbench's Fitness view both
 * group runs this way.
 *
 * @param <T> the caller's representation of a run
 * @param name a name that says only what distinguishes this group from the others
 * @param members the runs of the group
 */
public record RunGroup<T>(String name, List<T> members) {
  private record GroupKey(
      String experiment,
      RunOverrides overrides,
      int prolongedTo,
      Map<String, ByteBuffer> scripts,
      List<String> settings) {
    static GroupKey of(Run run) throws RunException {
      var scripts = new TreeMap<String, ByteBuffer>();
      run.recipe().files().forEach((path, text) -> scripts.put(path, ByteBuffer.wrap(text)));
      return new GroupKey(
          run.experiment(),
          run.overrides().withSeed(0),
          ProlongedRuns.prolongedTo(run),
          scripts,
          run.effectiveSettings());
    }

    List<String> nameParts() {
      return List.of(
          experiment,
          overrides.setting(),
          overrides.population() == null ? "" : "population=" + overrides.population(),
          overrides.generations() == null ? "" : "generations=" + overrides.generations(),
          overrides.engine() == null ? "" : "engine=" + overrides.engine(),
          prolongedTo == 0 ? "" : "resumed to " + prolongedTo + " generations");
    }
  }

  /** Groups runs, and returns the groups in the order in which they first appear. */
  public static <T> List<RunGroup<T>> of(List<T> all, Function<T, Run> run) throws RunException {
    var byKey = new LinkedHashMap<GroupKey, List<T>>();
    for (var each : all) {
      byKey.computeIfAbsent(GroupKey.of(run.apply(each)), key -> new ArrayList<>()).add(each);
    }
    var groups = new ArrayList<RunGroup<T>>();
    var keysByName = new HashMap<String, List<GroupKey>>();
    byKey.forEach(
        (key, members) -> {
          var name = name(key, byKey.keySet());
          var same = keysByName.computeIfAbsent(name, unused -> new ArrayList<>());
          same.add(key);
          var cause = same.get(0).scripts().equals(key.scripts()) ? "defaults" : "scripts";
          groups.add(
              new RunGroup<>(
                  same.size() == 1 ? name : "%s (%s %s)".formatted(name, cause, same.size()),
                  List.copyOf(members)));
        });
    return groups;
  }

  /**
   * Returns the first run of each seed, since a second run with the same seed is only a copy of it.
   */
  public static <T> List<T> onePerSeed(List<T> members, Function<T, Run> run) {
    var seeds = new HashSet<Long>();
    return members.stream().filter(each -> seeds.add(run.apply(each).seed())).toList();
  }

  private static String name(GroupKey key, Set<GroupKey> all) {
    var parts = key.nameParts();
    var name = new StringJoiner(" ");
    for (int i = 0; i < parts.size(); i++) {
      int at = i;
      if (!parts.get(i).isEmpty()
          && all.stream().anyMatch(other -> !other.nameParts().get(at).equals(parts.get(at)))) {
        name.add(parts.get(i));
      }
    }
    return name.length() > 0 ? name.toString() : (parts.get(0) + " " + parts.get(1)).strip();
  }
}
