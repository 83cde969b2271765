package org.tagmata.runs.internal.drive;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.compile.Plan;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Reference;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Member;
import org.tagmata.runs.internal.store.Brood;
import org.tagmata.runs.internal.store.GenerationRecord;
import org.tagmata.runs.internal.store.Horizon;
import org.tagmata.runs.internal.store.RunException;
import org.tagmata.runs.internal.store.RunWriter;
import org.tagmata.runs.internal.store.Trouble;

/**
 * The main loop of one run. It asks the stage's search for candidates, evaluates them, tells the search their scores and records the generation, until the last stage ends. Then it has the champion chosen and measured.
 * <p>It always starts from what the database holds, so a new run is only the case of no recorded generations.
 */
final class Evolution {
  private final Plan plan;
  private final RunWriter writer;
  private final Driver driver;
  private final Lineage lineage;
  private final RunFiles files;
  private final Course course;

  /**
   * The kinds of trouble that have been reported in this stage. Each is reported only once.
   */
  private final Set<Trouble.Kind> reported = EnumSet.noneOf(Trouble.Kind.class);

  private int stage;
  private List<Individual> population = List.of();
  private @Nullable Individual champion;
  private @Nullable GuardedSearch search;
  private long lastNanos = System.nanoTime();

  /**
   * Restores the run's state from its database, and rewrites the files that derive from it.
   * @param requestedGenerations the total number of generations that the user asked for, or 0 for the planned number
   */
  Evolution(Plan plan, RunWriter writer, Driver driver, int wanted) throws IOException {
    this.plan = plan;
    this.writer = writer;
    this.driver = driver;
    lineage = new Lineage(plan, writer);
    var history = writer.run().generations(0);
    history.forEach(lineage::add);
    stage = lineage.stage();
    if (!history.isEmpty()) {
      population = lineage.population(stage);
      champion = lineage.champion();
    }
    var old = new Course(plan, writer.horizon());
    boolean arrived =
        old.isLast(stage)
            && old.ends(stage, lineage.tally(stage), population, history.size())
            && lineage.tally(stage).arrived(plan.lastStage().ending(), population);
    course =
        new Course(
            plan,
            new Horizon(
                Math.max(old.horizon().extended(), wanted),
                Math.max(old.horizon().forced(), arrived ? wanted : 0)));
    writer.reopen(course.horizon());
    files = new RunFiles(writer, driver.observer());
    files.rewrite(history);
  }

  /**
   * Runs until the plan ends, a pause is requested or the run fails. The database records which.
   * @param limit the total number of generations at which to pause
   * @param standalone whether the run is not part of a grid. A grid's statistics count every run that has had its final evaluation, so an interrupted run of a grid gets none
   */
  void drive(int limit, boolean alone) throws IOException {
    try {
      if (advance(limit, alone) || alone) {
        judge(alone);
      }
      // The run is marked as finished only after its files are up to date.
      files.flush();
      if (isOver()) {
        writer.finish();
      }
    } catch (CancellationException paused) {
      files.flush();
    } catch (Halt e) {
      files.flush();
      writer.fail(String.valueOf(e.getMessage()));
    }
  }

