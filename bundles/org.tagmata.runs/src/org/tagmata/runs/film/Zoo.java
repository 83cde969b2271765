package org.tagmata.runs.film;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.DoubleConsumer;
import org.tagmata.compiler.Phenotype;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Result;
import org.tagmata.render.media.Footage;
import org.tagmata.render.media.FrameStyle;
import org.tagmata.runs.store.Run;
import org.tagmata.runs.store.RunException;
import org.tagmata.runs.store.ScoreChecks;
import org.tagmata.trial.IdleTrials;
import org.tagmata.trial.ReferenceEngine;
import org.tagmata.trial.TrialRunner;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * The creatures of a run's last population that are good and differ most in their bodies. Only the
 * best of each body plan is considered, and only if its score holds: on variants that no selection
 * saw, on the reference engine at half the step and, if the run records {@code gait()}, as a real
 * gait.
 *
 * @param exhibits the creatures, with the best first
 */
public record Zoo(List<Exhibit> exhibits) {
  /** The greatest number of creatures in a zoo. */
  public static final int MAX_EXHIBITS = 48;

  /** The number of creatures that a zoo shows unless it is told otherwise. */
  public static final int DEFAULT_EXHIBITS = 12;

  private static final int VARIANTS = 16;
  private static final double REAL_GAIT = 3;

  /** Beyond this {@link BodyOutline#distanceTo distance}, being more different earns nothing. */
  private static final double PLAINLY_DIFFERENT = 3;

  /**
   * One creature of a zoo.
   *
   * @param unseen its result on variants that no selection saw
   * @param recheck its score on them at half the step, on the reference engine if there is one
   * @param typical the conditions of the variant with the median score
   */
  public record Exhibit(
      long id,
      Genotype genotype,
      int parts,
      int limbs,
      Result unseen,
      double recheck,
      TrialConditions typical) {}

  private record Applicant(long id, Genotype genotype, BodyOutline outline, double score) {}

  /**
   * Chooses up to {@code count} creatures: first the best, and then each time the one for which the
   * product of its training score and its difference from those chosen is greatest.
   *
   * @param progress receives the share of the work that is done, and may throw to cancel
   */
  public static Zoo of(Run run, int count, DoubleConsumer progress) throws RunException {
    int generations = run.status().generations();
    if (generations == 0) {
      throw new RunException("the run has no generation yet");
    }
    var applicants = bestOfEachPlan(run, generations - 1);
    double floor = applicants.stream().mapToDouble(Applicant::score).reduce(0, Math::min);
    var conditions = run.lastConditions(run.plan()).heldOut(VARIANTS);
    var outlines = new ArrayList<BodyOutline>();
    var exhibits = new ArrayList<Exhibit>();
    while (exhibits.size() < count && !applicants.isEmpty()) {
      var next =
          Collections.max(
              applicants,
              Comparator.comparingDouble(
                  each -> (each.score() - floor) * difference(each, outlines)));
      applicants.remove(next);
      examine(next, conditions)
          .ifPresent(
              exhibit -> {
                exhibits.add(exhibit);
                outlines.add(next.outline());
              });
      progress.accept((double) exhibits.size() / count);
    }
    exhibits.sort(Comparator.comparingDouble(each -> -each.unseen().fitness()));
    return new Zoo(List.copyOf(exhibits));
  }

  /** Simulates the typical trial of each creature, and returns them playing side by side. */
  public Footage footage(FrameStyle style) throws RunException {
    if (exhibits.isEmpty()) {
      throw new RunException(
          "no creature of the last generation has a score that holds; evolve for longer");
    }
    return new ZooFootage(exhibits, style);
  }

  private static List<Applicant> bestOfEachPlan(Run run, int generation) throws RunException {
    var byPlan = new TreeMap<String, Applicant>();
    for (var member : run.members(generation)) {
      var creature = member.creature();
      if (creature.result().failure() == null) {
        var genotype = run.genotype(creature.id());
        var outline = BodyOutline.of(Phenotype.of(genotype).anatomy());
        byPlan.merge(
            outline.tree(),
            new Applicant(creature.id(), genotype, outline, creature.result().fitness()),
            BinaryOperator.maxBy(Comparator.comparingDouble(Applicant::score)));
      }
    }
    return new ArrayList<>(byPlan.values());
  }

  private static double difference(Applicant applicant, List<BodyOutline> chosen) {
    var outline = applicant.outline();
    double nearest =
        chosen.stream().mapToDouble(outline::distanceTo).reduce(PLAINLY_DIFFERENT, Math::min);
    double relatives = chosen.stream().mapToDouble(outline::shareInCommonWith).sum();
    return nearest / (1 + relatives * relatives);
  }

  private static Optional<Exhibit> examine(Applicant applicant, TrialConditions conditions) {
    var genotype = applicant.genotype();
    var variants = TrialRunner.runVariants(List.of(genotype), conditions, () -> false).get(0);
    var unseen = variants.join(conditions);
    if (unseen.failure() != null || unseen.measures().getOrDefault("gait", REAL_GAIT) < REAL_GAIT) {
      return Optional.empty();
    }
    var halved = ReferenceEngine.conditions(genotype, conditions).orElse(conditions).withHalfStep();
    double recheck = ScoreChecks.scoreOrNaN(TrialRunner.run(genotype, halved));
    var idle = IdleTrials.run(genotype, conditions, () -> false).join(conditions);
    var typical = conditions.onlyVariant(conditions.selection().first() + variants.medianIndex());
    var outline = applicant.outline();
    return Optional.of(
            new Exhibit(
                applicant.id(),
                genotype,
                outline.parts(),
                outline.limbs(),
                unseen,
                recheck,
                typical))
        .filter(
            exhibit ->
                ScoreChecks.keepsGain(
                    unseen.fitness(), recheck, idle.failure() == null ? idle.fitness() : 0));
  }
}
