package org.tagmata.tests.runs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.race.internal.records.Records;
import org.tagmata.runs.internal.store.Run;

/** What the first release wrote still opens, and means the same. The files are never made anew. */
class FixturesTest {
  private static final Path FIXTURES = Path.of("fixtures/format-1");

  @TempDir static Path directory;
  private static Lab lab;

  @BeforeAll
  static void copy() throws IOException {
    try (var files = Files.walk(FIXTURES)) {
      for (var file : files.skip(1).toList()) {
        Files.copy(file, directory.resolve(FIXTURES.relativize(file)));
      }
    }
    lab = new Lab(directory);
  }

  @Test
  void theScriptsCheckAndMoveAsTheyDid() throws IOException {
    assertThat(lab.ok("check scripts").getAsJsonArray("files")).hasSize(13);
    var lines = lab.text("trajectories.txt").lines().map(line -> line.split(" ")).toList();
    assertThat(lines).hasSize(5);
    for (var line : lines) {
      assertThat(lab.ok("simulate scripts/" + line[0]).get("trajectoryHash").getAsString())
          .as(line[0])
          .isEqualTo(line[1]);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"bodies", "climb", "cmaes", "elites", "neat", "novelty", "nsga2"})
  void aRunReplaysReportsAndResumesAsItWouldHave(String name) throws IOException {
    for (var run : Run.openAll(directory.resolve("runs/" + name))) {
      var folder = directory.relativize(run.folder());
      assertThat(run.status().generations()).isEqualTo(2);
      lab.ok("check " + folder.resolve("champion.creature"));
      for (long id = 1; id <= run.status().trials(); id++) {
        var replay = lab.ok("simulate " + folder + " --creature " + id);
        assertThat(replay.get("matchesRecord").getAsBoolean()).isTrue();
      }
    }
    // Forced, since a later release has other version numbers.
    lab.ok("resume runs/" + name + " --generations 4 --threads 1 --force");
    lab.ok("report runs/" + name + " -o " + name + ".csv");
    var then = rows("resumed/" + name + ".csv");
    var now = rows(name + ".csv");
    assertThat(now).hasSameSizeAs(then);
    for (int row = 0; row < then.size(); row++) {
      assertThat(now.get(row)).containsAllEntriesOf(then.get(row));
    }
  }

  @Test
  void aNewRunOfTheSameScriptsAndSeedFindsTheSameCreatures() throws IOException {
    lab.ok("evolve scripts/bodies.experiment --threads 1 --out again");
    lab.ok("report again -o again.csv");
    var now = rows("again.csv");
    assertThat(now).hasSizeGreaterThan(4);
    for (int row = 0; row < now.size(); row++) {
      assertThat(now.get(row))
          .containsEntry(
              "trajectory_hash", rows("resumed/bodies.csv").get(row).get("trajectory_hash"));
    }
  }

  @Test
  void aRunGetsItsPage() throws IOException {
    var copy = Files.createDirectory(directory.resolve("page"));
    Files.copy(FIXTURES.resolve("runs/elites/run.db"), copy.resolve("run.db"));
    lab.ok("report page -o page.html");
    assertThat(lab.text("page.html")).contains("Elites", "<svg");
  }

  @Test
  void aRaceReplays() throws IOException {
    var merged =
        new Records(directory.resolve("races")).merge(List.of(FIXTURES.resolve("easy.races")));
    assertThat(merged).isEqualTo(new Records.Merged(1, 0, List.of()));
  }

  /** By column, since later releases may add some. No cell of these reports holds a comma. */
  private static List<Map<String, String>> rows(String file) throws IOException {
    var lines = lab.text(file).lines().map(line -> line.split(",", -1)).toList();
    var rows = new ArrayList<Map<String, String>>();
    for (var cells : lines.subList(1, lines.size())) {
      var row = new HashMap<String, String>();
      for (int column = 1; column < cells.length; column++) {
        row.put(lines.get(0)[column], cells[column]);
      }
      rows.add(row);
    }
    return rows;
  }
}
