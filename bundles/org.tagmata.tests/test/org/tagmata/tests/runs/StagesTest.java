package org.tagmata.tests.runs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Result;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.experiment.ExperimentOverrides;
import org.tagmata.runs.driver.RunDriver;
import org.tagmata.runs.driver.RunObserver;
import org.tagmata.runs.driver.StopSignal;
import org.tagmata.runs.store.CreatureRecord;
import org.tagmata.runs.store.CreatureRecord.Fate;
import org.tagmata.runs.store.CreatureWithGenotype;
import org.tagmata.runs.store.GenerationRecord;
import org.tagmata.runs.store.Run;
import org.tagmata.runs.store.RunOverrides;
import org.tagmata.runs.store.RunRecipe;
import org.tagmata.runs.store.RunStatus.State;
import org.tagmata.trial.TrialEvaluator;
import org.tagmata.trial.VariantResults;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * Tests when stages end and what they pass on. A formula replaces the physics: by default the score
 * is the first gene.
 */
class StagesTest implements TrialEvaluator, RunObserver {
  @TempDir Path directory;

  private final StringBuilder warnings = new StringBuilder();
  private ToDoubleBiFunction<Genotype, TrialConditions> formula =
      (each, conditions) -> each.gene(0);
  private int trials;

  @Test
  void aBudgetOfTrialsEndsWithTheGenerationThatSpendsIt() throws IOException {
    var status = evolve("evolve parameters with sample(population: 10) for 25 trials").status();
    assertThat(status.generations()).isEqualTo(3);
    assertThat(status.trials()).isEqualTo(30);
    assertThat(status.state()).isEqualTo(State.FINISHED);
  }

  @Test
  void stagnationCountsGenerationsWithoutABetterBest() throws IOException {
    formula = (each, conditions) -> 1;
    var run =
        evolve(
            "evolve parameters with sample(population: 2) for 50 generations, until 4 generations stagnate");
    assertThat(run.status().generations()).isEqualTo(5);
    assertThat(driver().resume(run, 9).status().generations()).isEqualTo(9);
    assertThat(run.status().state()).isEqualTo(State.FINISHED);
  }

  @Test
  void thoseWhoReachedTheScoreGoOn() throws IOException {
    var run =
        evolve(
            """
            stage a { evolve parameters with genetic(population: 20) for 99 generations, until 50% reach 0.78, keep those }
            stage b { evolve parameters with climb() for 1 generations }""");
    var history = run.generations(0);
    int last = history.size() - 2;
    assertThat(reached(run, last - 1)).isLessThan(10);
    assertThat(reached(run, last)).isBetween(10L, 19L);
    assertThat((long) history.get(last + 1).population()).isEqualTo(reached(run, last));
  }

  @Test
  void theBestGoesOnAloneIfNoneReachedTheScore() throws IOException {
    var run =
        evolve(
            """
            stage a { evolve parameters with sample(population: 5) for 2 generations, until 50% reach 7, keep those }
            stage b { evolve parameters with climb() for 1 generations }""");
    assertThat(run.members(2)).hasSize(1);
    assertThat(warnings).contains("no creature of stage 'a' reached 7");
  }

  @Test
  void theGenePoolIsTheBestOfTheWholeStageAndIsNotTriedAgain() throws IOException {
    var run =
        evolve(
            """
            stage a { evolve parameters with sample(population: 5) for 50 trials, keep best 4 }
            stage b { evolve parameters with climb() for 2 generations }""");
    var pool =
        creatures(run, 1, 50).stream()
            .sorted(Comparator.comparingDouble(each -> -each.result().fitness()))
            .limit(4)
            .map(each -> List.of(each.id()))
            .toList();
    assertThat(creatures(run, 51, 4)).map(CreatureRecord::parents).isEqualTo(pool);
    assertThat(trials).as("the sample, two broods and the recheck").isEqualTo(50 + 4 + 4 + 1);
    assertThat(creatures(run, 51, 8)).map(CreatureRecord::fate).contains(Fate.KEPT, Fate.DROPPED);
  }

  @Test
  void underOtherConditionsSurvivorsAreTriedAgainAndTheChampionIsTheLastStages()
      throws IOException {
    formula = (each, conditions) -> each.gene(0) / conditions.run();
    var run =
        evolve(
            """
            stage a { evolve parameters with sample(population: 3) for 1 generations }
            stage b { trial settle 0s, run 50s evolve parameters with climb() for 2 generations }""");
    assertThat(run.generations(0)).map(GenerationRecord::born).containsExactly(3, 6, 3);
    assertThat(run.genotype(4)).isEqualTo(run.genotype(run.creature(4).parents().get(0)));
    assertThat(run.status().best()).isLessThan(0.02);
    assertThat(run.conditions(3).run()).isEqualTo(0.5);
    assertThat(run.conditions(4).run()).isEqualTo(50);
  }

