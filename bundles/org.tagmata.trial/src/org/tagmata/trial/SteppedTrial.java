package org.tagmata.trial;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.compiler.Phenotype;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.failure.TrialFailure;
import org.tagmata.core.measure.TrialView;
import org.tagmata.core.search.Result;
import org.tagmata.trial.conditions.TrialConditions;
import org.tagmata.trial.internal.TrialBatch;
import org.tagmata.trial.internal.TrialEntrant;
import org.tagmata.trial.internal.TrialStart;
import org.tagmata.trial.internal.TrialState;
import org.tagmata.trial.internal.VariantSetup;

/**
 * A trial that its caller advances step by step and watches, as a player or a replay does. It gives
 * the same bits as {@link TrialRunner}. If the conditions select several variants, the first is the
 * one that is stepped.
 */
public final class SteppedTrial implements AutoCloseable {
  private final TrialBatch batch;
  private final TrialState state;
  private final TrialConditions conditions;
  private final @Nullable Phenotype phenotype;
  private @Nullable Result joinedResult;
  private boolean engineFailed;
  private String engineFailure = "";

  /**
   * Sets up the trial of a creature that its own brain drives.
   *
   * @throws TrialFailure if the creature may not start, or the engine cannot build its world
   */
  public SteppedTrial(Phenotype phenotype, TrialConditions conditions) {
    this(phenotype.anatomy(), null, phenotype, conditions);
  }

  /**
   * Sets up the trial of a body that a controller drives in place of a brain. Only the first
   * variant is run.
   */
  public SteppedTrial(Anatomy anatomy, ActuatorController controller, TrialConditions conditions) {
    this(anatomy, controller, null, conditions);
  }

  /**
   * Sets up the trial of a creature that a controller drives if there is one, and otherwise its
   * brain.
   */
  SteppedTrial(
      Anatomy anatomy,
      @Nullable ActuatorController controller,
      @Nullable Phenotype phenotype,
      TrialConditions conditions) {
    this.phenotype = controller == null ? phenotype : null;
    this.conditions = conditions;
    var engine = conditions.engine().create(Engine.class);
    var entrant = TrialEntrant.of(anatomy, phenotype, controller, engine, conditions);
    batch = new TrialBatch(engine, List.of(new TrialStart(entrant, VariantSetup.of(conditions))));
    state = batch.trials().get(0);
  }

  /** Returns whether the variant that is being stepped has ended, with or without a score. */
  public boolean isOver() {
    return engineFailed || !batch.isRunning();
  }

  /** Makes one physics step, unless the trial is over. */
  public void step() {
    try {
      if (!isOver()) {
        batch.step();
      }
    } catch (TrialFailure e) {
      engineFailed = true;
      engineFailure = TrialFailure.reasonFor(e);
    }
  }

  /** Steps to the end, runs the other selected variants, and returns the joined result. */
  public Result finish() {
    while (!isOver()) {
      step();
    }
    if (joinedResult == null) {
      var first = state.result();
      var watched = engineFailed || first == null ? Result.failed(engineFailure, 0) : first;
      var results = new VariantResults(List.of(watched), state.steps());
      var selection = conditions.selection();
      if (phenotype != null && selection.count() > 1) {
        var rest = conditions.variants(selection.first() + 1, selection.count() - 1);
        var genotypes = List.of(phenotype.genotype());
        results = results.plus(TrialRunner.runVariants(genotypes, rest, () -> false).get(0));
      }
      joinedResult = results.join(conditions);
    }
    return joinedResult;
  }

  /** Returns whether the variant that is being stepped has not failed so far. */
  boolean hasNotFailed() {
    var result = state.result();
    return !engineFailed && (result == null || result.failure() == null);
  }

  /** Returns the anatomies of the opponent and the cube, in the order of each frame's others. */
  List<Anatomy> others() {
    return state.others();
  }

  /** Returns the seconds since the trial began, including settling. */
  public double time() {
    return state.time();
  }

  /**
   * Returns the distance along the ground, in metres, that the centre of mass has moved since
   * scoring began.
   */
  public double distance() {
    return state.distance();
  }

  /** Returns the view that measures have of this trial. */
  public TrialView view() {
    return state.view();
  }

  /** Returns a snapshot of the current moment. */
  public TrialFrame frame() {
    return state.frame();
  }

  @Override
  public void close() {
    batch.close();
  }
}
