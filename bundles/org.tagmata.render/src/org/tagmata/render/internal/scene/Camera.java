package org.tagmata.render.internal.scene;

import org.tagmata.core.body.Anatomy;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;

/**
 * An upright perspective camera that orbits a target. Its image coordinates run from -1 at the bottom to 1 at the top, and in the same unit from left to right.
 * @param target the point at the centre of the image
 * @param azimuth the direction from the target to the eye, in radians from x towards y
 * @param elevation the angle of the eye above the target, in radians
 * @param distance the distance from the eye to the target, in metres
 * @param tanHalfFov the tangent of half the vertical field of view
 */
public record Camera(
    Vec3 target, double azimuth, double elevation, double distance, double spread) {
  private static final Interval ELEVATIONS = new Interval(Math.toRadians(-89), Math.toRadians(89));
  private static final Interval DISTANCES = new Interval(1e-3, 1e5);

  /**
   * The view from ahead and to the right, in which forward is to the right.
   */
  public static final Camera OBLIQUE =
      new Camera(Vec3.ZERO, Math.toRadians(-62), Math.toRadians(19), 5, 0.29);

  /**
   * The view straight at the x-z plane through a long lens, from just high enough to show the ground.
   */
  public static final Camera SIDE =
      new Camera(Vec3.ZERO, Math.toRadians(-90), Math.toRadians(7), 5, 0.14);

  /**
   * Clamps the elevation and the distance, to keep the eye off the poles and off the target.
   */
  public Camera {
    elevation = ELEVATIONS.clamp(elevation);
    distance = DISTANCES.clamp(distance);
  }

  /**
   * Returns the side view for a planar body, and the oblique view for any other.
   */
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

  /**
   * Returns the direction from the eye through a point of the image. It is not normalised.
   */
  public Vec3 ray(double x, double y) {
    return forward().plus(right().times(x * spread)).plus(up().times(y * spread));
  }

  /**
   * Returns a point's image coordinates as x and y, and its depth as z. The depth is negative behind the eye.
   */
  public Vec3 project(Vec3 point) {
    var offset = point.minus(eye());
    double depth = offset.dot(forward());
    return new Vec3(offset.dot(right()) / depth / spread, offset.dot(up()) / depth / spread, depth);
  }

  /**
   * Returns the same view of another target.
   */
  public Camera at(Vec3 other) {
    return new Camera(other, azimuth, elevation, distance, spread);
  }

  /**
   * Returns the same view from another distance.
   */
  public Camera from(double other) {
    return new Camera(target, azimuth, elevation, other, spread);
  }

  /**
   * Returns this camera moved around its target by two angles, in radians.
   */
  public Camera orbit(double around, double upward) {
    return new Camera(target, azimuth + around, elevation + upward, distance, spread);
  }

  /**
   * Returns this camera moved sideways, so that the old target shifts in the image by x and y.
   */
  public Camera pan(double x, double y) {
    return at(target.minus(right().times(x).plus(up().times(y)).times(distance * spread)));
  }

  /**
   * Returns this camera raised as far as it takes to keep the eye above solid ground.
   */
  public Camera above(Ground ground) {
    double lowest = Math.asin(Math.max(-1, Math.min(1, 0.02 - target.z() / distance)));
    return ground.solid() && elevation < lowest ? orbit(0, lowest - elevation) : this;
  }

  /**
   * Returns the distance from the target, along the ground, at which the fog half hides things.
   */
  public double visibility() {
    return 6 * distance * spread;
  }
}
