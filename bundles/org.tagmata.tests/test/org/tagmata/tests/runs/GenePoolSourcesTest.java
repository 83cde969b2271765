package org.tagmata.tests.runs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tagmata.runs.store.CreatureWithGenotype;

/** Tests experiments that start from a folder of scripts, an earlier run or a grid of runs. */
class GenePoolSourcesTest {
  @TempDir Path directory;
  private ExperimentFolder lab;

  @BeforeEach
  void writeScripts() throws IOException {
    lab =
        new ExperimentFolder(directory)
            .with("evolve parameters, weights with genetic(population: 5) for 3 generations");
  }

  @Test
  void anEarlierRunGivesItsWholePopulationBestFirstAndIsNotNeededAgain() throws IOException {
    lab.ok("evolve x.experiment --out old");
    var expected =
        lab.run("old").members(2).stream()
            .map(each -> each.creature().result().fitness())
            .sorted((a, b) -> Double.compare(b, a))
            .toList();
    startFrom("old");
    lab.ok("evolve y.experiment --out whole");
    lab.ok("evolve y.experiment --out new --generations 1");
    assertThat(scores(lab.run("new").creatures(1, 5))).isEqualTo(expected);
    assertThat(lab.run("new").plan().founders().stream().map(each -> each.structure()).distinct())
        .hasSize(1);

    Files.move(directory.resolve("old"), directory.resolve("gone"));
    lab.ok("resume new --generations 3");
    assertThat(lab.reproducibleState("new")).isEqualTo(lab.reproducibleState("whole"));
  }

  @Test
  void aFolderOfRunsGivesTheirChampions() throws IOException {
    lab.ok("evolve x.experiment --out grid --repeat 2");
    startFrom("grid");
    lab.ok("evolve y.experiment --out new --generations 1");
    lab.ok("resume new --generations 2");
    assertThat(scores(lab.run("new").creatures(1, 2)))
        .containsExactly(
            lab.run("grid/seed=1").status().best(), lab.run("grid/seed=2").status().best());
  }

  @Test
  void aFolderOfScriptsGivesEachAsItIsWritten() throws IOException {
    var pool = Files.createDirectory(directory.resolve("pool"));
    Files.writeString(pool.resolve("a.creature"), ExperimentFolder.WORM);
    Files.writeString(
        pool.resolve("b.creature"), ExperimentFolder.WORM.replace("reach = 0.5", "reach = 0.7"));
    startFrom("pool");
    lab.ok("evolve y.experiment --out new");
    assertThat(lab.run("new").creatures(1, 2))
        .extracting(each -> each.genotype().gene(0))
        .containsExactly(0.5, 0.7);
  }

  @Test
  void aDamagedRunIsRefusedAtTheClause() throws IOException {
    lab.ok("evolve x.experiment --out old");
    Files.writeString(directory.resolve("old/run.db"), "");
    startFrom("old");
    var reply = lab.call("evolve y.experiment --out new");
    assertThat(reply.status()).isEqualTo(1);
    assertThat(reply.err()).contains("y.experiment:2:10", "is damaged");
  }

  private void startFrom(String folder) throws IOException {
    Files.writeString(
        directory.resolve("y.experiment"),
        lab.text("x.experiment").replace("Worm", '"' + folder + '"'));
  }

  private static List<Double> scores(List<CreatureWithGenotype> specimens) {
    return specimens.stream().map(each -> each.creature().result().fitness()).toList();
  }
}
