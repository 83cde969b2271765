package org.tagmata.core.body;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Vec3;

/**
 * A muscle between two bodies, whose stiffness the brain sets: a spring that only pulls, or soft
 * flesh. For a soft one the numbers are those of the spring that pulls about as hard.
 *
 * @param from the point on the first body, in that body's frame
 * @param to the point on the second, in its frame; both bodies are the same across a fixed joint
 * @param length at rest
 * @param slack the length below which it does not pull
 * @param stiffness at full activation, in N/m
 * @param damping at full activation, in N s/m
 * @param tissue null for a spring
 */
public record GrownMuscle(
    int fromBody,
    Vec3 from,
    int toBody,
    Vec3 to,
    double length,
    double slack,
    double stiffness,
    double damping,
    @Nullable Tissue tissue) {

  /** A spring. */
  public GrownMuscle(
      int fromBody,
      Vec3 from,
      int toBody,
      Vec3 to,
      double length,
      double slack,
      double stiffness,
      double damping) {
    this(fromBody, from, toBody, to, length, slack, stiffness, damping, null);
  }

  public boolean isSoft() {
    return tissue != null;
  }

  /** The pull in N at an activation, a length and a speed of lengthening. */
  public double tension(double activation, double stretchedTo, double speed) {
    return stretchedTo <= slack
        ? 0
        : Math.max(0, activation * (stiffness * (stretchedTo - slack) + damping * speed));
  }
}
