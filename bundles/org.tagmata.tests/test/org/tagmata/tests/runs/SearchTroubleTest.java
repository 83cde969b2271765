package org.tagmata.tests.runs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tagmata.runs.internal.store.TroubleDetector;
import org.tagmata.runs.report.RunGroup;
import org.tagmata.runs.store.GenerationRecord;
import org.tagmata.runs.store.Run;

/** Tests that a run warns when it is going wrong, and that only comparable runs are pooled. */
class SearchTroubleTest {
  @TempDir Path directory;

  @Test
  void mostFailingIsToldWithTheCommonestReason() throws IOException {
    // The worm measures from 0.6 to 1.7 m.
    var lab =
        new ExperimentFolder(directory)
            .withDefaults(
                "world jbox2d() evolve parameters with sample(population: 20) for 1 generations",
                ", repeats 1, size 1");
    var reply = lab.call("evolve x.experiment -o run");
    int failed = lab.run("run").generations(0).get(0).failed();
    assertThat(failed).isBetween(11, 19);
    assertThat(reply.err())
        .contains(failed + " of 20 new creatures failed", "raise the trial's 'size'");
    lab.ok("report run -o run.html --replays 0");
    assertThat(lab.text("run.html")).contains(failed + " of 20 new creatures failed");
  }

  @Test
  void reasonsThatDifferInTheirNumbersCountAsOne() {
    var reasons =
        List.of(
            "other",
            "other",
            "it measures 1.5 m",
            "in repeat 2, it measures 12 m",
            "it measures 3 m");
    assertThat(TroubleDetector.commonestReason(reasons)).isEqualTo("it measures 1.5 m");
  }

  @Test
  void equalScoresAreToldOnce() throws IOException {
    var search = " evolve parameters with genetic(population: 5) for 3 generations";
    var lab = new ExperimentFolder(directory).with("fitness reached()" + search);
    assertThat(lab.call("evolve x.experiment -o flat").err()).containsOnlyOnce("cannot rank them");
    assertThat(lab.run("flat").status().trouble()).isNotNull();
    assertThat(lab.with(search).call("evolve x.experiment -o sound").err())
        .doesNotContain("cannot rank them");
    assertThat(lab.run("sound").status().trouble()).isNull();
  }

  @Test
  void aGenerationWithoutAScoreDoesNotEndARunThatHasAChampion() throws IOException {
    var lab =
        new ExperimentFolder(directory)
            .with(
                "fitness sqrt(1.11 - bodyLength()) evolve parameters with sample(population: 1) for 12 generations");
    var reply = lab.call("evolve x.experiment -o whole");
    assertThat(reply.status()).isZero();
    assertThat(reply.err()).contains("square root");
    var history = lab.run("whole").generations(0);
    assertThat(history).hasSize(12).extracting(GenerationRecord::championScore).isSorted();
    int allFailed =
        history.stream().filter(each -> each.failed() == 1).findFirst().orElseThrow().number();

    lab.ok("evolve x.experiment -o parts --generations " + (allFailed + 1));
    lab.ok("resume parts --generations 12");
    assertThat(lab.reproducibleState("parts")).isEqualTo(lab.reproducibleState("whole"));
  }

  @Test
  void aStageThatCannotBeginLeavesTheMeasuredChampionOfTheOneBefore() throws IOException {
    var first =
        """
        evolve parameters with genetic(population: 3) for 2 generations
        stage walk { fitness distance() }
        """;
    var lab = new ExperimentFolder(directory).withDefaults(first, "");
    var alone = lab.ok("evolve x.experiment -o alone");
    lab.withDefaults(first + "stage doomed { fitness sqrt(-bodyLength()) }", "");
    for (var command : List.of("evolve x.experiment -o run", "resume run")) {
      var reply = lab.call(command);
      assertThat(reply.status()).isEqualTo(1);
      assertThat(reply.err())
          .contains("square root", "'doomed' cannot begin", "champion of stage 'walk'");
      for (var key : List.of("creature", "best", "unseenVariants", "recheck", "reference")) {
        assertThat(reply.json().get(key)).as(key).isEqualTo(alone.get(key));
      }
    }
    assertThat(lab.ok("simulate run").get("fitness")).isEqualTo(alone.get("best"));
    assertThat(lab.text("run/champion.creature")).contains("creature Worm");
  }

  @Test
  void runsOfOtherBudgetsOrPopulationsAreKeptApart() throws IOException {
    var lab =
        new ExperimentFolder(directory)
            .with("evolve parameters with genetic(population: 3) for 2 generations");
    lab.ok("evolve x.experiment -o grid --repeat 4");
    lab.ok("evolve x.experiment -o wider --population 4");
    lab.ok("resume grid/seed=1 --generations 3");
    lab.ok("resume grid/seed=2 --generations 3");
    lab.ok("resume grid/seed=3 --generations 2");

    var runs = new ArrayList<>(Run.openAll(directory.resolve("grid")));
    runs.add(lab.run("wider"));
    assertThat(RunGroup.of(runs, run -> run))
        .extracting(group -> group.name() + ": " + group.members().size())
        .containsExactly("resumed to 3 generations: 2", "X: 2", "population=4: 1");
    assertThat(lab.ok("resume grid").getAsJsonArray("settings").asList())
        .extracting(each -> each.getAsJsonObject().get("runs").getAsInt())
        .containsExactly(2, 2);
  }
}
