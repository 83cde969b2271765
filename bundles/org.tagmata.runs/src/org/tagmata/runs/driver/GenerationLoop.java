package org.tagmata.runs.driver;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Member;
import org.tagmata.experiment.ExperimentPlan;
import org.tagmata.runs.internal.store.EvaluatedGeneration;
import org.tagmata.runs.internal.store.RunWriter;
import org.tagmata.runs.store.BudgetExtension;
import org.tagmata.runs.store.GenerationRecord;
import org.tagmata.runs.store.RunException;
import org.tagmata.runs.store.SearchTrouble;
import org.tagmata.trial.ReferenceEngine;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * The main loop of one run. It asks the stage's search for candidates, evaluates them, tells the
 * search their scores and records the generation, until the last stage ends. Then it has the
 * champion chosen and measured.
 *
 * <p>It always starts from what the database holds, so a new run is only the case of no recorded
 * generations.
 */
final class GenerationLoop {
  private final ExperimentPlan plan;
  private final RunWriter writer;
  private final RunDriver driver;
  private final EvolutionHistory history;
  private final DerivedFiles files;
  private final StageSchedule schedule;

  /** The kinds of trouble that have been reported in this stage. Each is reported only once. */
  private final Set<SearchTrouble.Kind> reportedTroubles = EnumSet.noneOf(SearchTrouble.Kind.class);

  private int stage;
  private List<Individual> population = List.of();
  private @Nullable Individual champion;
  private @Nullable GuardedSearch search;
  private long lastNanos = System.nanoTime();

  /**
   * Restores the run's state from its database, and rewrites the files that derive from it.
   *
   * @param requestedGenerations the total number of generations that the user asked for, or 0 for
   *     the planned number
   */
  GenerationLoop(ExperimentPlan plan, RunWriter writer, RunDriver driver, int requestedGenerations)
      throws IOException {
    this.plan = plan;
    this.writer = writer;
    this.driver = driver;
    history = new EvolutionHistory(plan, writer);
    var generations = writer.run().generations(0);
    generations.forEach(history::add);
    stage = history.stage();
    if (!generations.isEmpty()) {
      population = history.population(stage);
      champion = history.champion();
    }
    var previousSchedule = new StageSchedule(plan, writer.budgetExtension());
    boolean goalReached =
        previousSchedule.isLastStage(stage)
            && previousSchedule.isOver(
                stage, history.stageProgress(stage), population, generations.size())
            && history.stageProgress(stage).goalReached(plan.lastStage().ending(), population);
    schedule =
        new StageSchedule(
            plan,
            new BudgetExtension(
                Math.max(previousSchedule.extension().ignoreBudgetUntil(), requestedGenerations),
                Math.max(
                    previousSchedule.extension().ignoreGoalUntil(),
                    goalReached ? requestedGenerations : 0)));
    writer.reopen(schedule.extension());
    files = new DerivedFiles(writer, driver.observer());
    files.rewrite(generations);
  }

  /**
   * Runs until the plan ends, a pause is requested or the run fails. The database records which.
   *
   * @param limit the total number of generations at which to pause
   * @param standalone whether the run is not part of a grid. A grid's statistics count every run
   *     that has had its final evaluation, so an interrupted run of a grid gets none
   */
  void drive(int limit, boolean standalone) throws IOException {
    try {
      if (runGenerations(limit, standalone) || standalone) {
        runFinalEvaluation(standalone);
      }
      // The run is marked as finished only after its files are up to date.
      files.flush();
      if (isOver()) {
        writer.finish();
      }
    } catch (CancellationException paused) {
      files.flush();
    } catch (RunFailedException e) {
      files.flush();
      writer.fail(String.valueOf(e.getMessage()));
    }
  }

  /**
   * Runs generations up to the end of the plan or the limit. Returns false if a pause came first.
   */
  private boolean runGenerations(int limit, boolean standalone)
      throws IOException, RunFailedException {
    try {
      while (!isOver() && history.generations() < limit) {
        if (stageEnded()) {
          stage++;
          search = null;
          champion = null;
          reportedTroubles.clear();
        }
        warnOfTrouble(runGeneration(standalone), standalone);
        driver.stop().generationRecorded();
        if (files.isDue()) {
          files.flush();
        }
      }
      return true;
    } catch (CancellationException paused) {
      return false;
    }
  }

  private boolean isOver() {
    return schedule.isLastStage(stage) && stageEnded();
  }

  private boolean stageEnded() {
    return schedule.isOver(stage, history.stageProgress(stage), population, history.generations());
  }

