package org.tagmata.core.internal.physics;

import org.tagmata.core.body.Axis;
import org.tagmata.core.body.GrownMuscle;

/**
 * A spring, a damper and an added inertia over one step, as a force that a constraint solver can
 * find: {@code force() - resistance() * speed}, with the speed at the end of the step.
 *
 * <p>The spring is read at a quarter of the last position, half of this one and a quarter of the
 * next: Newmark's average acceleration, which is stable at any stiffness and loses no energy. A
 * spring too stiff for the step would ring for ever, so it fades into backward Euler.
 */
public final class Compliance {
  private final double step;
  private double force;
  private double resistance;

  public Compliance(double step) {
    this.step = step;
  }

  public double force() {
    return force;
  }

  /** Zero if there is nothing to solve. */
  public double resistance() {
    return resistance;
  }

  /**
   * Takes on an axis's passive effort.
   *
   * @param mobility the acceleration for a unit of effort, were the two bodies free
   * @param bracing the stiffness of efforts that the solver holds fixed over the step
   */
  public void ofAxis(Axis axis, double position, double speed, double mobility, double bracing) {
    set(axis.spring() + bracing, axis.damping(), axis.armature(), speed, mobility);
    force -= axis.spring() * (position - axis.rest());
  }

  /** Takes on a muscle's force along its length, which counts only while it is negative. */
  public void ofMuscle(
      GrownMuscle muscle, double activation, double length, double speed, double mobility) {
    double share = length > muscle.slack() ? Math.max(activation, 0) : 0;
    double stiffness = share * muscle.stiffness();
    set(stiffness, share * muscle.damping(), 0, speed, mobility);
    force -= stiffness * (length - muscle.slack());
  }

  private void set(double stiffness, double damping, double mass, double speed, double mobility) {
    double phaseSquared = stiffness * mobility * step * step;
    double inertia = mass / step + stiffness * step / 4;
    force = inertia * speed;
    resistance = inertia + damping + stiffness * step * phaseSquared / (phaseSquared + 4);
  }
}
