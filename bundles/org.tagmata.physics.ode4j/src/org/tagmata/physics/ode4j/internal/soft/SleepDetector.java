package org.tagmata.physics.ode4j.internal.soft;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tagmata.physics.ode4j.internal.dynamics.OdeBody;
import org.tagmata.physics.ode4j.internal.dynamics.OdeCreature;

/**
 * Puts a world with soft muscles to sleep once it has come to rest, so that its steps are skipped
 * until a control changes.
 */
public final class SleepDetector {
  /** The speed below which a body is at rest, in m/s and in rad/s. */
  private static final double REST_SPEED = 2e-3;

  /** The speed below which a muscle's particle is at rest, in m/s. */
  private static final double PARTICLE_REST_SPEED = 5 * REST_SPEED;

  /**
   * The time at rest after which a world sleeps, in seconds. It is longer than anything lingers at
   * the turn of a swing.
   */
  private static final double TIME_TO_SLEEP = 0.25;

  private final List<double[]> controls = new ArrayList<>();
  private final List<double[]> previousControls = new ArrayList<>();
  private final List<OdeBody> bodies;
  private final OdeSoftMuscles softMuscles;
  private final double step;
  private int stepsAtRest;

  public SleepDetector(
      List<OdeCreature> creatures, List<OdeBody> bodies, OdeSoftMuscles softMuscles, double step) {
    this.bodies = bodies;
    this.softMuscles = softMuscles;
    this.step = step;
    for (var creature : creatures) {
      var state = creature.state;
      controls.addAll(
          List.of(
              state.activation, state.effort, state.motorSpeed, state.motorLimit, state.pushes));
    }
    controls.forEach(each -> previousControls.add(each.clone()));
  }

  /** Returns whether the coming step can be skipped. It must be called before each step. */
  public boolean isAsleep() {
    boolean controlsUnchanged = true;
    for (int i = 0; i < controls.size(); i++) {
      if (!Arrays.equals(controls.get(i), previousControls.get(i))) {
        controlsUnchanged = false;
        System.arraycopy(
            controls.get(i), 0, previousControls.get(i), 0, previousControls.get(i).length);
      }
    }
    if (controlsUnchanged && stepsAtRest * step >= TIME_TO_SLEEP) {
      return true;
    }
    stepsAtRest = controlsUnchanged && isStill() ? stepsAtRest + 1 : 0;
    return false;
  }

  private boolean isStill() {
    for (var body : bodies) {
      if (!(body.velocity.length() < REST_SPEED && body.spin.length() < REST_SPEED)) {
        return false;
      }
    }
    return softMuscles.maxParticleSpeed() < PARTICLE_REST_SPEED;
  }
}