  @Test
  void aChampionThatLosesAThirdAtHalfTheStepIsFragile() throws IOException {
    formula = (each, conditions) -> conditions.step() < 0.01 ? 0.69 : 1;
    var status =
        evolve("world jbox2d(step: 0.01s) evolve parameters with sample() for 1 generations")
            .status();
    assertThat(status.recheck().score()).isEqualTo(0.69);
    assertThat(status.isStepSensitive()).isTrue();
  }

  @Test
  void aFailureIsRecordedButAStageThatBeginsWithNoScoreStopsTheRun() throws IOException {
    formula = (each, conditions) -> trials == 2 || trials > 8 ? Double.NaN : 1;
    var run =
        evolve(
            "evolve parameters with sample(population: 4, start: random) for 2 generations stage a { } stage b { }");
    assertThat(run.creature(2).fate()).isEqualTo(Fate.FAILED);
    assertThat(run.creature(2).result().failure()).isEqualTo("it blew up");
    assertThat(run.scores(1)).containsExactly(Double.NaN, 1, 1, 1, 1, 1, 1);
    assertThat(run.status().state()).isEqualTo(State.FAILED);
    assertThat(run.status().failure())
        .isEqualTo(
            "every creature of generation 2 failed: it blew up; try a smaller step, or weaker actuators"
                + ". So stage 'b' cannot begin, and the run keeps the champion of stage 'a'");
  }

  @Test
  void aPauseBeforeAnyBatchOfTrialsChangesNothing() throws IOException {
    var lab = new ExperimentFolder(directory);
    var unbroken = evolve(ExperimentFolder.TWO_STAGES);
    var stop = new StopSignal();
    stop.request();
    var run =
        new RunDriver(this, stop, this)
            .evolve(directory.resolve("broken"), unbroken.recipe(), unbroken.plan());
    int invocations = 0;
    while (run.status().state() == State.PAUSED) {
      var soon = new StopSignal();
      var once =
          new RunObserver() {
            @Override
            public void generationRecorded(GenerationRecord generation, double progress) {
              soon.request();
            }
          };
      run = new RunDriver(this, soon, once).resume(lab.run("broken"), RunDriver.AS_PLANNED);
      invocations++;
    }
    assertThat(invocations).as("eight generations and the recheck").isEqualTo(9);
    assertThat(lab.reproducibleState("broken")).isEqualTo(lab.reproducibleState("run"));
  }

  @Test
  void scoresComeInOrderOfBirthFromAnyPoint() throws IOException {
    var run = evolve(ExperimentFolder.TWO_STAGES);
    double[] all =
        creatures(run, 1, 999).stream().mapToDouble(each -> each.result().fitness()).toArray();
    for (int known = 0; known <= all.length + 1; known++) {
      assertThat(run.scores(known)).containsExactly(Arrays.stream(all).skip(known).toArray());
    }
  }

  @Test
  void aCreatureTakesFarLessThanAKilobyte() throws IOException {
    var run = evolve("evolve parameters, weights with genetic(population: 100) for 5000 trials");
    assertThat(Files.size(run.folder().resolve("run.db")) / run.status().trials()).isLessThan(200);
  }

  @Override
  public List<VariantResults> evaluateVariants(
      List<Genotype> genotypes, TrialConditions conditions, EvaluationProgress progress) {
    return genotypes.stream()
        .map(each -> new VariantResults(List.of(result(each, conditions)), 1))
        .toList();
  }

  @Override
  public void close() {}

  @Override
  public void warn(String message) {
    warnings.append(message);
  }

  private Result result(Genotype genotype, TrialConditions conditions) {
    trials++;
    double score = formula.applyAsDouble(genotype, conditions);
    return Double.isNaN(score)
        ? Result.failed("it blew up", 0)
        : new Result(List.of(score), Map.of("distance", score), 0, null);
  }

  private RunDriver driver() {
    return new RunDriver(this, new StopSignal(), this);
  }

  private Run evolve(String clauses) throws IOException {
    new ExperimentFolder(directory).with(clauses);
    var loaded =
        ScriptLoader.onDisk()
            .loadExperiment(directory.resolve("x.experiment"), ExperimentOverrides.NONE);
    var plan = loaded.orThrow();
    return driver().evolve(directory.resolve("run"), RunRecipe.of(loaded, RunOverrides.NONE), plan);
  }

  private static long reached(Run run, int generation) throws IOException {
    return run.members(generation).stream()
        .filter(each -> each.creature().result().fitness() >= 0.78)
        .count();
  }

  private static List<CreatureRecord> creatures(Run run, int from, int count) throws IOException {
    return run.creatures(from, count).stream().map(CreatureWithGenotype::creature).toList();
  }
}
