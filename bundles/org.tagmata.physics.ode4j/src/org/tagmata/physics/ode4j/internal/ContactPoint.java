package org.tagmata.physics.ode4j.internal;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Vec3;

/**
 * A point of contact under Coulomb's law.
 *
 * <p>The solver takes only fixed bounds on friction, or bounds from the load that a point would
 * bear without friction, with which a slanting leg slips. So a point guesses its load and the way
 * that it slips, and can tell after a step how wrong that was. The law is written as in Alart and
 * Curnier (1991): the grip is the nearest force in the cone to the grip less a multiple of the
 * slip.
 */
final class ContactPoint {
  /** In metres: an overlap that is left alone, so that resting solids stay in touch. */
  static final double SLOP = 2e-4;

  /** In 1/s, over the creature's mobility. It shares the load among points. */
  private static final double SOFTNESS = 1e-5;

  /** In seconds: how soon a deeper overlap is undone. */
  private static final double RECOVERY_TIME = 0.05;

  /** In m/s: enough to throw a body half a millimetre high. */
  private static final double RECOVERY_SPEED = 0.1;

  /** The share of its creature's mass that a point is guessed to stop. */
  private static final double SHARE = 0.1;

  final Vec3 position;
  final Vec3 normal;
  final double gap;

  /** From the first body's centre, which identifies the point from step to step. */
  final Vec3 arm;

  /** The force along the normal in the step just made. */
  double load;

  private double guessedLoad;
  private boolean reviewed;

  private final Pair pair;
  private Vec3 grip = Vec3.ZERO;
  private Vec3 slip = Vec3.ZERO;
  private Vec3 tangent = Vec3.ZERO;
  private boolean rubs;

  /**
   * The two sides of a contact.
   *
   * @param second null for the landscape
   * @param flat whether both keep to the x-z plane
   */
  record Pair(Figure figure, Link first, @Nullable Link second, boolean flat, double friction) {}

  /**
   * A point that has borne nothing yet.
   *
   * @param normal towards the first side
   * @param gap negative in an overlap
   */
  ContactPoint(Pair pair, Vec3 position, Vec3 normal, double gap) {
    this.pair = pair;
    this.position = position;
    this.normal = normal;
    this.gap = gap;
    arm = position.minus(pair.first().position);
  }

  /** Adds the forces that a point bore in the last step to the guess. */
  void inherit(ContactPoint old) {
    guessedLoad += old.load;
    grip = grip.plus(sideways(old.grip));
  }

  /** Completes the guess from the motion before the step. */
  void guess() {
    var velocity = pair.first().velocityAt(position);
    if (pair.second() != null) {
      velocity = velocity.minus(pair.second().velocityAt(position));
    }
    slip = sideways(velocity);
    double tooFast = -velocity.dot(normal) - Math.max(gap, 0) / pair.figure().step;
    guessedLoad = Math.max(guessedLoad, tooFast * drag());
  }

  /** Writes the constraints: the load, then friction along the guessed force and across it. */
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
        // On the cone the force turns with the slip, which across the slip feels like a damper.
        double give = Math.max(size / bound - 1, 0) / drag();
        rows.add(along(normal.cross(tangent)), 0, softness + give, -bound, bound);
      }
    }
  }

  /** Takes the results of a step, and returns how far the grip is from the law, in newtons. */
  double review(Rows rows) {
    load = rows.effort(0);
    // Friction can lift a point, and the lack of it let the point down; the mean ends that see-saw.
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

  /** The grip that would stop the slip. */
  private Vec3 wanted() {
    return grip.minus(slip.times(drag()));
  }

  /** The force that is guessed to change the point's speed by 1 m/s in a step. */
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
