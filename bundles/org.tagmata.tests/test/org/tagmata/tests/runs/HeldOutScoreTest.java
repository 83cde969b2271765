package org.tagmata.tests.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.ToDoubleBiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Result;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.experiment.DefaultSettings;
import org.tagmata.experiment.ExperimentOverrides;
import org.tagmata.runs.driver.RunDriver;
import org.tagmata.runs.driver.RunObserver;
import org.tagmata.runs.driver.StopSignal;
import org.tagmata.runs.store.CreatureWithGenotype;
import org.tagmata.runs.store.GenerationRecord;
import org.tagmata.runs.store.Run;
import org.tagmata.runs.store.RunOverrides;
import org.tagmata.runs.store.RunRecipe;
import org.tagmata.trial.TrialEvaluator;
import org.tagmata.trial.TrialRunner;
import org.tagmata.trial.VariantResults;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * Tests how a run screens creatures over variants, and how it chooses and measures its champion.
 */
class HeldOutScoreTest implements TrialEvaluator, RunObserver {
  private static final String GENETIC =
      "evolve parameters, weights with genetic(population: 8) for 4 generations";
  private static final String VARIANTS = ", repeats 8, screening 2, finalists 12, finalRepeats 32";

  @TempDir Path directory;

  /** Gives the scores in place of physics, in the tests that use this class as their evaluator. */
  private ToDoubleBiFunction<Genotype, TrialConditions> formula =
      (each, variant) -> each.gene(0) + 0.1 * luck(each, variant);

  private long trialsMade;

