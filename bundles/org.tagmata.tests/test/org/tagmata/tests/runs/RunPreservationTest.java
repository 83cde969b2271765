package org.tagmata.tests.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tagmata.core.search.Gene;
import org.tagmata.runs.driver.RunDriver;
import org.tagmata.runs.driver.RunObserver;
import org.tagmata.runs.driver.StopSignal;
import org.tagmata.runs.driver.ThreadedEvaluator;
import org.tagmata.runs.store.CreatureWithGenotype;
import org.tagmata.runs.store.GenerationRecord;
import org.tagmata.runs.store.RunMovedException;

/**
 * Tests that a run keeps the creatures that it starts from, backs up a person's edits, and never
 * writes into another run.
 */
class RunPreservationTest {
  private static final String SHORT =
      "evolve parameters with genetic(population: 4) for 2 generations";

  @TempDir Path directory;

  static Stream<String> searches() {
    return Stream.of(
        "sample(",
        "climb(",
        "genetic(",
        "neat(",
        "cmaes(",
        "nsga2(",
        "novelty(over: [energy()], ",
        "elites(over: [energy()], ranges: 0 .. 99, ");
  }

  @ParameterizedTest
  @MethodSource("searches")
  void theFirstGenerationHoldsTheCreatureUnlessTheScriptAsksForAFreshStart(String search)
      throws IOException {
    var lab =
        new ExperimentFolder(directory)
            .with("evolve parameters with " + search + "population: 3) for 1 generations");
    lab.ok("evolve x.experiment -o kept");
    var given = lab.run("kept").plan().founders().get(0);
    assertThat(lab.run("kept").genotype(1)).isEqualTo(given);
    lab.with("evolve parameters with " + search + "population: 3, start: random) for 1 generations")
        .ok("evolve x.experiment -o fresh");
    assertThat(lab.run("fresh").creatures(1, 3))
        .extracting(CreatureWithGenotype::genotype)
        .doesNotContain(given);
  }

  @ParameterizedTest
  @MethodSource("searches")
  void aStageKeepsAChampionThatHadLeftThePopulation(String search) throws IOException {
    var stages =
        "stage a { evolve parameters with sample(population: 2) for 8 generations } stage b { evolve parameters with "
            + search
            + "population: 3%s) for 1 generations }";
    var lab = new ExperimentFolder(directory).with(stages.formatted(""));
    lab.ok("evolve x.experiment -o kept");
    var history = lab.run("kept").generations(0);
    assertThat(history.get(7).champion())
        .as("born before the last generation")
        .isLessThan(history.get(7).firstId());
    assertThat(history.get(8).championScore())
        .isGreaterThanOrEqualTo(history.get(7).championScore());

    lab.with(stages.formatted(", start: random")).ok("evolve x.experiment -o fresh");
    var fresh = lab.run("fresh");
    assertThat(fresh.creatures(17, 3))
        .extracting(CreatureWithGenotype::genotype)
        .hasSize(3)
        .doesNotContain(fresh.genotype(history.get(7).champion()));
  }

  @Test
  void editsInARunsFolderAreKeptAside() throws IOException {
    var lab = new ExperimentFolder(directory).with(SHORT);
    lab.ok("evolve x.experiment -o run");
    var files =
        List.of("run/champion.creature", "run/generations.csv", "run/scripts/worm.creature");
    for (var file : files) {
      Files.writeString(directory.resolve(file), "// mine\n" + lab.text(file));
    }
    var reply = lab.call("resume run --generations 3");
    for (var file : files) {
      assertThat(lab.text(file + ".bak")).startsWith("// mine");
      assertThat(lab.text(file)).doesNotContain("// mine");
      assertThat(reply.err()).contains(file + " was edited", "not used");
    }
  }

  @Test
  void filesThatAKillLeftBehindTheDatabaseAreNoEdits() throws IOException {
    var lab = new ExperimentFolder(directory).with(SHORT);
    lab.ok("evolve x.experiment -o run");
    Files.writeString(directory.resolve("run/champion.creature"), lab.run("run").script(2));
    Files.writeString(
        directory.resolve("run/generations.csv"),
        lab.text("run/generations.csv").substring(0, 120));
    assertThat(lab.call("resume run --generations 3").err()).doesNotContain("edited");
    assertThat(directory.resolve("run")).isDirectoryNotContaining("glob:**.bak");
  }

