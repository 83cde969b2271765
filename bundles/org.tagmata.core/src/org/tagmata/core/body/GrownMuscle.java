package org.tagmata.core.body;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Vec3;

/**
 * A muscle between two rigid bodies, whose stiffness the brain controls. It is either a damped
 * spring that can only pull, or a soft body of {@link Tissue}. For a soft muscle, the stiffness and
 * the damping are those of a spring that pulls about as hard.
 *
 * @param fromBody the index of the first body in {@link Anatomy#bodies()}
 * @param from the point of attachment on the first body, in that body's frame
 * @param toBody the index of the second body, which equals the first if the muscle spans a fixed
 *     joint
 * @param to the point of attachment on the second body, in that body's frame
 * @param length the distance between the two points in the rest pose, in metres
 * @param slack the length below which the muscle does not pull, in metres
 * @param stiffness the stiffness at full activation, in N/m
 * @param damping the damping at full activation, in N s/m
 * @param tissue the mesh of a soft muscle, or null for a spring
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

  /**
   * Creates a muscle that is a spring, and so has no tissue.
   *
   * @param fromBody the index of the first body
   * @param from the point of attachment in the first body's frame
   * @param toBody the index of the second body
   * @param to the point of attachment in the second body's frame
   * @param length the length in the rest pose, in metres
   * @param slack the length below which the muscle does not pull, in metres
   * @param stiffness the stiffness at full activation, in N/m
   * @param damping the damping at full activation, in N s/m
   */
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

  /** {@return whether this is a soft muscle, which has a {@link #tissue()}} */
  public boolean isSoft() {
    return tissue != null;
  }

  /**
   * Computes how hard the muscle pulls as a spring.
   *
   * @param activation the activation, from 0 to 1
   * @param stretchedTo the present length, in metres
   * @param speed the rate at which the muscle lengthens, in m/s
   * @return the tension in N, which is never negative
   */
  public double tension(double activation, double stretchedTo, double speed) {
    return stretchedTo <= slack
        ? 0
        : Math.max(0, activation * (stiffness * (stretchedTo - slack) + damping * speed));
  }
}
