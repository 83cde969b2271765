package org.tagmata.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.SQLiteConfig;

/**
 * Tests the commands {@code inspect}, {@code simulate} and {@code export} on scripts and on runs.
 */
class SimulateAndExportTest {
  private final CommandShell shell;

  SimulateAndExportTest(@TempDir Path folder) throws IOException {
    shell = new CommandShell(folder);
    shell.experiment(
        "param bonus = 0\nworld ode4j()\ntrial settle 0.2s, run 0.5s, repeats 1\nfitness distance() + bonus");
  }

  @Test
  void inspectCountsWhatGrows() {
    var json = shell.json("inspect flapper.creature");
    assertThat(json.get("name").getAsString()).isEqualTo("Flapper");
    assertThat(
            Stream.of("segments", "joints", "dof", "actuators", "neurons")
                .map(key -> json.get(key).getAsInt()))
        .containsExactly(2, 1, 1, 1, 1);
    assertThat(json.get("mass").getAsDouble()).isCloseTo(12, within(1e-9));
    assertThat(json.get("length").getAsDouble()).isCloseTo(1.2, within(1e-9));
  }

  @Test
  void theFitnessIsTheDistanceUnlessAnExperimentSaysOtherwise() {
    var alone = shell.json("simulate flapper.creature");
    assertThat(alone.get("fitness").getAsDouble())
        .isPositive()
        .isEqualTo(alone.get("distance").getAsDouble());
    var within = shell.json("simulate flapper.creature --in x.experiment --set bonus=7");
    assertThat(within.get("fitness").getAsDouble())
        .isEqualTo(within.get("distance").getAsDouble() + 7);
  }

  @Test
  void aStepMeansTheSameInEveryNotation() {
    var hash = hash("x.experiment --step 0.005");
    assertThat(hash).isNotEqualTo(hash("x.experiment"));
    assertThat(List.of(hash("x.experiment --step 5ms"), hash("x.experiment --step 1s/200")))
        .containsOnly(hash);
  }

  @Test
  void conditionsThatCannotBeAreRefused() {
    assertThat(shell.refused(2, "simulate x.experiment --step 0,01")).contains("not a time");
    assertThat(shell.refused(2, "simulate x.experiment --step 0")).contains("step");
    assertThat(shell.refused(2, "simulate x.experiment --engine ode")).contains("ode4j");
    assertThat(shell.refused(2, "simulate x.experiment --set bonsu=1")).contains("bonus");
    assertThat(shell.refused(2, "simulate x.experiment --creature 1")).contains("run");
    assertThat(shell.refused(1, "simulate flapper.creature --engine jbox2d"))
        .contains("flapper.creature:2:10: error", "planar");
  }

  @Test
  void aTraceHasARowAStepAndEndsAtTheDistance() throws IOException {
    var json = shell.json("simulate x.experiment --trace t.csv");
    assertThat(json.get("trajectoryHash").getAsString()).isEqualTo(hash("x.experiment"));
    var rows =
        Files.readAllLines(shell.directory().resolve("t.csv")).stream()
            .map(line -> line.split(","))
            .toList();
    assertThat(rows).hasSize(1 + 1 + 70).allMatch(row -> row.length == rows.get(0).length);
    assertThat(rows.get(0)).startsWith("time", "scored", "x", "y", "z").contains("hinge:angle");
    var start = rows.get(1 + 20);
    var end = rows.get(1 + 70);
    double dx = Double.parseDouble(end[2]) - Double.parseDouble(start[2]);
    double dy = Double.parseDouble(end[3]) - Double.parseDouble(start[3]);
    assertThat(Math.hypot(dx, dy)).isCloseTo(json.get("distance").getAsDouble(), within(1e-12));
  }

  @Test
  void everyCreatureOfARunReplaysAndExportsExactly() {
    var best = shell.json("evolve x.experiment --out run --seed 3").get("best");
    assertThat(shell.json("simulate run").get("fitness")).isEqualTo(best);
    for (int id = 1; id <= 6; id++) {
      var replay = shell.json("simulate run --creature " + id);
      assertThat(replay.get("matchesRecord").getAsBoolean()).isTrue();
      shell.json("export run --creature " + id + " -o out.creature");
      assertThat(hash("out.creature --in x.experiment"))
          .isEqualTo(replay.get("trajectoryHash").getAsString());
    }
    assertThat(shell.refused(1, "simulate run --creature 7")).contains("no creature 7");
  }

  @Test
  void aRunAtHalfTheStepGivesItsRecheck() {
    var recheck = shell.json("evolve x.experiment --out run --set bonus=2").get("recheck");
    var halved = shell.json("simulate run --step 5ms");
    assertThat(halved.get("fitness")).isEqualTo(recheck);
    assertThat(halved.get("matchesRecord").isJsonNull()).isTrue();
  }

  @Test
  void aReplayThatDiffersFromTheRecordIsAnError() throws SQLException {
    shell.json("evolve x.experiment --out run");
    try (var database =
            new SQLiteConfig()
                .createConnection("jdbc:sqlite:" + shell.directory().resolve("run/run.db"));
        var statement = database.createStatement()) {
      statement.execute("UPDATE creature SET trajectory = 1");
    }
    assertThat(shell.refused(1, "simulate run")).contains("not the motion that the run recorded");
  }

  @Test
  void noOutputReplacesAnInput() throws IOException {
    Files.createSymbolicLink(
        shell.directory().resolve("alias.creature"), Path.of("flapper.creature"));
    shell.json("evolve x.experiment --out run");
    for (var command :
        List.of(
            "export flapper.creature -o ./flapper.creature",
            "export flapper.creature -o alias.creature",
            "export x.experiment -o flapper.creature",
            "export run --creature 1 -o run/champion.creature",
            "simulate run --trace run/run.db",
            "simulate flapper.creature --in x.experiment --trace x.experiment")) {
      assertThat(shell.refused(2, command)).contains("is an input");
    }
    assertThat(shell.directory().resolve("flapper.creature")).hasContent(CommandShell.FLAPPER);
  }

  @Test
  void anOutputThatCannotBeWrittenIsNamed() throws IOException {
    Files.createDirectory(shell.directory().resolve("d.creature"));
    assertThat(shell.refused(1, "export x.experiment -o no/a.creature")).contains("no folder no");
    assertThat(shell.refused(1, "export x.experiment -o d.creature")).contains("it is a folder");
    assertThat(shell.refused(2, "export x.experiment -o a.doc")).contains(".creature");
  }

  private String hash(String arguments) {
    return shell.json("simulate " + arguments).get("trajectoryHash").getAsString();
  }
}
