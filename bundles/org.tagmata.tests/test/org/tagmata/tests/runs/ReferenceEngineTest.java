package org.tagmata.tests.runs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sqlite.SQLiteConfig;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.Simulation;
import org.tagmata.core.engine.World;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.experiment.ExperimentOverrides;
import org.tagmata.runs.store.Run;
import org.tagmata.trial.BatchPlanner;
import org.tagmata.trial.TrialRunner;

/** Tests runs on an engine that names another as its reference, and that asks for wide batches. */
class ReferenceEngineTest {
  private static final String SEARCH =
      """
      world jbox2d(velocityIterations: 5)
      fitness distance()
      evolve parameters, weights with genetic(population: 8) for 4 generations
      """;

  @TempDir Path directory;

  @Test
  void theChampionIsScoredOnTheReferenceWithTheSameSettings() throws IOException {
    var run = evolve(1.5);
    long id = run.status().champion();
    var reference = run.reference(id).orElseThrow();
    assertThat(reference.engine()).isEqualTo("jbox2d");
    // The run's scripts name the real engine.
    assertThat(reference.score())
        .isEqualTo(TrialRunner.run(run.genotype(id), run.conditions(id)).fitness())
        .isNotEqualTo(run.creature(id).result().fitness());
    assertThat(run.championFile()).content().contains("On the reference engine, jbox2d, it scored");
  }

  @Test
  void aChampionThatHoldsRaisesNoDoubt() throws IOException {
    var status = evolve(1).status();
    assertThat(status.reference()).extracting("score").isEqualTo(status.best());
    assertThat(status.referenceWarning()).isEmpty();
  }

  @Test
  void oneThatOnlyTheStandInBelievesIsFlaggedInTheReport() throws IOException {
    assertThat(evolve(4).status().referenceWarning())
        .get()
        .asString()
        .contains("on jbox2d the champion scores");
    var lab = new ExperimentFolder(directory);
    lab.ok("report run -o run.html");
    assertThat(lab.text("run.html")).contains("on jbox2d ⚠", "may depend on the stand-in");
  }

  @Test
  void aBodyThatIsTooLargeForTheReferenceIsRefusedNowhere() throws IOException {
    var lab =
        new ExperimentFolder(directory)
            .withDefaults(
                "evolve parameters with sample(population: 1) for 1 generations", ", repeats 1");
    Files.writeString(
        directory.resolve("worm.creature"),
        """
        creature Worm {
            collide none
            segment ring: box(0.04, 0.1 in 0.08 .. 0.12, 0.04) repeat 100 {
                joint spine: revolute(axis: y, limits: -10deg .. 10deg) -> ring
            }
        }
        """);
    assertThat(lab.call("simulate worm.creature --engine ode4j").err()).contains("too slow");
    for (var command :
        List.of("check .", "inspect worm.creature", "export worm.creature -o w.xml")) {
      lab.ok(command);
    }
    assertThat(lab.ok("simulate worm.creature").get("failure").isJsonNull()).isTrue();
    var reply = lab.call("evolve x.experiment -o run");
    assertThat(reply.status()).isZero();
    assertThat(reply.err()).contains("no reference score").doesNotContain("stand-in");
    assertThat(lab.run("run").status().reference()).isNull();
  }

  @ParameterizedTest
  @CsvSource({
    "spring: 50, auto(), ode4j",
    "armature: 0.1, auto(), ode4j",
    "damping: 1, auto(), jbox2d",
    "spring: 50, lanes(reference: jbox2d), jbox2d"
  })
  void aPlanarBodyWithSpringsOrArmatureIsJudgedByOde4j(String joint, String world, String reference)
      throws IOException {
    var lab =
        new ExperimentFolder(directory).with("world " + world + " evolve parameters with sample()");
    Files.writeString(
        directory.resolve("worm.creature"),
        ExperimentFolder.WORM.replace("axis: y", "axis: y, " + joint));
    assertThat(lab.ok("simulate x.experiment").get("referenceEngine").getAsString())
        .isEqualTo(reference);
  }