  @Test
  void byDefaultARunIsOnLanesAndSimulateGivesExactlyWhatEvolvePrints() throws IOException {
    var lab = new ExperimentFolder(directory).withDefaults(GENETIC, "");
    var evolved = lab.ok("evolve x.experiment --out run");
    var simulated = lab.ok("simulate run");

    assertThat(simulated.get("engine").getAsString()).isEqualTo("lanes");
    assertThat(simulated.get("unseen").getAsBoolean()).isTrue();
    assertThat(simulated.get("matchesRecord").getAsBoolean()).isTrue();
    assertThat(simulated.get("fitness"))
        .isEqualTo(evolved.get("best"))
        .isNotEqualTo(evolved.get("training"));
    assertThat(simulated.get("spread")).isEqualTo(evolved.get("spread"));
    assertThat(lab.ok("simulate run/champion.creature --in x.experiment").get("fitness"))
        .isEqualTo(evolved.get("best"));
    assertThat(lab.ok("simulate run --step 5ms").get("fitness")).isEqualTo(evolved.get("recheck"));
    assertThat(lab.ok("simulate run --engine jbox2d").get("fitness"))
        .isEqualTo(evolved.get("reference"));
    assertThat(lab.ok("simulate run --creature " + evolved.get("creature")).get("fitness"))
        .isEqualTo(evolved.get("training"));
    assertThat(lab.text("run/champion.creature")).contains("unseen variants", "Its training score");

    var run = lab.run("run");
    long champion = run.status().champion();
    var typical = run.representativeTrial(champion);
    var shown = TrialRunner.run(run.genotype(champion), typical.conditions());
    var scores =
        simulated.getAsJsonArray("scores").asList().stream()
            .map(each -> each.getAsDouble())
            .sorted()
            .toList();
    assertThat(shown.trajectoryHash()).isEqualTo(typical.hash());
    assertThat(shown.fitness()).isEqualTo(scores.get((scores.size() - 1) / 2));
    for (var each : run.creatures(1, 99)) {
      assertThat(TrialRunner.run(each.genotype(), run.conditions(each.creature().id())))
          .isEqualTo(each.creature().result());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"fixed", "fresh"})
  void neitherThreadsNorPausesChangeAByte(String seeds) throws IOException {
    var lab =
        new ExperimentFolder(directory).withDefaults(GENETIC, ", finalRepeats 8, seeds " + seeds);
    lab.ok("evolve x.experiment --out whole --threads 1");
    lab.ok("evolve x.experiment --out parts --threads 3 --generations 1");
    lab.ok("resume parts --threads 2 --generations 3");
    lab.ok("resume parts --threads 3 --generations 4");
    assertThat(lab.reproducibleState("parts")).isEqualTo(lab.reproducibleState("whole"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"fixed", "fresh"})
  void theChampionIsTheTrulyBestAndItsScoreHasNoLuckInIt(String seeds) throws IOException {
    // Most creatures score 1 everywhere. A few score 2 in training, and 0 on any other variant.
    formula = (each, variant) -> each.gene(0) > 0.32 ? 1 : variant.isUnseen() ? 0 : 2;
    var run =
        evolve(
            "evolve parameters with sample(population: 16) for 12 generations",
            ", repeats 8, screening 0, finalists 12, seeds " + seeds);
    var status = run.status();
    assertThat(run.generations(0)).anyMatch(each -> each.championScore() == 2);
    assertThat(run.genotype(status.champion()).gene(0)).isGreaterThan(0.32);
    assertThat(status.best()).isCloseTo(1, within(1e-12));
  }

  @Test
  void theVariantsThatMeasureTheChampionAreNotThoseThatChoseIt() throws IOException {
    formula = (each, variant) -> variant.selection().first();
    var run = evolve(GENETIC, VARIANTS);
    var measured = Objects.requireNonNull(run.status().heldOutScore());
    assertThat(run.status().trainingScore()).as("the mean of 1 to 8").isEqualTo(4.5);
    assertThat(measured.finalists().values()).as("of 9 to 40").containsOnly(24.5);
    assertThat(measured.score()).as("of 41 to 72").isEqualTo(56.5);
    assertThat(measured.deviation()).isCloseTo(Math.sqrt(32 * 33 / 12.0), within(1e-12));
  }

  @Test
  void theHopelessGetTwoVariantsAndAreRankedBelowAllWhoGotEight() throws IOException {
    // The most promising creatures do worst in the later variants.
    formula = (each, variant) -> variant.selection().first() <= 2 ? each.gene(0) : -each.gene(0);
    var run =
        evolve(
            """
            stage a { evolve parameters with genetic(population: 20, survival: 50%, fullyTried: 50%) for 2 generations }""",
            VARIANTS);
    var first = run.creatures(1, 20).stream().map(CreatureWithGenotype::creature).toList();
    var screened =
        first.stream().filter(each -> each.screenedVariants() == 2).map(each -> each.id()).toList();
    assertThat(screened).hasSize(10);
    assertThat(run.members(1))
        .map(each -> each.creature().id())
        .doesNotContainAnyElementsOf(screened);
    assertThat(run.creature(run.status().champion()).screenedVariants()).isZero();
    for (long id : Objects.requireNonNull(run.status().heldOutScore()).finalists().keySet()) {
      assertThat(run.creature(id).screenedVariants()).isZero();
    }
  }

  @Test
  void aClimbersChildThatBeatsItsParentIsFullyTriedHoweverLowBothAre() throws IOException {
    formula = (each, variant) -> each.gene(0);
    var run =
        evolve(
            "evolve parameters with climb(population: 8, start: random, fullyTried: 10%) for 4 generations",
            VARIANTS);
    var children = run.creatures(9, 99).stream().map(CreatureWithGenotype::creature).toList();
    assertThat(children).anyMatch(each -> each.screenedVariants() > 0);
    for (var child : children) {
      if (child.result().fitness() > run.creature(child.parents().get(0)).result().fitness()) {
        assertThat(child.screenedVariants()).isZero();
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "evolve parameters, wiring with genetic(population: 8) for 2 generations",
        "evolve parameters with novelty(over: [distance()], population: 8) for 2 generations",
        "place goal at around() evolve parameters with genetic(population: 8) for 2 generations"
      })
  void nobodyIsScreenedWhereTheFirstVariantsCannotDecide(String clauses) throws IOException {
    assertThat(evolve(clauses, VARIANTS).creatures(1, 99))
        .allMatch(each -> each.creature().screenedVariants() == 0);
  }

  @Test
  void theStepsAreThoseOfEveryVariantThatWasRun() throws IOException {
    var status = evolve(GENETIC, VARIANTS + ", stepSpread 0").status();
    // The eight idle trials are really simulated, each for 0.5 s after at least 0.1 s of settling.
    assertThat(Objects.requireNonNull(status.steps()) - 1_000_000 * trialsMade)
        .isBetween(8 * 60L, 8 * 360L);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 100, -100})
  void aConstantInTheFitnessChangesNoVerdict(int bonus) throws IOException {
    for (double kept : new double[] {0.69, 0.71}) {
      formula = (each, variant) -> bonus + each.gene(0) * (variant.step() < 0.01 ? kept : 1);
      var status =
          evolve(
                  "fitness distance() + " + bonus + " " + GENETIC,
                  VARIANTS + ", poseSpread 0, actuatorNoise 0, jitter 0")
              .status();
      assertThat(status.isStepSensitive()).isEqualTo(kept < 0.7);
    }
  }

  @Test
  void aRunThatIsInterruptedCallsItsScoreATrainingScore() throws IOException {
    var lab = new ExperimentFolder(directory).withDefaults(GENETIC, VARIANTS);
    var loaded =
        ScriptLoader.onDisk()
            .loadExperiment(directory.resolve("x.experiment"), ExperimentOverrides.NONE);
    var stop = new StopSignal();
    var once =
        new RunObserver() {
          @Override
          public void generationRecorded(GenerationRecord generation, double progress) {
            stop.request();
          }
        };
    var run =
        new RunDriver(this, stop, once)
            .evolve(
                directory.resolve("run"),
                RunRecipe.of(loaded, RunOverrides.NONE),
                loaded.orThrow());
    assertThat(run.status().scoreBasis()).isEqualTo("in training");
    assertThat(lab.text("run/champion.creature")).contains("in training, and was not measured");
  }

  @Test
  void aRunKeepsTheDefaultsThatItBeganWith() throws IOException {
    var lab =
        new ExperimentFolder(directory)
            .withDefaults("evolve parameters with genetic() for 1 generations", "");
    var loaded =
        ScriptLoader.onDisk()
            .loadExperiment(directory.resolve("x.experiment"), ExperimentOverrides.NONE);
    var usual = RunRecipe.of(loaded, RunOverrides.NONE);
    var values = new TreeMap<>(usual.defaults().values());
    values.putAll(
        Map.of(
            "search.genetic.population",
            "3",
            "block.trial.repeats",
            "2",
            "block.trial.finalRepeats",
            "2",
            "engine.lanes.step",
            "4ms"));
    var recipe =
        new RunRecipe(
            usual.script(), usual.files(), RunOverrides.NONE, new DefaultSettings(values));
    new RunDriver(this, new StopSignal(), this)
        .evolve(directory.resolve("run"), recipe, recipe.plan(directory));

    assertThat(lab.ok("resume run --generations 2").get("trials").getAsInt()).isEqualTo(3 + 1);
    var last = lab.ok("simulate run --creature 4");
    assertThat(last.get("variants").getAsInt()).isEqualTo(2);
    assertThat(last.get("step").getAsDouble()).isEqualTo(0.004);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "evolve body with genetic() | lanes | 0.01",
        "world auto(step: 4ms) on rough() evolve body with genetic() | lanes | 0.004",
        "world ode4j() evolve body with genetic() | ode4j | 0.01",
        "world auto(fast: false, step: 5ms) evolve body with genetic() | ode4j | 0.005"
      })
  void theEngineIsLanesUnlessTheScriptSaysOtherwise(String clauses, String engine, double step) {
    var conditions = firstStage(clauses);
    assertThat(conditions.engine().word().name()).isEqualTo(engine);
    assertThat(conditions.step()).isEqualTo(step);
  }

