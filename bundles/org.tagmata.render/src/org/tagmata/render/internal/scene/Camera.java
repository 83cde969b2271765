package org.tagmata.render.internal.scene;

import org.tagmata.core.body.Anatomy;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;

/**
 * An upright eye that looks at a target. Places in its picture run from -1 at the bottom to 1 at
 * the top, and in the same unit to the right.
 *
 * @param azimuth the direction from the target to the eye, in radians from x towards y
 * @param elevation of the eye, in radians above the target
 * @param spread the tangent of half the vertical angle of view
 */
public record Camera(
    Vec3 target, double azimuth, double elevation, double distance, double spread) {
  private static final Interval ELEVATIONS = new Interval(Math.toRadians(-89), Math.toRadians(89));
  private static final Interval DISTANCES = new Interval(1e-3, 1e5);

  /** From ahead and to the right, so that forward is rightward. */
  public static final Camera OBLIQUE =
      new Camera(Vec3.ZERO, Math.toRadians(-62), Math.toRadians(19), 5, 0.29);

  /** Square on to the x-z plane through a long lens, just high enough to show the ground. */
  public static final Camera SIDE =
      new Camera(Vec3.ZERO, Math.toRadians(-90), Math.toRadians(7), 5, 0.14);

  /** Keeps the eye off the poles and off the target. */
  public Camera {
    elevation = ELEVATIONS.clamp(elevation);
    distance = DISTANCES.clamp(distance);
  }

  /** The view that suits a body. */
  public static Camera suiting(Anatomy anatomy) {
    return anatomy.planar() ? SIDE : OBLIQUE;
  }

  public Vec3 forward() {
    double level = Math.cos(elevation);
    return new Vec3(-level * Math.cos(azimuth), -level * Math.sin(azimuth), -Math.sin(elevation));
  }

  public Vec3 right() {
    return new Vec3(-Math.sin(azimuth), Math.cos(azimuth), 0);
  }

  public Vec3 up() {
    return right().cross(forward());
  }

  public Vec3 eye() {
    return target.minus(forward().times(distance));
  }

  /** The direction from the eye through a place in the picture. */
  public Vec3 ray(double x, double y) {
    return forward().plus(right().times(x * spread)).plus(up().times(y * spread));
  }

  /** A point's place in the picture as x and y, and as z its depth, negative behind the eye. */
  public Vec3 project(Vec3 point) {
    var offset = point.minus(eye());
    double depth = offset.dot(forward());
    return new Vec3(offset.dot(right()) / depth / spread, offset.dot(up()) / depth / spread, depth);
  }

  /** The same view of another target. */
  public Camera at(Vec3 other) {
    return new Camera(other, azimuth, elevation, distance, spread);
  }

  /** The same view from another distance. */
  public Camera from(double other) {
    return new Camera(target, azimuth, elevation, other, spread);
  }

  /** Moved around the target by two angles. */
  public Camera orbit(double around, double upward) {
    return new Camera(target, azimuth + around, elevation + upward, distance, spread);
  }

  /** Moved so that the target's place in the picture shifts by so much. */
  public Camera pan(double x, double y) {
    return at(target.minus(right().times(x).plus(up().times(y)).times(distance * spread)));
  }

  /** Raised as far as it takes to keep the eye above solid ground. */
  public Camera above(Ground ground) {
    double lowest = Math.asin(Math.max(-1, Math.min(1, 0.02 - target.z() / distance)));
    return ground.solid() && elevation < lowest ? orbit(0, lowest - elevation) : this;
  }

  /** The distance on the ground from the target at which things have half faded. */
  public double visibility() {
    return 6 * distance * spread;
  }
}
