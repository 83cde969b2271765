package org.tagmata.tests.runs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.runs.store.Run;
import org.tagmata.trial.TrialRunner;

/** Tests the commands {@code evolve} and {@code resume} on single runs and on grids. */
class EvolveCommandTest {
  private static final String ONE_STAGE =
      """
      param bonus = 0
      param size = 6
      fitness distance() + bonus
      evolve parameters, weights with genetic(population: size) for 4 generations
      """;

  @TempDir Path directory;
  private ExperimentFolder lab;

  @BeforeEach
  void writeScripts() throws IOException {
    lab = new ExperimentFolder(directory).with(ONE_STAGE);
  }

  @Test
  void itPrintsTheChampionWhoseScriptScoresTheSameAgain() throws IOException {
    var json = lab.ok("evolve x.experiment");
    assertThat(json.keySet()).contains("best", "generations", "trials", "seconds", "recheck");
    assertThat(json.get("trials").getAsInt()).isEqualTo(6 + 3 * 4);
    var file = Path.of(json.get("champion").getAsString());
    assertThat(file).isEqualTo(directory.resolve("runs/x-1/champion.creature"));
    var run = lab.run("runs/x-1");
    var again =
        TrialRunner.run(
            List.of(ScriptLoader.onDisk().loadCreature(file).orThrow()),
            run.conditions(json.get("creature").getAsLong()),
            () -> false);
    assertThat(again.get(0).fitness()).isEqualTo(json.get("best").getAsDouble());
    assertThat(lab.text("runs/x-1/scripts/worm.creature")).isEqualTo(ExperimentFolder.WORM);
  }

  @Test
  void everyCreatureRepeatsItsTrialAfterTheScriptsAreGone() throws IOException {
    lab.ok("evolve x.experiment --out a --set bonus=3 --seed 7 --engine ode4j");
    Files.delete(directory.resolve("x.experiment"));
    Files.delete(directory.resolve("worm.creature"));
    var run = lab.run("a");
    for (long id = 1; id <= 18; id++) {
      assertThat(TrialRunner.run(List.of(run.genotype(id)), run.conditions(id), () -> false))
          .containsExactly(run.creature(id).result());
    }
  }

  @Test
  void aTimeLimitPausesAfterAtLeastOneGenerationAndChangesNothing() throws IOException {
    lab.ok("evolve x.experiment --out unlimited");
    var first = lab.ok("evolve x.experiment --out limited --time-limit 1ms");
    assertThat(first.get("state").getAsString()).isEqualTo("paused");
    assertThat(first.get("generations").getAsInt()).isEqualTo(1);
    assertThat(first.get("recheck").isJsonNull()).isFalse();
    assertThat(lab.ok("resume limited --time-limit 1ms").get("generations").getAsInt())
        .isEqualTo(2);
    assertThat(lab.ok("resume limited --time-limit 1h").get("state").getAsString())
        .isEqualTo("finished");
    assertThat(lab.reproducibleState("limited")).isEqualTo(lab.reproducibleState("unlimited"));
    assertThat(lab.call("resume limited --time-limit 20").err())
        .contains("such as 90s, 20min or 8h");
  }

  @Test
  void threadsChangeNothing() throws IOException {
    lab.with(ExperimentFolder.TWO_STAGES).ok("evolve x.experiment --out a --threads 1");
    lab.ok("evolve x.experiment --out b --threads 5");
    assertThat(lab.reproducibleState("b")).isEqualTo(lab.reproducibleState("a"));
  }

  @Test
  void aProlongedRunEqualsOneThatWasLongerFromTheStart() throws IOException {
    lab.ok("evolve x.experiment --out long --generations 9");
    lab.ok("evolve x.experiment --out short");
    Files.writeString(directory.resolve("x.experiment"), "edited since");
    assertThat(lab.ok("resume short --generations 9").get("generations").getAsInt()).isEqualTo(9);
    assertThat(lab.reproducibleState("short")).isEqualTo(lab.reproducibleState("long"));
  }

  @Test
  void resumingAFinishedRunOnlyRestoresItsFiles() throws IOException {
    lab.ok("evolve x.experiment --out a");
    var before = lab.reproducibleState("a");
    Files.delete(directory.resolve("a/champion.creature"));
    Files.writeString(directory.resolve("a/generations.csv"), "spoilt");
    lab.ok("resume a --generations 2");
    assertThat(lab.reproducibleState("a")).isEqualTo(before);
  }

