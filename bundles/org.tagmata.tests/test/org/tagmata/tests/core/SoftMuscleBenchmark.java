package org.tagmata.tests.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.tagmata.core.internal.trial.Trials;
import org.tagmata.dsl.internal.read.Scripts;

/** Trials a second of one core's time, for the inchworm and for its twin with springs. */
class SoftMuscleBenchmark {
  private static final int ROUNDS = 6;
  private static final int TRIALS = 5;

  @Test
  void printsTrialsASecond() throws IOException {
    var file = SoftTrialsTest.INCHWORM;
    var soft = Files.readString(file);
    var springs = soft.replace("soft(", "spring(").replace(", resolution: resolution", "");
    var clock = ManagementFactory.getThreadMXBean();
    for (var script : List.of(soft, springs)) {
      var genotype = Scripts.onDisk().creature(file, script).orThrow();
      var conditions = Texts.conditions(genotype, "trial freeze 1.5s, settle 4s, run 6s");
      var line =
          new StringBuilder("trials a second, " + (script.equals(soft) ? "soft:" : "springs:"));
      for (int round = 0; round < ROUNDS; round++) {
        long start = clock.getCurrentThreadCpuTime();
        for (int i = 0; i < TRIALS; i++) {
          assertThat(Trials.run(genotype, conditions).failure()).isNull();
        }
        double seconds = (clock.getCurrentThreadCpuTime() - start) / 1e9;
        line.append(String.format(Locale.ROOT, " %.1f", TRIALS / seconds));
      }
      System.out.println(line);
    }
  }
}