  /**
   * Runs generations up to the end of the plan or the limit. Returns false if a pause came first.
   */
  private boolean advance(int limit, boolean alone) throws IOException, Halt {
    try {
      while (!isOver() && lineage.generations() < limit) {
        if (stageEnded()) {
          stage++;
          search = null;
          champion = null;
          reported.clear();
        }
        warnOfTrouble(breed(alone), alone);
        driver.stop().advanced();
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
    return course.isLast(stage) && stageEnded();
  }

  private boolean stageEnded() {
    return course.ends(stage, lineage.tally(stage), population, lineage.generations());
  }

  /**
   * Runs one generation of the current stage, and records it together with the search's checkpoint.
   */
  private GenerationRecord breed(boolean alone) throws IOException, Halt {
    var tally = lineage.tally(stage);
    int number = lineage.generations();
    var breeder = search();
    var born = new ArrayList<Brood.Birth>();
    var conditions = lineage.conditions(stage);
    var runner = new TrialRunner(driver.evaluator(), driver.stop()::requested);
    var scored = score(breeder.ask(tally.generations()), conditions, runner, born);
    var best = Collections.min(scored, Individual.BEST_FIRST);
    List<Member> members;
    byte[] checkpoint;
    if (!best.failed()) {
      members = breeder.tell(tally.generations(), scored, lineage.trials() + born.size());
      checkpoint = breeder.save();
    } else if (champion != null) {
      // Every candidate failed, so the search is not told of this generation. It is restored from
      // the checkpoint before it.
      members = writer.members(number - 1);
      checkpoint = writer.checkpoint();
      search = null;
    } else if (stage == 0) {
      throw Halt.allFailed(number, scored);
    } else {
      // This stage has nothing to breed from, so the run ends with the champion of the one before.
      if (alone) {
        judge(true);
      }
      throw Halt.allFailed(number, scored)
          .keeping(plan.stages().get(stage - 1).name(), plan.stages().get(stage).name());
    }
    if (champion != null
        && (best.failed() || (!conditions.shifting() && champion.fitness() >= best.fitness()))) {
      best = champion;
    }
    long now = System.nanoTime();
    double seconds = lineage.seconds() + (now - lastNanos) / 1e9;
    double progress = course.progress(stage, tally.after(born.size(), best.fitness()), number + 1);
    var recorded =
        writer.append(
            new Brood(
                number, stage, conditions, born, members, best, runner.steps(), seconds, progress),
            checkpoint);
    lastNanos = now;
    champion = best;
    population = members.stream().map(Member::individual).toList();
    lineage.add(recorded);
    files.append(recorded);
    driver.observer().recorded(recorded, progress);
    return recorded;
  }

  private void warnOfTrouble(GenerationRecord recorded, boolean alone) throws RunException {
    var trouble = writer.trouble(recorded).orElse(null);
    if (trouble != null && reported.add(trouble.kind())) {
      driver
          .observer()
          .warn((alone ? "" : writer.run().folder().getFileName() + ": ") + trouble.message());
    }
  }

  private GuardedSearch search() throws RunException, Halt {
    if (search == null) {
      search = new GuardedSearch(plan, stage, lineage.founders(stage, driver.observer()), writer);
      if (lineage.tally(stage).generations() > 0) {
        search.load(writer.checkpoint());
      }
    }
    return search;
  }

  /**
   * Returns a scored individual for each candidate, in the same order. A survivor whose score is still valid is reused. The others are simulated, and added to {@code newIndividuals}.
   */
  private List<Individual> score(
      List<Candidate> candidates,
      Conditions conditions,
      TrialRunner runner,
      List<Brood.Birth> born) {
    var survivors = new ArrayList<Individual>();
    var untried = new ArrayList<Candidate>();
    var retried = new HashMap<Long, Integer>();
    int[] places = new int[candidates.size()];
    for (int i = 0; i < places.length; i++) {
      var survivor = candidates.get(i).individual().orElse(null);
      if (survivor != null && lineage.holds(survivor, stage)) {
        places[i] = -1;
        survivors.add(survivor);
        continue;
      }
      places[i] =
          survivor == null
              ? untried.size()
              : retried.computeIfAbsent(survivor.id(), id -> untried.size());
      if (places[i] == untried.size()) {
        untried.add(candidates.get(i));
      }
    }
    born.addAll(
        new Screening(plan.stages().get(stage), conditions, runner, untried, survivors)
            .births(lineage.trials() + 1));
    var scored = new ArrayList<Individual>();
    for (int i = 0; i < places.length; i++) {
      scored.add(
          places[i] < 0
              ? candidates.get(i).individual().orElseThrow()
              : born.get(places[i]).ranked());
    }
    return Collections.unmodifiableList(scored);
  }

  /**
   * Chooses and measures the champion, unless that has been recorded already. A stop request interrupts this, but the time limit does not.
   */
  private void judge(boolean announced) throws RunException, Halt {
    var run = writer.run();
    if (lineage.generations() > 0 && run.status().recheck() == null) {
      var conditions = run.lastConditions(plan);
      if (announced && conditions.rules().finalists() > 0) {
        driver.observer().note("Choosing and measuring the champion on unseen variants");
      }
      var runner = new TrialRunner(driver.evaluator(), driver.stop()::interrupted);
      var verdict = new Finals(lineage, runner).hold(conditions);
      writer.judge(verdict);
      if (announced && verdict.reference() == null) {
        Reference.refusal(writer.individual(verdict.champion()).genotype(), conditions)
            .ifPresent(
                why -> driver.observer().note("The champion has no reference score, since " + why));
      }
      files.outdate();
    }
  }
}
