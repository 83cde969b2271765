package org.tagmata.ui.internal.viewport;

import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;
import org.tagmata.render.internal.scene.Camera;
import org.tagmata.render.internal.scene.Ground;

/**
 * An orbiting camera that follows a moving focus, together with the user's panning and zooming.
 */
public final class Rig {
  private static final Interval ZOOMS = new Interval(0.05, 200);

  private final Runnable changed;
  private Camera view = Camera.OBLIQUE;
  private Vec3 focus = Vec3.ZERO;
  private Vec3 anchor = Vec3.ZERO;
  private Vec3 offset = Vec3.ZERO;
  private Ground ground = new Ground(false, 0, 1);
  private double zoom = 1;
  private boolean following = true;

  Rig(Runnable changed) {
    this.changed = changed;
  }

  /**
   * Returns the current camera.
   */
  public Camera camera() {
    return view.at(anchor.plus(offset)).from(view.distance() * zoom).above(ground);
  }

  /**
   * Adopts a camera's angles, lens and distance, and resets panning and zooming.
   */
  public void reset(Camera other) {
    view = other;
    anchor = focus;
    offset = Vec3.ZERO;
    zoom = 1;
    changed.run();
  }

  /**
   * Returns the camera's distance from its target before the user's zoom is applied.
   */
  public double distance() {
    return view.distance();
  }

  /**
   * Sets the camera's distance before zooming. The user's zoom and panning are kept.
   */
  public void setDistance(double distance) {
    view = view.from(distance);
    changed.run();
  }

  public boolean isFollowing() {
    return following;
  }

  /**
   * Sets whether the camera follows the focus or stays where it is.
   */
  public void setFollowing(boolean following) {
    this.following = following;
    track(focus, ground);
    changed.run();
  }

  /**
   * Orbits about the target by changes of azimuth and elevation, in radians.
   */
  public void orbit(double around, double upward) {
    view = view.orbit(around, camera().elevation() - view.elevation() + upward);
    changed.run();
  }

  /**
   * Shifts the picture. The distances are in units of half the picture's height.
   */
  public void pan(double x, double y) {
    var camera = camera();
    offset = offset.plus(camera.pan(x, y).target().minus(camera.target()));
    changed.run();
  }

  /**
   * Zooms in by a number of steps, or out if the number is negative.
   */
  public void zoom(double steps) {
    zoom = ZOOMS.clamp(zoom * Math.pow(0.87, steps));
    changed.run();
  }

  void track(Vec3 point, Ground under) {
    focus = point;
    ground = under;
    if (following) {
      anchor = point;
    }
  }
}