  @Test
  void whereSoftMusclesMayGrowLaterEveryStageIsOnAnEngineThatHasThem() {
    var conditions =
        firstStage(
            "param pull = [soft] stage a { evolve body with genetic() }"
                + " stage b { evolve body with genetic(actuators: pull) }");
    assertThat(conditions.engine().create(Engine.class).softMuscles()).isTrue();
  }

  @Test
  void theUsualRepeatsVisitEachListedPlaceEquallyOften() {
    var rules =
        firstStage("place goal at [(1, 0, 0), (2, 0, 0), (3, 0, 0)] evolve body with genetic()")
            .rules();
    int usual = firstStage("evolve body with genetic()").rules().repeats();
    assertThat(rules.repeats()).isBetween(usual, usual + 2);
    assertThat(List.of(rules.repeats() % 3, rules.finalRepeats() % 3)).containsOnly(0);
  }

  @Override
  public List<VariantResults> evaluateVariants(
      List<Genotype> genotypes, TrialConditions conditions, EvaluationProgress progress) {
    var all = new ArrayList<VariantResults>();
    for (var genotype : genotypes) {
      var results = new ArrayList<Result>();
      for (var variant : conditions.eachVariant()) {
        double score = formula.applyAsDouble(genotype, variant);
        results.add(new Result(List.of(score), Map.of("distance", score), 0, null));
      }
      trialsMade += results.size();
      all.add(new VariantResults(results, 1_000_000L * results.size()));
    }
    return all;
  }

  @Override
  public void close() {}

  /** Returns a number from -1 to 1 that depends on the creature and the variant. */
  private static double luck(Genotype genotype, TrialConditions variant) {
    return RandomStream.of(
            Double.doubleToLongBits(genotype.gene(0)), variant.seed(), variant.selection().first())
        .between(-1, 1);
  }

  private TrialConditions firstStage(String clauses) {
    return ScriptLoader.onDisk()
        .loadExperiment(
            directory.resolve("x.experiment"),
            "experiment X { " + clauses + " }",
            ExperimentOverrides.NONE)
        .orThrow()
        .stages()
        .get(0)
        .conditions();
  }

  /** Evolves with the formula, in a new folder. */
  private Run evolve(String clauses, String settings) throws IOException {
    new ExperimentFolder(directory).withDefaults(clauses, settings);
    var loaded =
        ScriptLoader.onDisk()
            .loadExperiment(directory.resolve("x.experiment"), ExperimentOverrides.NONE);
    return new RunDriver(this, new StopSignal(), this)
        .evolve(
            Files.createTempDirectory(directory, "run"),
            RunRecipe.of(loaded, RunOverrides.NONE),
            loaded.orThrow());
  }
}