  @Test
  void aRenamedRunPausesAndLeavesTheRunThatTookItsName() throws IOException {
    var lab = new ExperimentFolder(directory).with(SHORT);
    lab.ok("evolve x.experiment -o whole");
    lab.ok("evolve x.experiment -o other --seed 2");
    var other = lab.reproducibleState("other");
    var whole = lab.run("whole");
    var folder = directory.resolve("run");
    var renamer =
        new RunObserver() {
          @Override
          public void generationRecorded(GenerationRecord generation, double progress) {
            assertThat(folder.toFile().renameTo(directory.resolve("renamed").toFile())).isTrue();
            assertThat(directory.resolve("other").toFile().renameTo(folder.toFile())).isTrue();
          }
        };
    try (var evaluator = new ThreadedEvaluator(1)) {
      var driver = new RunDriver(evaluator, new StopSignal(), renamer);
      assertThatThrownBy(() -> driver.evolve(folder, whole.recipe(), whole.plan()))
          .isInstanceOf(RunMovedException.class);
    }
    assertThat(lab.reproducibleState("run")).isEqualTo(other);
    assertThat(lab.run("renamed").status().generations()).isEqualTo(1);
    lab.ok("resume renamed");
    assertThat(lab.reproducibleState("renamed")).isEqualTo(lab.reproducibleState("whole"));
  }

  /**
   * SQLite cannot memory-map a pipe, so a pipe fails in the same way as shared memory on a network
   * file system.
   */
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aRunGoesOnWithoutSharedMemory() throws IOException, InterruptedException {
    var lab = new ExperimentFolder(directory).with(SHORT);
    lab.ok("evolve x.experiment -o whole --generations 3");
    lab.ok("evolve x.experiment -o run");
    var pipe = new ProcessBuilder("mkfifo", directory.resolve("run/run.db-shm").toString());
    assertThat(pipe.start().waitFor()).isZero();
    lab.ok("resume run --generations 3");
    assertThat(lab.reproducibleState("run")).isEqualTo(lab.reproducibleState("whole"));
  }

  @Test
  void setReachesTheParamsOfACreature() throws IOException {
    var lab =
        new ExperimentFolder(directory)
            .with(
                "param tail = 0.5 param size = 2 record bodyLength() evolve weights with genetic(population: size) for 1 generations");
    Files.writeString(
        directory.resolve("x.experiment"),
        lab.text("x.experiment").replace("creature Worm", "creature Worm(reach: tail)"));
    lab.ok("evolve x.experiment -o run");
    lab.ok("evolve x.experiment -o longer --set reach=0.9");
    // The head is 0.6 m long.
    for (var subject :
        List.of(
            "worm.creature --set reach=0.9",
            "worm.creature --in x.experiment --set tail=0.9",
            "x.experiment --set reach=0.9",
            "run --set tail=0.9",
            "run --set reach=0.9",
            "longer",
            "longer --seed 2")) {
      assertThat(lab.ok("inspect " + subject).get("length").getAsDouble())
          .as(subject)
          .isCloseTo(1.5, within(1e-9));
    }
    assertThat(lab.call("simulate run --set size=3").err()).contains("only the search reads");
    Files.writeString(
        directory.resolve("brick.creature"), "creature Brick { segment a: box(1, 1, 1) }");
    assertThat(lab.call("simulate brick.creature --in x.experiment --set tail=0.9").err())
        .contains("Brick does not have");
  }

  @Test
  void neatWiresTheSignalsThatItIsOffered() throws IOException {
    var lab =
        new ExperimentFolder(directory)
            .with(
                "evolve wiring with neat(population: 12, addWire: 100%, signals: [contact, up]) for 3 generations");
    lab.ok("evolve x.experiment -o run");
    var wires = lab.run("run").genes().stream().map(Gene::name).toList();
    assertThat(wires)
        .anyMatch(name -> name.endsWith(".contact"))
        .anyMatch(name -> name.matches(".*\\.up\\.[xyz]"));
  }
}
