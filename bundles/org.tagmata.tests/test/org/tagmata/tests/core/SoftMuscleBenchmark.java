package org.tagmata.tests.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.trial.TrialRunner;

/**
 * Prints the physics steps for each second of one core's time, for the example creatures with soft
 * muscles on each engine.
 */
class SoftMuscleBenchmark {
  private static final int ROUNDS = 8;
  private static final String TRIAL =
      "() on flat() trial freeze 1.5s, settle 1s, run 6s, repeats 8";

  @Test
  void printsStepsASecond() throws IOException {
    var clock = ManagementFactory.getThreadMXBean();
    for (var name : List.of("inchworm", "champions/speed", "champions/two-stage")) {
      var file = SoftMuscleTrialsTest.INCHWORM.resolveSibling(name + ".creature");
      var genotype = ScriptLoader.onDisk().loadCreature(file, Files.readString(file)).orThrow();
      for (var engine : List.of("lanes", "ode4j")) {
        var conditions = ScriptSnippets.conditions(genotype, "world " + engine + TRIAL);
        var line = new StringBuilder(name + " on " + engine + ":");
        for (int round = 0; round < ROUNDS; round++) {
          long start = clock.getCurrentThreadCpuTime();
          var results = TrialRunner.runVariants(List.of(genotype), conditions, () -> false).get(0);
          double seconds = (clock.getCurrentThreadCpuTime() - start) / 1e9;
          assertThat(results.failures()).isZero();
          line.append(String.format(Locale.ROOT, " %.0f", results.steps() / seconds));
        }
        System.out.println(line);
      }
    }
  }
}
