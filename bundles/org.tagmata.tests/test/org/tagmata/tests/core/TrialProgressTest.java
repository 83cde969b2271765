package org.tagmata.tests.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.dsl.load.ScriptFileSystem;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.experiment.ExperimentOverrides;
import org.tagmata.runs.progress.TimeLeftEstimator;
import org.tagmata.trial.TrialProgress;
import org.tagmata.trial.TrialReplay;

/** Tests the progress that a replay reports, and the estimate of the time that is left. */
class TrialProgressTest {
  @Test
  void theTimeLeftFollowsFromThePaceSoFar() {
    var left = new TimeLeftEstimator();
    assertThat(left.update(100, 0.1)).isEmpty();
    assertThat(left.update(100.5, 0.11)).isEmpty();
    assertThat(left.update(110, 0.3)).contains("35 s left");
    assertThat(left.update(700, 0.5)).contains("12 min left");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ode4j", "lanes"})
  void aReplaysProgressReachesItsEndOnlyWithTheReplay(String engine) {
    var files =
        ScriptFileSystem.DISK.withUnsaved(
            Map.of(Path.of("c.creature"), "creature C { segment s: box(1 in 0.5 .. 2, 1, 1) }"));
    var text =
        "experiment E { creature \"c.creature\" world %s() on flat() trial settle 0.2s, run 2s, repeats 8"
            + " evolve parameters with genetic() }";
    var plan =
        new ScriptLoader(Catalog.installed(), files)
            .loadExperiment(
                Path.of("e.experiment"), text.replace("%s", engine), ExperimentOverrides.NONE)
            .orThrow();
    var conditions = plan.lastStage().conditions();
    var shares = new ArrayList<Double>();
    TrialReplay.record(
        plan.founders().get(0), conditions, 10, TrialProgress.ofReplay(conditions, shares::add));
    assertThat(shares).isSorted();
    assertThat(shares.get(shares.size() / 2)).isBetween(0.35, 0.65);
  }
}
