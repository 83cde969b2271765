package org.tagmata.physics.ode4j.internal;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Vec3;

/**
 * One contact point with Coulomb friction.
 * <p>The library's solver bounds friction either by fixed values or by the normal force without friction, and with the latter a slanting leg slips. So each point estimates its normal force and its direction of slip, and measures after a solve how wrong the estimate was. The friction law is written as in Alart and Curnier (1991): the friction force is the projection onto the friction cone of itself minus a multiple of the slip.
 */
final class ContactPoint {
  /**
   * The penetration that is left uncorrected, in metres, so that resting solids stay in contact.
   */
  static final double SLOP = 2e-4;

  /**
   * The compliance of a contact, in 1/s, as a multiple of the creature's inverse mass. It divides the load among redundant points.
   */
  private static final double SOFTNESS = 1e-5;

  /**
   * The time in which a deeper penetration is corrected, in seconds.
   */
  private static final double RECOVERY_TIME = 0.05;

  /**
   * The greatest speed at which a penetration is corrected, in m/s. It would throw a body half a millimetre high.
   */
  private static final double RECOVERY_SPEED = 0.1;

  /**
   * The effective mass of a contact point is estimated as this fraction of its creature's mass.
   */
  private static final double SHARE = 0.1;

  final Vec3 position;
  final Vec3 normal;
  final double gap;

  /**
   * The point's offset from the first body's centre, by which points are matched from step to step.
   */
  final Vec3 arm;

  /**
   * The force along the normal in the last solution.
   */
  double load;

  private double guessedLoad;
  private boolean reviewed;

  private final Pair pair;
  private Vec3 grip = Vec3.ZERO;
  private Vec3 slip = Vec3.ZERO;
  private Vec3 tangent = Vec3.ZERO;
  private boolean rubs;

  /**
   * The two bodies in a contact.
   * @param creature the creature that the first body belongs to
   * @param second the second body, or null for the landscape
   * @param planar whether both bodies stay in the x-z plane
   * @param friction the combined coefficient of friction
   */
  record Pair(Figure figure, Link first, @Nullable Link second, boolean flat, double friction) {}

  /**
   * Creates a point that has carried no force yet.
   * @param normal the unit normal, which points towards the first body
   * @param gap the distance between the surfaces, which is negative where they overlap
   */
  ContactPoint(Pair pair, Vec3 position, Vec3 normal, double gap) {
    this.pair = pair;
    this.position = position;
    this.normal = normal;
    this.gap = gap;
    arm = position.minus(pair.first().position);
  }

  /**
   * Adds the forces that a point of the last step carried to this point's estimate.
   */
  void inherit(ContactPoint old) {
    guessedLoad += old.load;
    grip = grip.plus(sideways(old.grip));
  }

  /**
   * Completes the estimate of the forces from the velocities before the step.
   */
  void guess() {
    var velocity = pair.first().velocityAt(position);
    if (pair.second() != null) {
      velocity = velocity.minus(pair.second().velocityAt(position));
    }
    slip = sideways(velocity);
    double tooFast = -velocity.dot(normal) - Math.max(gap, 0) / pair.figure().step;
    guessedLoad = Math.max(guessedLoad, tooFast * drag());
  }

  /**
   * Writes the constraint rows: the normal force, then friction along the estimated friction force, and friction across it.
   */
  void constrain(Rows rows) {
    double step = pair.figure().step;
    double softness = SOFTNESS * pair.figure().mobility;
    double leastSpeed =
        gap > 0
            ? -gap / step
            : Math.min(Math.max(-gap - SLOP, 0) / (step + RECOVERY_TIME), RECOVERY_SPEED);
    rows.clear();
    rows.add(along(normal), leastSpeed, softness, 0, Double.POSITIVE_INFINITY);
    double bound = pair.friction() * guessedLoad;
    rubs = bound > 0;
    if (rubs) {
      var wanted = wanted();
      double size = wanted.length();
      tangent = pair.flat() || size <= 1e-6 * bound ? Motion.across(normal) : wanted.unit();
      rows.add(along(tangent), 0, softness, -bound, bound);
      if (!pair.flat()) {
        // On the cone the force turns with the slip, which acts like a damper across the direction
        // of slip.
        double give = Math.max(size / bound - 1, 0) / drag();
        rows.add(along(normal.cross(tangent)), 0, softness + give, -bound, bound);
      }
    }
  }

  /**
   * Reads the solved forces, updates the estimate, and returns how far the friction force is from Coulomb's law, in newtons.
   */
  double review(Rows rows) {
    load = rows.effort(0);
    // Friction can lift a point, and the lack of friction lets it down again. Averaging ends that
    // oscillation.
    guessedLoad = reviewed ? (guessedLoad + load) / 2 : load;
    reviewed = true;
    grip = rubs ? tangent.times(rows.effort(1)) : Vec3.ZERO;
    if (rubs && !pair.flat()) {
      grip = grip.plus(normal.cross(tangent).times(rows.effort(2)));
    }
    var velocity = pair.first().solvedVelocityAt(position);
    if (pair.second() != null) {
      velocity = velocity.minus(pair.second().solvedVelocityAt(position));
    }
    slip = sideways(velocity);
    var wanted = wanted();
    double size = wanted.length();
    double bound = pair.friction() * load;
    return grip.minus(size > bound ? wanted.times(bound / size) : wanted).length();
  }

  /**
   * Returns the estimated friction force that would stop the slip.
   */
  private Vec3 wanted() {
    return grip.minus(slip.times(drag()));
  }

  /**
   * Returns the estimated force that changes the point's speed by 1 m/s in one step.
   */
  private double drag() {
    return SHARE / (pair.figure().mobility * pair.figure().step);
  }

  private Vec3 sideways(Vec3 vector) {
    return vector.minus(normal.times(vector.dot(normal)));
  }

  private Motion along(Vec3 direction) {
    return Motion.sliding(pair.first(), pair.second(), position, direction);
  }
}
