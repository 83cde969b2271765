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
 * One trial that its caller steps and watches. It gives the same bits as {@link Trials}. Of several
 * repeats the first is watched.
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
   * Sets a creature up with its own brain.
   *
   * @throws Failure if the engine refuses it or cannot build its world
   */
  public Trial(Phenotype phenotype, Conditions conditions) {
    this(phenotype.anatomy(), null, phenotype, conditions);
  }

  /** Sets a body up with a controller in place of a brain. Only the first variant is run. */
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

  /** Steps to the end, runs the other repeats, and gives the result. */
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

  /** Whether the watched repeat has not failed so far. */
  public boolean isSound() {
    var result = course.result();
    return !broken && (result == null || result.failure() == null);
  }

  /** The bodies of each frame's others. */
  public List<Anatomy> others() {
    return course.others();
  }

  /** Seconds since the trial began, settling included. */
  public double time() {
    return course.time();
  }

  /** How far the centre of mass is, along the ground, from where scoring began. */
  public double distance() {
    return course.distance();
  }

  /** What a measure would see now. */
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
