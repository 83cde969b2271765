package org.tagmata.runs.driver;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Individual;
import org.tagmata.runs.internal.store.FinalResults;
import org.tagmata.runs.store.HeldOutScore;
import org.tagmata.runs.store.ReferenceScore;
import org.tagmata.runs.store.RunException;
import org.tagmata.runs.store.RunStatus.HalfStepRecheck;
import org.tagmata.trial.ReferenceEngine;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * Chooses a run's champion and measures it without selection bias. The best of many noisy scores is
 * too high, which is known as the winner's curse. So the finalists are compared on variants that
 * the search never saw, and the winner is measured on a second held-out set. On that set it is also
 * simulated at half the physics step and on the reference engine. No search sees any of these
 * scores.
 */
record FinalEvaluation(EvolutionHistory history, CancellableTrialRunner runner) {
  /**
   * A run gets one finalist for this many of its trials, which keeps the final evaluation of a
   * short run short.
   */
  private static final int TRIALS_PER_FINALIST = 16;

  /**
   * Runs the final trials and returns their results.
   *
   * @param conditions the conditions of the run's last generation
   */
  FinalResults run(TrialConditions conditions) throws RunException, RunFailedException {
    var rules = conditions.rules();
    if (rules.finalists() == 0) {
      return checkChampion(history.champion(), null, conditions);
    }
    long affordable = Math.max(2, history.trials() / TRIALS_PER_FINALIST);
    var finalists = history.finalists((int) Math.min(rules.finalists(), affordable));
    var selectionConditions = conditions.forFinalists();
    var results =
        runner.run(finalists.stream().map(Individual::genotype).toList(), selectionConditions);
    var joined = results.stream().map(each -> each.join(selectionConditions)).toList();
    int tolerated = rules.toleratedFailures(rules.finalRepeats());
    List<Integer> ranking =
        IntStream.range(0, finalists.size())
            .boxed()
            .sorted(
                Comparator.comparing((Integer i) -> results.get(i).failures() > tolerated)
                    .thenComparingDouble(i -> -joined.get(i).fitness()))
            .toList();
    var scores = new LinkedHashMap<Long, Double>();
    for (int i : ranking) {
      if (joined.get(i).failure() == null) {
        scores.put(finalists.get(i).id(), joined.get(i).fitness());
      }
    }
    var champion = finalists.get(ranking.get(0));
    var heldOut = conditions.heldOut(rules.finalRepeats());
    var measured = runner.run(champion.genotype(), heldOut);
    var heldOutScore =
        new HeldOutScore(
            champion.id(),
            scores,
            rules.finalRepeats(),
            measured.failures(),
            measured.join(heldOut),
            measured.deviation(),
            heldOut.selection().first() + measured.medianIndex(),
            measured.results().get(measured.medianIndex()).trajectoryHash());
    return checkChampion(champion, heldOutScore, heldOut);
  }

  /**
   * Simulates the champion on the reference engine, at half the step and idle, and collects the
   * results.
   */
  private FinalResults checkChampion(
      Individual champion, @Nullable HeldOutScore heldOutScore, TrialConditions conditions)
      throws RunFailedException {
    var genotype = champion.genotype();
    var reference = referenceScore(genotype, conditions);
    var halved = conditions.withHalfStep();
    var recheck =
        HalfStepRecheck.of(
            halved.step(),
            runner.run(genotype, halved).join(halved),
            idleScore(genotype, conditions));
    return new FinalResults(champion.id(), heldOutScore, recheck, reference, runner.steps());
  }

  /**
   * Returns the baseline against which the champion's gain is measured: its score when it does
   * nothing. If that trial fails, the baseline is the median score of the stage's first generation.
   */
  private double idleScore(Genotype genotype, TrialConditions conditions) {
    var result = runner.runIdle(genotype, conditions).join(conditions);
    return result.failure() == null ? result.fitness() : history.firstGenerationMedian();
  }

  private @Nullable ReferenceScore referenceScore(Genotype genotype, TrialConditions conditions)
      throws RunFailedException {
    TrialConditions referenceConditions;
    try {
      referenceConditions = ReferenceEngine.conditions(genotype, conditions).orElse(null);
    } catch (RuntimeException e) {
      throw new RunFailedException(
          "the reference engine of %s cannot be used: %s"
              .formatted(conditions.engine().word().name(), e.getMessage()));
    }
    return referenceConditions == null
        ? null
        : ReferenceScore.of(
            referenceConditions.engine().word().name(),
            runner.run(genotype, referenceConditions).join(referenceConditions));
  }
}
