package org.tagmata.render.scene;

import org.tagmata.core.body.Anatomy;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;

/**
 * An upright perspective camera that orbits a target. Its image coordinates run from -1 at the
 * bottom to 1 at the top, and in the same unit from left to right.
 *
 * @param target the point at the centre of the image
 * @param azimuth the direction from the target to the eye, in radians from x towards y
 * @param elevation the angle of the eye above the target, in radians
 * @param distance the distance from the eye to the target, in metres
 * @param tanHalfFov the tangent of half the vertical field of view
 */
public record OrbitCamera(
    Vec3 target, double azimuth, double elevation, double distance, double tanHalfFov) {
  private static final Interval ELEVATIONS = new Interval(Math.toRadians(-89), Math.toRadians(89));
  private static final Interval DISTANCES = new Interval(1e-3, 1e5);

  /** The view from ahead and to the right, in which forward is to the right. */
  public static final OrbitCamera OBLIQUE =
      new OrbitCamera(Vec3.ZERO, Math.toRadians(-62), Math.toRadians(19), 5, 0.29);

  /**
   * The view straight at the x-z plane through a long lens, from just high enough to show the
   * ground.
   */
  public static final OrbitCamera SIDE =
      new OrbitCamera(Vec3.ZERO, Math.toRadians(-90), Math.toRadians(7), 5, 0.14);

  /** Clamps the elevation and the distance, to keep the eye off the poles and off the target. */
  public OrbitCamera {
    elevation = ELEVATIONS.clamp(elevation);
    distance = DISTANCES.clamp(distance);
  }

  /** Returns the side view for a planar body, and the oblique view for any other. */
  public static OrbitCamera defaultFor(Anatomy anatomy) {
    return anatomy.planar() ? SIDE : OBLIQUE;
  }

  /** Returns the unit vector from the eye towards the target. */
  public Vec3 forward() {
    double horizontal = Math.cos(elevation);
    return new Vec3(
        -horizontal * Math.cos(azimuth), -horizontal * Math.sin(azimuth), -Math.sin(elevation));
  }

  /** Returns the unit vector that points right in the image, which is always level. */
  public Vec3 right() {
    return new Vec3(-Math.sin(azimuth), Math.cos(azimuth), 0);
  }

  /** Returns the unit vector that points up in the image. */
  public Vec3 up() {
    return right().cross(forward());
  }

  /** Returns the position of the camera. */
  public Vec3 eye() {
    return target.minus(forward().times(distance));
  }

  /** Returns the direction from the eye through a point of the image. It is not normalised. */
  public Vec3 ray(double x, double y) {
    return forward().plus(right().times(x * tanHalfFov)).plus(up().times(y * tanHalfFov));
  }

  /**
   * Returns a point's image coordinates as x and y, and its depth as z. The depth is negative
   * behind the eye.
   */
  public Vec3 project(Vec3 point) {
    var offset = point.minus(eye());
    double depth = offset.dot(forward());
    return new Vec3(
        offset.dot(right()) / depth / tanHalfFov, offset.dot(up()) / depth / tanHalfFov, depth);
  }

  /** Returns the same view of another target. */
  public OrbitCamera lookingAt(Vec3 newTarget) {
    return new OrbitCamera(newTarget, azimuth, elevation, distance, tanHalfFov);
  }

  /** Returns the same view from another distance. */
  public OrbitCamera atDistance(double newDistance) {
    return new OrbitCamera(target, azimuth, elevation, newDistance, tanHalfFov);
  }

  /** Returns this camera moved around its target by two angles, in radians. */
  public OrbitCamera orbit(double around, double upward) {
    return new OrbitCamera(target, azimuth + around, elevation + upward, distance, tanHalfFov);
  }

  /** Returns this camera moved sideways, so that the old target shifts in the image by x and y. */
  public OrbitCamera pan(double x, double y) {
    return lookingAt(
        target.minus(right().times(x).plus(up().times(y)).times(distance * tanHalfFov)));
  }

  /** Returns this camera raised as far as it takes to keep the eye above solid ground. */
  public OrbitCamera keptAbove(GroundGrid ground) {
    double lowest = Math.asin(Math.max(-1, Math.min(1, 0.02 - target.z() / distance)));
    return ground.solid() && elevation < lowest ? orbit(0, lowest - elevation) : this;
  }

  /** Returns the distance from the target, along the ground, at which the fog half hides things. */
  public double fogDistance() {
    return 6 * distance * tanHalfFov;
  }
}
