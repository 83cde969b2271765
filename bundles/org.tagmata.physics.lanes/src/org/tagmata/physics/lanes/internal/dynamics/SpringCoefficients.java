package org.tagmata.physics.lanes.internal.dynamics;

import org.tagmata.kernel.Num;

/**
 * A spring, a damper and an added mass, discretised over one step. Their force is the spring's
 * present one, plus {@code inertia} times the present speed, minus {@code resistance} times the
 * speed after the step.
 *
 * <p>This is the average acceleration method of Newmark (1959), which is stable at any stiffness
 * and loses no energy. A spring too stiff for the step would ring for ever, so it fades into
 * backward Euler.
 */
record SpringCoefficients(Num inertia, Num resistance) {
  /**
   * Discretises a spring.
   *
   * @param mobility the acceleration of the spring's ends for each unit of force
   */
  static SpringCoefficients of(Num stiffness, Num damping, Num mass, Num mobility, Num step) {
    var stiffStep = stiffness.times(step);
    var phaseSquared = stiffStep.times(mobility).times(step);
    var inertia = mass.over(step).plus(stiffStep.times(0.25));
    var fading = stiffStep.times(phaseSquared).over(phaseSquared.plus(4));
    return new SpringCoefficients(inertia, inertia.plus(damping).plus(fading));
  }
}
