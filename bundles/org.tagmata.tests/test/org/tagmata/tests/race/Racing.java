package org.tagmata.tests.race;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.tagmata.core.internal.compile.Overrides;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.search.Genotype;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.race.internal.rules.Attempt;
import org.tagmata.race.internal.rules.Venue;

/**
 * The tracks and scripted players that the tests of the race share.
 */
final class Racing {
  static final Path EXAMPLES = Path.of("../../examples");

  private Racing() {}

  static Genotype creature(String text) {
    return Scripts.onDisk().creature(Path.of("c.creature"), text).orThrow();
  }

  static Conditions conditions(Genotype genotype, String clauses) {
    var text = "experiment E { " + clauses + " evolve weights with sample() }";
    var standIn = new Overrides(Map.of(), null, null, null, null, null, genotype);
    return Scripts.onDisk()
        .experiment(Path.of("e.experiment"), text, standIn)
        .orThrow()
        .lastStage()
        .conditions();
  }

  static Venue shipped(String name, double distance, int keys, boolean fair) {
    var genotype =
        Scripts.onDisk().creature(EXAMPLES.resolve("avatars/race/" + name + ".creature")).orThrow();
    return Venue.lay(
        name,
        genotype,
        conditions(genotype, "world ode4j(step: 0.02s) on flat() trial settle 1s, run 6s"),
        distance,
        keys,
        fair);
  }

  /**
   * Returns the keys that copy the brain in each step of its run.
   */
  static IntUnaryOperator copying(Venue venue) {
    var brain = venue.brainSpectrogram();
    return step -> {
      int keys = 0;
      for (int i = 0; i < brain.levels().size() && step < brain.steps(); i++) {
        keys |= brain.levels().get(i)[step] > 0.5 ? 1 << venue.track().keys().get(i) : 0;
      }
      return keys;
    };
  }

  static Attempt attempt(Venue venue, String player, int minute, IntUnaryOperator keys) {
    try (var runner = venue.runner(keys)) {
      var finish = runner.run();
      return new Attempt(
          player,
          Instant.EPOCH.plusSeconds(60L * minute).toString(),
          venue.track(),
          runner.presses(),
          finish);
    }
  }
}
