package org.tagmata.cli.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tagmata.runs.internal.store.Variant;

/**
 * The runs that {@code --set} and {@code --repeat} ask for: every combination of the params' values, with several seeds each.
 * @param settings the arguments of {@code --set}, each of the form {@code name=a,b}
 * @param repeat the number of seeds for each combination
 */
record Sweep(List<String> settings, int repeat) {
  private static final int MOST_RUNS = 100_000;

  /**
   * Returns every combination of the values. The last {@code --set} changes fastest.
   */
  List<Variant> combinations(Variant base) {
    var variants = List.of(base);
    var names = new HashSet<String>();
    requireFew(1);
    for (var setting : settings) {
      int equals = setting.indexOf('=');
      var name = setting.substring(0, Math.max(0, equals)).strip();
      var values = values(setting.substring(equals + 1));
      if (name.isEmpty() || values.contains("")) {
        throw Failure.wrongCall("--set takes NAME=VALUE or NAME=A,B, not '" + setting + "'");
      } else if (!names.add(name)) {
        throw Failure.wrongCall(
            "--set gives '%s' twice; list its values in one, as %s=A,B".formatted(name, name));
      } else if (Set.copyOf(values).size() < values.size()) {
        throw Failure.wrongCall("--set " + setting + " has a value twice; --repeat repeats runs");
      }
      requireFew((long) variants.size() * values.size());
      variants =
          variants.stream()
              .flatMap(variant -> values.stream().map(value -> variant.with(name, value)))
              .toList();
    }
    return variants;
  }

  /**
   * Returns the runs in their order: all combinations for one seed, and then for the next, so that a paused grid has equally many runs of each.
   */
  List<Variant> seeded(List<Variant> combinations, long first) {
    var runs = new ArrayList<Variant>();
    for (int i = 0; i < repeat; i++) {
      for (var variant : combinations) {
        runs.add(variant.withSeed(first + i));
      }
    }
    return runs;
  }

  private void requireFew(long combinations) {
    if (combinations * repeat > MOST_RUNS) {
      throw Failure.wrongCall("--set and --repeat ask for more than " + MOST_RUNS + " runs");
    }
  }

  /**
   * Splits a list of values at the commas that are outside parentheses, brackets and quotes.
   */
  private static List<String> values(String text) {
    var values = new ArrayList<String>();
    int start = 0;
    int depth = 0;
    boolean quoted = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (quoted && c == '\\') {
        i++;
      } else if (quoted || c == '"') {
        quoted ^= c == '"';
      } else if (c == ',' && depth == 0) {
        values.add(text.substring(start, i).strip());
        start = i + 1;
      } else {
        depth += c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0;
      }
    }
    values.add(text.substring(start).strip());
    return values;
  }
}
