package org.tagmata.core.internal.trial;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.internal.brain.Controller;
import org.tagmata.core.internal.check.Failure;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.core.measure.TrialView;
import org.tagmata.core.search.Result;
import org.tagmata.model.value.Numbers;

/** One creature's way through a trial: all that happens before and after each physics step. */
final class Course {
  private final CreatureState state;
  private final Controller controller;
  private final Actuation actuation;
  private final Observation view;
  private final Scorer scorer;
  private final long settleSteps;
  private final long allSteps;
  private long steps;
  private long hash;
  private @Nullable Vec3 start;
  private @Nullable Result result;

  Course(
      Anatomy anatomy,
      Controller controller,
      Landscape landscape,
      Conditions conditions,
      CreatureState state) {
    this.state = state;
    this.controller = controller;
    actuation = new Actuation(anatomy, state, controller, conditions.step());
    view = new Observation(anatomy, landscape, conditions, state, actuation);
    scorer = new Scorer(conditions.scoring(), view);
    settleSteps = conditions.settleSteps();
    allSteps = settleSteps + conditions.runSteps();
  }

  /** Null until the trial is over. */
  @Nullable Result result() {
    return result;
  }

  TrialView view() {
    return view;
  }

  double time() {
    return (double) steps * view.step();
  }

  double distance() {
    return start == null ? 0 : view.centre().minus(start).groundLength();
  }

  void beforeStep() {
    try {
      if (steps == settleSteps) {
        start = view.centre();
        scorer.start();
      }
      if (steps >= settleSteps) {
        controller.control(view.time(), state, actuation.activations());
      }
      actuation.apply(steps >= settleSteps);
    } catch (Failure e) {
      fail(Failure.reason(e));
    }
  }

  void afterStep() {
    steps++;
    var fault = Guard.fault(state);
    if (fault != null) {
      fail("the simulation blew up at " + Numbers.format(time(), 4) + " s: " + fault);
      return;
    }
    hashPoses();
    if (steps <= settleSteps) {
      return;
    }
    view.advance();
    actuation.count();
    try {
      scorer.observe();
      if (steps == allSteps || view.isEnded()) {
        result = scorer.finish(hash);
      }
    } catch (Failure e) {
      fail(Failure.reason(e));
    }
  }

  void fail(String reason) {
    result = Result.failed(reason, hash);
  }

  Frame frame() {
    var bodies = new ArrayList<Pose>();
    for (int body = 0; body < view.anatomy().bodies().size(); body++) {
      bodies.add(state.bodyPose(body));
    }
    var activations = new ArrayList<Float>();
    for (double activation : actuation.activations()) {
      activations.add((float) activation);
    }
    return new Frame(
        time(),
        steps >= settleSteps,
        List.copyOf(bodies),
        view.centre(),
        List.copyOf(activations),
        controller.signals());
  }

  /** Stored runs hold this hash, so its arithmetic can never change. */
  private void hashPoses() {
    long mixed = hash;
    for (int at = 0; at < state.bodies.length; at += CreatureState.STRIDE) {
      for (int i = 0; i < CreatureState.VELOCITY; i++) {
        long bits = Double.doubleToRawLongBits(state.bodies[at + i] + 0.0);
        mixed = Long.rotateLeft((mixed ^ bits) * 0x9e3779b97f4a7c15L, 29) + 1;
      }
    }
    hash = mixed;
  }
}