  @Test
  void nothingIsOverwritten() throws IOException {
    Files.createDirectory(directory.resolve("empty"));
    lab.ok("evolve x.experiment --out empty");
    byte[] before = Files.readAllBytes(directory.resolve("empty/run.db"));
    assertThat(lab.call("evolve x.experiment --out empty").err()).contains("holds a run already");
    assertThat(lab.call("evolve x.experiment --out .").err()).contains("is not empty");
    assertThat(lab.call("evolve x.experiment --out worm.creature").status()).isEqualTo(1);
    assertThat(directory.resolve("empty/run.db")).hasBinaryContent(before);
    lab.ok("evolve x.experiment");
    assertThat(lab.ok("evolve x.experiment").get("run").getAsString()).endsWith("x-2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --threads 0 | at least 1
          --generations -1 | at least 1
          --set bonus | NAME=VALUE
          --set bonus=1, | NAME=VALUE
          --set bonus=1,1 | twice
          --set bonus=1 --set bonus=2 | twice
          --set bonus=1,* | not a value
          --set bonsu=1 | bonus
          --engine odej4 | ode4j
          --repeat 2000000000 | more than
          """)
  void aWrongCallMakesNoFolder(String options, String message) {
    var reply = lab.call("evolve x.experiment " + options);
    assertThat(reply.err()).contains(message);
    assertThat(reply.status()).isEqualTo(2);
    assertThat(directory.resolve("runs")).doesNotExist();
  }

  @Test
  void aGridHasARunForEachSettingAndSeedAndTheirMedian() throws IOException {
    var json = lab.ok("evolve x.experiment --out grid --set bonus=0,100 --repeat 3 --seed 5");
    var runs = Run.openAll(directory.resolve("grid"));
    assertThat(runs)
        .map(each -> each.setting() + " " + each.seed())
        .containsExactly(
            "bonus=0 5", "bonus=100 5", "bonus=0 6", "bonus=100 6", "bonus=0 7", "bonus=100 7");
    double[] bests = {
      runs.get(1).status().best(), runs.get(3).status().best(), runs.get(5).status().best()
    };
    Arrays.sort(bests);
    var setting = json.getAsJsonArray("settings").get(1).getAsJsonObject();
    assertThat(setting.get("median").getAsDouble()).isEqualTo(bests[1]).isGreaterThan(100);
    assertThat(setting.get("q1").getAsDouble()).isBetween(bests[0], bests[1]);
    assertThat(json.get("best").getAsDouble()).isEqualTo(bests[2]);
    lab.ok("evolve x.experiment --out alone --set bonus=100 --seed 6");
    assertThat(lab.reproducibleState("grid/bonus=100_seed=6"))
        .isEqualTo(lab.reproducibleState("alone"));
  }

  @Test
  void aGridBeginsItsMissingRunsFromItsOwnCopies() throws IOException {
    lab.ok("evolve x.experiment --out grid --repeat 2");
    Files.move(directory.resolve("grid/seed=2"), directory.resolve("moved"));
    Files.delete(directory.resolve("x.experiment"));
    lab.ok("resume grid");
    assertThat(lab.reproducibleState("grid/seed=2")).isEqualTo(lab.reproducibleState("moved"));
  }

  @Test
  void theReportListsEveryCreatureAndNoFormula() throws IOException {
    lab.with("stage `=cmd()` { evolve parameters with sample(population: 4) for 2 generations }");
    lab.ok("evolve x.experiment --out grid --repeat 2");
    assertThat(lab.ok("report grid -o all.csv").get("creatures").getAsInt()).isEqualTo(16);
    var lines = lab.text("all.csv").lines().map(line -> List.of(line.split(",", -1))).toList();
    var header = lines.get(0);
    var last = lines.get(16);
    var run = lab.run("grid/seed=2");
    assertThat(lines).allMatch(line -> line.size() == header.size());
    assertThat(last.get(header.indexOf("stage"))).isEqualTo("'=cmd()");
    assertThat(Double.parseDouble(last.get(header.indexOf("measure:distance"))))
        .isEqualTo(run.creature(8).result().fitness());
    assertThat(Double.parseDouble(last.get(header.indexOf("gene:reach"))))
        .isEqualTo(run.genotype(8).gene(0));
  }
}
