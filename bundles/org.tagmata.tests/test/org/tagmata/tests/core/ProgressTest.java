package org.tagmata.tests.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.internal.compile.Overrides;
import org.tagmata.core.internal.progress.TimeLeft;
import org.tagmata.core.internal.trial.Replay;
import org.tagmata.core.internal.trial.TrialProgress;
import org.tagmata.dsl.internal.read.ScriptFiles;
import org.tagmata.dsl.internal.read.Scripts;

/**
 * Tests the progress that a replay reports, and the estimate of the time that is left.
 */
class ProgressTest {
  @Test
  void theTimeLeftFollowsFromThePaceSoFar() {
    var left = new TimeLeft();
    assertThat(left.at(100, 0.1)).isEmpty();
    assertThat(left.at(100.5, 0.11)).isEmpty();
    assertThat(left.at(110, 0.3)).contains("35 s left");
    assertThat(left.at(700, 0.5)).contains("12 min left");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ode4j", "lanes"})
  void aReplaysProgressReachesItsEndOnlyWithTheReplay(String engine) {
    var files =
        ScriptFiles.DISK.withUnsaved(
            Map.of(Path.of("c.creature"), "creature C { segment s: box(1 in 0.5 .. 2, 1, 1) }"));
    var text =
        "experiment E { creature \"c.creature\" world %s() on flat() trial settle 0.2s, run 2s, repeats 8"
            + " evolve parameters with genetic() }";
    var plan =
        new Scripts(Catalog.installed(), files)
            .experiment(Path.of("e.experiment"), text.replace("%s", engine), Overrides.NONE)
            .orThrow();
    var conditions = plan.lastStage().conditions();
    var shares = new ArrayList<Double>();
    Replay.record(
        plan.founders().get(0), conditions, 10, TrialProgress.ofReplay(conditions, shares::add));
    assertThat(shares).isSorted();
    assertThat(shares.get(shares.size() / 2)).isBetween(0.35, 0.65);
  }
}
