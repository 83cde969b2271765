package org.tagmata.ui.internal.viewport;

import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;
import org.tagmata.render.internal.scene.Camera;
import org.tagmata.render.internal.scene.Ground;

/** A camera that follows a moving focus, with what the user has done to it. */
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

  /** The camera as it stands. */
  public Camera camera() {
    return view.at(anchor.plus(offset)).from(view.distance() * zoom).above(ground);
  }

  /** Takes a view's angles, lens and distance, and forgets panning and zooming. */
  public void reset(Camera other) {
    view = other;
    anchor = focus;
    offset = Vec3.ZERO;
    zoom = 1;
    changed.run();
  }

  /** The distance before zooming. */
  public double distance() {
    return view.distance();
  }

  /** Changes the distance before zooming, and nothing else. */
  public void setDistance(double distance) {
    view = view.from(distance);
    changed.run();
  }

  public boolean isFollowing() {
    return following;
  }

  /** Follows the focus, or stays where it is. */
  public void setFollowing(boolean following) {
    this.following = following;
    track(focus, ground);
    changed.run();
  }

  /** Turns about the target by two angles in radians. */
  public void orbit(double around, double upward) {
    view = view.orbit(around, camera().elevation() - view.elevation() + upward);
    changed.run();
  }

  /** Shifts the picture by shares of half its height. */
  public void pan(double x, double y) {
    var camera = camera();
    offset = offset.plus(camera.pan(x, y).target().minus(camera.target()));
    changed.run();
  }

  /** Comes nearer by some steps, or goes back if they are negative. */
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
