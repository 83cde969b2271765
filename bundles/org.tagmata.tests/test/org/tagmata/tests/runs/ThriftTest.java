package org.tagmata.tests.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tagmata.core.internal.compile.Overrides;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Evaluator;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.core.internal.trial.Trial;
import org.tagmata.core.internal.trial.Trials;
import org.tagmata.core.internal.trial.VariantResults;
import org.tagmata.core.search.Genotype;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.runs.internal.drive.Driver;
import org.tagmata.runs.internal.drive.Observer;
import org.tagmata.runs.internal.drive.Stop;
import org.tagmata.runs.internal.store.Recipe;
import org.tagmata.runs.internal.store.Variant;

/**
 * Tests that survivors are not simulated again, and that hopeless trials end early.
 */
class ThriftTest {
  private static final String STONE =
      "creature Worm { segment stone: box(0.2 in 0.1 .. 0.3, 0.2, 0.2) }";

  @TempDir Path directory;

  @Test
  void survivorsAreNotSimulatedAgain() throws IOException {
    new Lab(directory)
        .with("evolve parameters with genetic(population: 10, elite: 4) for 5 generations");
    var loaded = Scripts.onDisk().experiment(directory.resolve("x.experiment"), Overrides.NONE);
    var counts = new ArrayList<Integer>();
    var counting =
        new Evaluator() {
          @Override
          public List<VariantResults> variants(
              List<Genotype> all, Conditions conditions, Progress unused) {
            counts.add(all.size());
            return Trials.variants(all, conditions, () -> false);
          }

          @Override
          public void close() {}
        };
    new Driver(counting, new Stop(), new Observer() {})
        .evolve(directory.resolve("run"), Recipe.of(loaded, Variant.NONE), loaded.orThrow());
    assertThat(counts).as("five generations and the recheck").containsExactly(10, 6, 6, 6, 6, 1);
  }

  @Test
  void aTrialEndsOnceTheCreatureHasLainStillForLongEnough() throws IOException {
    assertThat(seconds(STONE, "")).isCloseTo(5, within(1e-9));
    assertThat(seconds(STONE, ", still 0.3s")).isCloseTo(0.3, within(0.02));
  }

  @Test
  void oneThatWrigglesOnTheSpotIsNotStillEvenIfItsPeriodIsTheLimit() throws IOException {
    assertThat(seconds(Lab.WORM, ", still 0.5s")).isCloseTo(5, within(1e-9));
  }

  @Test
  void aTrialEndsAtTheFirstFullSecondAtWhichTheCreatureLags() throws IOException {
    assertThat(seconds(Lab.WORM, ", pace 5m/s")).isCloseTo(1, within(1e-9));
    assertThat(seconds(Lab.WORM, ", pace 0.001m/s")).isCloseTo(5, within(1e-9));
  }

  /**
   * Returns how long the scored part of a trial lasts, in seconds, and asserts that it gives a score.
   */
  private double seconds(String creature, String settings) throws IOException {
    Files.writeString(directory.resolve("worm.creature"), creature);
    var file = directory.resolve("x.experiment");
    Files.writeString(
        file,
        "experiment X {\ncreature Worm\ntrial settle 1s, run 5s, repeats 1"
            + settings
            + "\nevolve parameters with sample()\n}\n");
    var plan = Scripts.onDisk().experiment(file, Overrides.NONE).orThrow();
    try (var trial =
        new Trial(Phenotype.of(plan.founders().get(0)), plan.lastStage().conditions())) {
      assertThat(trial.finish().failure()).isNull();
      return trial.view().time();
    }
  }
}
