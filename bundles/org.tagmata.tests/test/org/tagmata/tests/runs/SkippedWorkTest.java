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
import org.tagmata.compiler.Phenotype;
import org.tagmata.core.search.Genotype;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.experiment.ExperimentOverrides;
import org.tagmata.runs.driver.RunDriver;
import org.tagmata.runs.driver.RunObserver;
import org.tagmata.runs.driver.StopSignal;
import org.tagmata.runs.store.RunOverrides;
import org.tagmata.runs.store.RunRecipe;
import org.tagmata.trial.SteppedTrial;
import org.tagmata.trial.TrialEvaluator;
import org.tagmata.trial.TrialRunner;
import org.tagmata.trial.VariantResults;
import org.tagmata.trial.conditions.TrialConditions;

/** Tests that survivors are not simulated again, and that hopeless trials end early. */
class SkippedWorkTest {
  private static final String STONE =
      "creature Worm { segment stone: box(0.2 in 0.1 .. 0.3, 0.2, 0.2) }";

  @TempDir Path directory;

  @Test
  void survivorsAreNotSimulatedAgain() throws IOException {
    new ExperimentFolder(directory)
        .with("evolve parameters with genetic(population: 10, elite: 4) for 5 generations");
    var loaded =
        ScriptLoader.onDisk()
            .loadExperiment(directory.resolve("x.experiment"), ExperimentOverrides.NONE);
    var counts = new ArrayList<Integer>();
    var counting =
        new TrialEvaluator() {
          @Override
          public List<VariantResults> evaluateVariants(
              List<Genotype> all, TrialConditions conditions, EvaluationProgress unused) {
            counts.add(all.size());
            return TrialRunner.runVariants(all, conditions, () -> false);
          }

          @Override
          public void close() {}
        };
    new RunDriver(counting, new StopSignal(), new RunObserver() {})
        .evolve(
            directory.resolve("run"), RunRecipe.of(loaded, RunOverrides.NONE), loaded.orThrow());
    assertThat(counts).as("five generations and the recheck").containsExactly(10, 6, 6, 6, 6, 1);
  }

  @Test
  void aTrialEndsOnceTheCreatureHasLainStillForLongEnough() throws IOException {
    assertThat(seconds(STONE, "")).isCloseTo(5, within(1e-9));
    assertThat(seconds(STONE, ", still 0.3s")).isCloseTo(0.3, within(0.02));
  }

  @Test
  void oneThatWrigglesOnTheSpotIsNotStillEvenIfItsPeriodIsTheLimit() throws IOException {
    assertThat(seconds(ExperimentFolder.WORM, ", still 0.5s")).isCloseTo(5, within(1e-9));
  }

  @Test
  void aTrialEndsAtTheFirstFullSecondAtWhichTheCreatureLags() throws IOException {
    assertThat(seconds(ExperimentFolder.WORM, ", pace 5m/s")).isCloseTo(1, within(1e-9));
    assertThat(seconds(ExperimentFolder.WORM, ", pace 0.001m/s")).isCloseTo(5, within(1e-9));
  }

  /**
   * Returns how long the scored part of a trial lasts, in seconds, and asserts that it gives a
   * score.
   */
  private double seconds(String creature, String settings) throws IOException {
    Files.writeString(directory.resolve("worm.creature"), creature);
    var file = directory.resolve("x.experiment");
    Files.writeString(
        file,
        "experiment X {\ncreature Worm\ntrial settle 1s, run 5s, repeats 1"
            + settings
            + "\nevolve parameters with sample()\n}\n");
    var plan = ScriptLoader.onDisk().loadExperiment(file, ExperimentOverrides.NONE).orThrow();
    try (var trial =
        new SteppedTrial(Phenotype.of(plan.founders().get(0)), plan.lastStage().conditions())) {
      assertThat(trial.finish().failure()).isNull();
      return trial.view().time();
    }
  }
}
