package org.tagmata.runs.internal.drive;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Reference;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Individual;
import org.tagmata.runs.internal.store.ReferenceScore;
import org.tagmata.runs.internal.store.RunException;
import org.tagmata.runs.internal.store.Status.Recheck;
import org.tagmata.runs.internal.store.TrueScore;
import org.tagmata.runs.internal.store.Verdict;

/**
 * Chooses a run's champion and measures it without selection bias. The best of many noisy scores is too high, which is known as the winner's curse. So the finalists are compared on variants that the search never saw, and the winner is measured on a second held-out set. On that set it is also simulated at half the physics step and on the reference engine. No search sees any of these scores.
 */
record Finals(Lineage lineage, TrialRunner runner) {
  /**
   * A run gets one finalist for this many of its trials, which keeps the final evaluation of a short run short.
   */
  private static final int TRIALS_PER_FINALIST = 16;

  /**
   * Runs the final trials and returns their results.
   * @param conditions the conditions of the run's last generation
   */
  Verdict hold(Conditions conditions) throws RunException, Halt {
    var rules = conditions.rules();
    if (rules.finalists() == 0) {
      return verdict(lineage.champion(), null, conditions);
    }
    long affordable = Math.max(2, lineage.trials() / TRIALS_PER_FINALIST);
    var finalists = lineage.finalists((int) Math.min(rules.finalists(), affordable));
    var choosing = conditions.forFinalists();
    var results = runner.run(finalists.stream().map(Individual::genotype).toList(), choosing);
    var joined = results.stream().map(each -> each.join(choosing)).toList();
    int tolerated = rules.tolerated(rules.finalRepeats());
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
    var trueScore =
        new TrueScore(
            champion.id(),
            scores,
            rules.finalRepeats(),
            measured.failures(),
            measured.join(heldOut),
            measured.deviation(),
            heldOut.draw().first() + measured.typical(),
            measured.results().get(measured.typical()).trajectoryHash());
    return verdict(champion, trueScore, heldOut);
  }

  /**
   * Simulates the champion on the reference engine, at half the step and idle, and collects the results.
   */
  private Verdict verdict(Individual champion, @Nullable TrueScore trueScore, Conditions conditions)
      throws Halt {
    var genotype = champion.genotype();
    var reference = reference(genotype, conditions);
    var halved = conditions.halved();
    var recheck =
        Recheck.of(
            halved.step(), runner.run(genotype, halved).join(halved), idle(genotype, conditions));
    return new Verdict(champion.id(), trueScore, recheck, reference, runner.steps());
  }

  /**
   * Returns the baseline against which the champion's gain is measured: its score when it does nothing. If that trial fails, the baseline is the median score of the stage's first generation.
   */
  private double idle(Genotype genotype, Conditions conditions) {
    var result = runner.runIdle(genotype, conditions).join(conditions);
    return result.failure() == null ? result.fitness() : lineage.firstMedian();
  }

  private @Nullable ReferenceScore reference(Genotype genotype, Conditions conditions) throws Halt {
    Conditions there;
    try {
      there = Reference.conditions(genotype, conditions).orElse(null);
    } catch (RuntimeException e) {
      throw new Halt(
          "the reference engine of %s cannot be used: %s"
              .formatted(conditions.engine().word().name(), e.getMessage()));
    }
    return there == null
        ? null
        : ReferenceScore.of(there.engine().word().name(), runner.run(genotype, there).join(there));
  }
}
