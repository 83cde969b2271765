package org.tagmata.core.internal.trial;

import java.util.List;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.internal.brain.Controller;
import org.tagmata.core.internal.check.Failure;
import org.tagmata.core.internal.trial.Batch.Entrant;
import org.tagmata.core.measure.TrialView;
import org.tagmata.core.search.Result;

/** One trial that its caller steps and watches. It gives the same bits as {@link Trials}. */
public final class Trial implements AutoCloseable {
  private final Batch batch;
  private final Course course;
  private boolean broken;
  private String reason = "";

  /**
   * Sets a creature up with its own brain.
   *
   * @throws Failure if the engine refuses it or cannot build its world
   */
  public Trial(Phenotype phenotype, Conditions conditions) {
    this(phenotype.anatomy(), phenotype.brain(conditions), conditions);
  }

  /** The same with any controller. */
  public Trial(Anatomy anatomy, Controller controller, Conditions conditions) {
    var engine = conditions.engine().create(Engine.class);
    batch =
        new Batch(engine, List.of(Entrant.of(anatomy, controller, engine, conditions)), conditions);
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

  /** Steps to the end, and gives the result. */
  public Result finish() {
    while (!isOver()) {
      step();
    }
    var result = course.result();
    return broken || result == null ? Result.failed(reason, 0) : result;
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