  @Test
  void aRunOnTheReferenceItselfHasNoSecondScore() throws IOException {
    var lab = new ExperimentFolder(directory).with(SEARCH);
    assertThat(lab.ok("evolve x.experiment -o run").get("reference").isJsonNull()).isTrue();
    assertThat(lab.text("run/champion.creature")).doesNotContain("reference");
  }

  @Test
  void theCommandsShowBothScoresOfLanesAndAResumedRunMakesUpForLostOnes()
      throws IOException, SQLException {
    var lab = new ExperimentFolder(directory).with(SEARCH);
    var evolved = lab.ok("evolve x.experiment --engine lanes --generations 2 -o run");
    assertThat(evolved.get("referenceEngine").getAsString()).isEqualTo("jbox2d");
    assertThat(evolved.get("reference"))
        .isEqualTo(lab.ok("simulate run --engine jbox2d").get("fitness"))
        .isEqualTo(lab.ok("simulate run").get("reference"));
    var script = lab.text("run/champion.creature");
    try (var database =
            new SQLiteConfig().createConnection("jdbc:sqlite:" + directory.resolve("run/run.db"));
        var statement = database.createStatement()) {
      // This leaves the database as a kill before the final evaluation would.
      statement.execute("DELETE FROM reference");
      statement.execute("DELETE FROM recheck");
    }
    assertThat(lab.ok("resume run").get("reference")).isEqualTo(evolved.get("reference"));
    assertThat(lab.text("run/champion.creature")).isEqualTo(script);
  }

  @ParameterizedTest
  @CsvSource({"world ode4j(), ' --engine lanes', ode4j", "world lanes(), '', jbox2d"})
  void theReferenceIsTheEngineThatWasReplacedOrElseTheUsualOne(
      String world, String option, String reference) throws IOException {
    var lab = new ExperimentFolder(directory).with(world + "\nevolve parameters with sample()");
    assertThat(lab.ok("simulate x.experiment" + option).get("referenceEngine").getAsString())
        .isEqualTo(reference);
  }

  @ParameterizedTest
  @CsvSource({
    "256, 1, 128 128",
    "250, 2, 128 122",
    "300, 2, 80 80 72 68",
    "250, 8, 32 32 32 32 32 32 32 26",
    "20, 8, 8 8 4",
    "0, 2, ''"
  })
  void batchesAreAsWideAsTheyCanBeWhileEachThreadGetsAsMany(int count, int threads, String widths)
      throws IOException {
    new ExperimentFolder(directory).with(SEARCH);
    var plan =
        ScriptLoader.onDisk()
            .loadExperiment(directory.resolve("x.experiment"), ExperimentOverrides.NONE)
            .orThrow();
    var engine = new LongStepEngine(plan.lastStage().conditions().engine().create(Engine.class), 1);
    var batches =
        BatchPlanner.splitIntoBatches(
            Collections.nCopies(count, plan.founders().get(0)), engine, threads, 1);
    assertThat(String.join(" ", batches.stream().map(each -> "" + each.length).toList()))
        .isEqualTo(widths);
  }

  private Run evolve(double stepFactor) throws IOException {
    return new ExperimentFolder(directory)
        .with(SEARCH)
        .evolveReplacing(
            engine ->
                PluginSearchAndEngineTest.asPluginWord(
                        engine, () -> new LongStepEngine(engine.create(Engine.class), stepFactor))
                    .with("velocityIterations", 5),
            search -> search);
  }

  /** An engine that takes longer steps than it is asked to, so that creatures get farther. */
  private record LongStepEngine(Engine engine, double stepFactor) implements Engine {
    @Override
    public int batchSize() {
      return 128;
    }

    @Override
    public int batchGrain() {
      return 8;
    }

    @Override
    public Optional<String> reference(Anatomy anatomy) {
      return Optional.of("jbox2d");
    }

    @Override
    public Simulation open(List<World> worlds, double step) {
      return engine.open(worlds, stepFactor * step);
    }
  }
}
