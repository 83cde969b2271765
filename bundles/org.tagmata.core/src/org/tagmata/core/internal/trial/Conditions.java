package org.tagmata.core.internal.trial;

import java.util.Map;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.math.Vec3;

/**
 * All that a trial depends on besides the creature. A score may be reused under equal conditions.
 *
 * @param places the goal, the reference point and the light
 * @param settle seconds with the brain off, before scoring
 * @param run seconds that are scored
 * @param seed of the terrain and of noise
 */
public record Conditions(
    Arguments engine,
    Arguments terrain,
    Map<String, Vec3> places,
    double settle,
    double run,
    Scoring scoring,
    long seed) {

  /** The physics step, in seconds. */
  public double step() {
    return engine.number("step");
  }

  public Conditions withStep(double step) {
    return withEngine(engine.with("step", step));
  }

  public Conditions withEngine(Arguments other) {
    return new Conditions(other, terrain, places, settle, run, scoring, seed);
  }

  /** The same at half the step, to tell a gait from an artefact of the solver. */
  public Conditions halved() {
    return withStep(step() / 2);
  }

  long settleSteps() {
    return Math.round(settle / step());
  }

  long runSteps() {
    return Math.max(1, Math.round(run / step()));
  }
}
