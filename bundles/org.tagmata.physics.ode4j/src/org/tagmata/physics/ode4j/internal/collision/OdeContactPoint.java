package org.tagmata.physics.ode4j.internal.collision;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.ode4j.internal.dynamics.OdeBody;
import org.tagmata.physics.ode4j.internal.dynamics.OdeConstraintRows;
import org.tagmata.physics.ode4j.internal.dynamics.OdeCreature;
import org.tagmata.physics.ode4j.internal.dynamics.OdeJacobianRow;

/**
 * One contact point with Coulomb friction.
 *
 * <p>The library's solver bounds friction either by fixed values or by the normal force without
 * friction, and with the latter a slanting leg slips. So each point estimates its normal force and
 * its direction of slip, and measures after a solve how wrong the estimate was. The friction law is
 * written as in Alart and Curnier (1991): the friction force is the projection onto the friction
 * cone of itself minus a multiple of the slip.
 */
final class OdeContactPoint {
  /**
   * The penetration that is left uncorrected, in metres, so that resting solids stay in contact.
   */
  static final double SLOP = 2e-4;

  /**
   * The compliance of a contact, in 1/s, as a multiple of the creature's inverse mass. It divides
   * the load among redundant points.
   */
  private static final double SOFTNESS = 1e-5;

  /** The time in which a deeper penetration is corrected, in seconds. */
  private static final double RECOVERY_TIME = 0.05;

  /**
   * The greatest speed at which a penetration is corrected, in m/s. It would throw a body half a
   * millimetre high.
   */
  private static final double RECOVERY_SPEED = 0.1;

  /** The effective mass of a contact point is estimated as this fraction of its creature's mass. */
  private static final double EFFECTIVE_MASS_FRACTION = 0.1;

  final Vec3 position;
  final Vec3 normal;
  final double gap;

  /**
   * The point's offset from the first body's centre, by which points are matched from step to step.
   */
  final Vec3 arm;

  /** The force along the normal in the last solution. */
  double normalForce;

  private double estimatedNormalForce;
  private boolean solvedBefore;

  private final BodyPair pair;
  private Vec3 frictionForce = Vec3.ZERO;
  private Vec3 slip = Vec3.ZERO;
  private Vec3 tangent = Vec3.ZERO;
  private boolean hasFriction;

  /**
   * The two bodies in a contact.
   *
   * @param creature the creature that the first body belongs to
   * @param second the second body, or null for the landscape
   * @param planar whether both bodies stay in the x-z plane
   * @param friction the combined coefficient of friction
   */
  record BodyPair(
      OdeCreature creature,
      OdeBody first,
      @Nullable OdeBody second,
      boolean planar,
      double friction) {}

  /**
   * Creates a point that has carried no force yet.
   *
   * @param normal the unit normal, which points towards the first body
   * @param gap the distance between the surfaces, which is negative where they overlap
   */
  OdeContactPoint(BodyPair pair, Vec3 position, Vec3 normal, double gap) {
    this.pair = pair;
    this.position = position;
    this.normal = normal;
    this.gap = gap;
    arm = position.minus(pair.first().position);
  }

  /** Adds the forces that a point of the last step carried to this point's estimate. */
  void warmStartFrom(OdeContactPoint previous) {
    estimatedNormalForce += previous.normalForce;
    frictionForce = frictionForce.plus(tangential(previous.frictionForce));
  }

  /** Completes the estimate of the forces from the velocities before the step. */
  void estimateForces() {
    var velocity = pair.first().velocityAt(position);
    if (pair.second() != null) {
      velocity = velocity.minus(pair.second().velocityAt(position));
    }
    slip = tangential(velocity);
    double excessSpeed = -velocity.dot(normal) - Math.max(gap, 0) / pair.creature().step;
    estimatedNormalForce = Math.max(estimatedNormalForce, excessSpeed * effectiveDamping());
  }

  /**
   * Writes the constraint rows: the normal force, then friction along the estimated friction force,
   * and friction across it.
   */
  void writeRows(OdeConstraintRows rows) {
    double step = pair.creature().step;
    double softness = SOFTNESS * pair.creature().inverseMass;
    double minSpeed =
        gap > 0
            ? -gap / step
            : Math.min(Math.max(-gap - SLOP, 0) / (step + RECOVERY_TIME), RECOVERY_SPEED);
    rows.clear();
    rows.add(rowAlong(normal), minSpeed, softness, 0, Double.POSITIVE_INFINITY);
    double bound = pair.friction() * estimatedNormalForce;
    hasFriction = bound > 0;
    if (hasFriction) {
      var sticking = stickingForce();
      double size = sticking.length();
      tangent =
          pair.planar() || size <= 1e-6 * bound
              ? OdeJacobianRow.perpendicularTo(normal)
              : sticking.unit();
      rows.add(rowAlong(tangent), 0, softness, -bound, bound);
      if (!pair.planar()) {
        // On the cone the force turns with the slip, which acts like a damper across the direction
        // of slip.
        double compliance = Math.max(size / bound - 1, 0) / effectiveDamping();
        rows.add(rowAlong(normal.cross(tangent)), 0, softness + compliance, -bound, bound);
      }
    }
  }

  /**
   * Reads the solved forces, updates the estimate, and returns how far the friction force is from
   * Coulomb's law, in newtons.
   */
  double readSolution(OdeConstraintRows rows) {
    normalForce = rows.effort(0);
    // Friction can lift a point, and the lack of friction lets it down again. Averaging ends that
    // oscillation.
    estimatedNormalForce = solvedBefore ? (estimatedNormalForce + normalForce) / 2 : normalForce;
    solvedBefore = true;
    frictionForce = hasFriction ? tangent.times(rows.effort(1)) : Vec3.ZERO;
    if (hasFriction && !pair.planar()) {
      frictionForce = frictionForce.plus(normal.cross(tangent).times(rows.effort(2)));
    }
    var velocity = pair.first().solvedVelocityAt(position);
    if (pair.second() != null) {
      velocity = velocity.minus(pair.second().solvedVelocityAt(position));
    }
    slip = tangential(velocity);
    var sticking = stickingForce();
    double size = sticking.length();
    double bound = pair.friction() * normalForce;
    return frictionForce.minus(size > bound ? sticking.times(bound / size) : sticking).length();
  }

  /** Returns the estimated friction force that would stop the slip. */
  private Vec3 stickingForce() {
    return frictionForce.minus(slip.times(effectiveDamping()));
  }

  /** Returns the estimated force that changes the point's speed by 1 m/s in one step. */
  private double effectiveDamping() {
    return EFFECTIVE_MASS_FRACTION / (pair.creature().inverseMass * pair.creature().step);
  }

  private Vec3 tangential(Vec3 vector) {
    return vector.minus(normal.times(vector.dot(normal)));
  }

  private OdeJacobianRow rowAlong(Vec3 direction) {
    return OdeJacobianRow.sliding(pair.first(), pair.second(), position, direction);
  }
}
