package org.tagmata.core.internal.trial;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.internal.brain.Controller;
import org.tagmata.core.internal.check.Failure;
import org.tagmata.core.measure.TrialView;
import org.tagmata.core.search.Result;

/**
 * A trial that its caller advances step by step and watches, as a player or a replay does. It gives the same bits as {@link TrialRunner}. If the conditions select several variants, the first is the one that is stepped.
 */
public final class Trial implements AutoCloseable {
  private final Batch batch;
  private final Course course;
  private final Conditions conditions;
  private final @Nullable Phenotype phenotype;
  private @Nullable Result whole;
  private boolean broken;
  private String reason = "";

  /**
   * Sets up the trial of a creature that its own brain drives.
   * @throws Failure if the creature may not start, or the engine cannot build its world
   */
  public Trial(Phenotype phenotype, Conditions conditions) {
    this(phenotype.anatomy(), null, phenotype, conditions);
  }

  /**
   * Sets up the trial of a body that a controller drives in place of a brain. Only the first variant is run.
   */
  public Trial(Anatomy anatomy, Controller controller, Conditions conditions) {
    this(anatomy, controller, null, conditions);
  }

  private Trial(
      Anatomy anatomy,
      @Nullable Controller controller,
      @Nullable Phenotype phenotype,
      Conditions conditions) {
    this.phenotype = phenotype;
    this.conditions = conditions;
    var engine = conditions.engine().create(Engine.class);
    var entrant = Entrant.of(anatomy, phenotype, controller, engine, conditions);
    batch = new Batch(engine, List.of(new Start(entrant, VariantSetup.of(conditions))));
    course = batch.courses().get(0);
  }

  public boolean isOver() {
    return broken || !batch.isRunning();
  }

  /** Makes one physics step, unless the trial is over. */
  public void step() {
    try {
      if (!isOver()) {
        batch.step();
      }
    } catch (Failure e) {
      broken = true;
      reason = Failure.reason(e);
    }
  }

  /**
   * Steps to the end, runs the other selected variants, and returns the joined result.
   */
  public Result finish() {
    while (!isOver()) {
      step();
    }
    if (whole == null) {
      var first = course.result();
      var watched = broken || first == null ? Result.failed(reason, 0) : first;
      var results = new VariantResults(List.of(watched), course.steps());
      var draw = conditions.draw();
      if (phenotype != null && draw.count() > 1) {
        var rest = conditions.variants(draw.first() + 1, draw.count() - 1);
        var genotypes = List.of(phenotype.genotype());
        results = results.plus(Trials.variants(genotypes, rest, () -> false).get(0));
      }
      whole = results.join(conditions);
    }
    return whole;
  }

  /**
   * Returns whether the variant that is being stepped has not failed so far.
   */
  public boolean isSound() {
    var result = course.result();
    return !broken && (result == null || result.failure() == null);
  }

  /**
   * Returns the anatomies of the opponent and the cube, in the order of each frame's others.
   */
  public List<Anatomy> others() {
    return course.others();
  }

  /**
   * Returns the seconds since the trial began, including settling.
   */
  public double time() {
    return course.time();
  }

  /**
   * Returns the distance along the ground, in metres, that the centre of mass has moved since scoring began.
   */
  public double distance() {
    return course.distance();
  }

  /**
   * Returns the view that measures have of this trial.
   */
  public TrialView view() {
    return course.view();
  }

  public Frame frame() {
    return course.frame();
  }

  @Override
  public void close() {
    batch.close();
  }
}