  /**
   * Runs one generation of the current stage, and records it together with the search's checkpoint.
   */
  private GenerationRecord runGeneration(boolean standalone)
      throws IOException, RunFailedException {
    var stageProgress = history.stageProgress(stage);
    int number = history.generations();
    var stageSearch = currentSearch();
    var newIndividuals = new ArrayList<EvaluatedGeneration.NewIndividual>();
    var conditions = history.conditions(stage);
    var runner = new CancellableTrialRunner(driver.evaluator(), driver.stop()::isRequested);
    var candidates = stageSearch.ask(stageProgress.generations());
    var scored = evaluate(candidates, stageSearch, conditions, runner, newIndividuals);
    var best = leaderOf(candidates, scored);
    List<Member> members;
    byte[] checkpoint;
    if (!best.failed()) {
      members =
          stageSearch.tell(
              stageProgress.generations(), scored, history.trials() + newIndividuals.size());
      checkpoint = stageSearch.save();
    } else if (champion != null) {
      // Every candidate failed, so the search is not told of this generation. It is restored from
      // the checkpoint before it.
      members = writer.members(number - 1);
      checkpoint = writer.checkpoint();
      search = null;
    } else if (stage == 0) {
      throw RunFailedException.allFailed(number, scored);
    } else {
      // This stage has nothing to breed from, so the run ends with the champion of the one before.
      if (standalone) {
        runFinalEvaluation(true);
      }
      throw RunFailedException.allFailed(number, scored)
          .withEarlierChampion(
              plan.stages().get(stage - 1).name(), plan.stages().get(stage).name());
    }
    if (champion != null
        && (best.failed()
            || (!conditions.changesEachGeneration() && champion.fitness() >= best.fitness()))) {
      best = champion;
    }
    long now = System.nanoTime();
    double seconds = history.seconds() + (now - lastNanos) / 1e9;
    double progress =
        schedule.progress(
            stage, stageProgress.after(newIndividuals.size(), best.fitness()), number + 1);
    var recorded =
        writer.append(
            new EvaluatedGeneration(
                number,
                stage,
                conditions,
                newIndividuals,
                members,
                best,
                runner.steps(),
                seconds,
                progress),
            checkpoint);
    lastNanos = now;
    champion = best;
    population = members.stream().map(Member::individual).toList();
    history.add(recorded);
    files.append(recorded);
    driver.observer().generationRecorded(recorded, progress);
    return recorded;
  }

  /**
   * Returns the best individual of a generation. A probe is the best only if no other has a score.
   */
  private static Individual leaderOf(List<Candidate> candidates, List<Individual> scored) {
    return IntStream.range(0, scored.size())
        .filter(i -> !candidates.get(i).isProbe() && !scored.get(i).failed())
        .mapToObj(scored::get)
        .min(Individual.BEST_FIRST)
        .orElseGet(() -> Collections.min(scored, Individual.BEST_FIRST));
  }

  private void warnOfTrouble(GenerationRecord recorded, boolean standalone) throws RunException {
    var trouble = writer.trouble(recorded).orElse(null);
    if (trouble != null && reportedTroubles.add(trouble.kind())) {
      driver
          .observer()
          .warn((standalone ? "" : writer.run().folder().getFileName() + ": ") + trouble.message());
    }
  }

  private GuardedSearch currentSearch() throws RunException, RunFailedException {
    if (search == null) {
      search =
          new GuardedSearch(
              plan, stage, history.founders(stage, driver.observer()), writer, driver.evaluator());
      if (history.stageProgress(stage).generations() > 0) {
        search.load(writer.checkpoint());
      }
    }
    return search;
  }

  /**
   * Returns a scored individual for each candidate, in the same order. A survivor whose score is
   * still valid is reused. The others are simulated, and added to {@code newIndividuals}.
   */
  private List<Individual> evaluate(
      List<Candidate> candidates,
      GuardedSearch stageSearch,
      TrialConditions conditions,
      CancellableTrialRunner runner,
      List<EvaluatedGeneration.NewIndividual> newIndividuals) {
    var survivors = new ArrayList<Individual>();
    var toEvaluate = new ArrayList<Candidate>();
    var reevaluated = new HashMap<Long, Integer>();
    int[] indices = new int[candidates.size()];
    for (int i = 0; i < indices.length; i++) {
      var survivor = candidates.get(i).individual().orElse(null);
      if (survivor != null && history.hasValidScore(survivor, stage)) {
        indices[i] = -1;
        survivors.add(survivor);
        continue;
      }
      indices[i] =
          survivor == null
              ? toEvaluate.size()
              : reevaluated.computeIfAbsent(survivor.id(), id -> toEvaluate.size());
      if (indices[i] == toEvaluate.size()) {
        toEvaluate.add(candidates.get(i));
      }
    }
    var screening =
        new VariantScreening(plan.stages().get(stage), conditions, runner, toEvaluate, survivors);
    newIndividuals.addAll(screening.evaluate(history.trials() + 1));
    stageSearch.observe(toEvaluate.stream().map(Candidate::genotype).toList(), screening.results());
    var scored = new ArrayList<Individual>();
    for (int i = 0; i < indices.length; i++) {
      scored.add(
          indices[i] < 0
              ? candidates.get(i).individual().orElseThrow()
              : newIndividuals.get(indices[i]).asRanked());
    }
    return Collections.unmodifiableList(scored);
  }

  /**
   * Chooses and measures the champion, unless that has been recorded already. A stop request
   * interrupts this, but the time limit does not.
   */
  private void runFinalEvaluation(boolean announce) throws RunException, RunFailedException {
    var run = writer.run();
    if (history.generations() > 0 && run.status().recheck() == null) {
      var conditions = run.lastConditions(plan);
      if (announce && conditions.rules().finalists() > 0) {
        driver.observer().note("Choosing and measuring the champion on unseen variants");
      }
      var runner = new CancellableTrialRunner(driver.evaluator(), driver.stop()::isInterrupted);
      var results = new FinalEvaluation(history, runner).run(conditions);
      writer.recordFinalResults(results);
      if (announce && results.reference() == null) {
        ReferenceEngine.refusal(writer.individual(results.champion()).genotype(), conditions)
            .ifPresent(
                reason ->
                    driver.observer().note("The champion has no reference score, since " + reason));
      }
      files.invalidateChampion();
    }
  }
}
