package org.tagmata.gltf.internal;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.render.internal.scene.Clip;

/**
 * Compares moments of a clip in pose and speed, wherever the creature is and whichever way it
 * heads. The measure is the distance between clouds of points of Kovar, Gleicher and Pighin,
 * "Motion graphs", 2002, with velocities in place of their window of frames.
 */
final class Postures {
  /** A difference in speed counts as the distance that it makes in so many seconds. */
  private static final double HORIZON = 0.05;

  /** Seconds either way over which speed is measured, so that one impact does not decide. */
  private static final double REACH = 0.02;

  private static final int MOST_PARTS = 32;

  /**
   * One moment.
   *
   * @param cloud three numbers for each point's place about the centre, and for its velocity
   * @param jolt how fast its speed changes, in the unit of {@link #distance}
   */
  record Posture(double time, Vec3 centre, Quat rotation, double[] cloud, double jolt) {}

  private record Marker(int body, Vec3 point) {}

  private final Clip clip;
  private final Interval times;
  private final List<Marker> markers = new ArrayList<>();

  /** With no ground every rotation is a mere change of heading. */
  private final boolean afloat;

  Postures(Clip clip) {
    this.clip = clip;
    times = clip.times();
    afloat = !clip.ground().solid();
    var parts = clip.anatomy().parts();
    int count = Math.min(MOST_PARTS, parts.size());
    for (int i = 0; i < count; i++) {
      var part = parts.get(i * parts.size() / count);
      for (var axis : List.of(Vec3.X, Vec3.Y, Vec3.Z)) {
        var face = part.bounds().plus(axis.times(part.half().dot(axis)));
        markers.add(new Marker(part.body(), part.pose().apply(face)));
      }
    }
  }

  Posture at(double time) {
    var now = clip.frameAt(time);
    var window = new Interval(times.clamp(time - REACH), times.clamp(time + REACH));
    var before = clip.frameAt(window.low()).bodies();
    var after = clip.frameAt(window.high()).bodies();
    var rotation = now.bodies().get(0).rotation();
    var view = afloat ? rotation.inverse() : Quat.IDENTITY;
    var cloud = new double[6 * markers.size()];
    double jolt = 0;
    for (int i = 0; i < markers.size(); i++) {
      var marker = markers.get(i);
      var here = now.bodies().get(marker.body()).apply(marker.point());
      var coming = here.minus(before.get(marker.body()).apply(marker.point()));
      var going = after.get(marker.body()).apply(marker.point()).minus(here);
      var place = view.rotate(here.minus(now.centre()));
      var speed = view.rotate(coming.plus(going)).times(HORIZON / Math.max(REACH, window.width()));
      for (int axis = 0; axis < 3; axis++) {
        cloud[6 * i + axis] = place.get(axis);
        cloud[6 * i + 3 + axis] = speed.get(axis);
      }
      jolt += going.minus(coming).length() * HORIZON / REACH / markers.size();
    }
    return new Posture(time, now.centre(), rotation, cloud, jolt);
  }

  /** In metres: the root mean square over the points, once the heading is the same. */
  double distance(Posture first, Posture second) {
    double[] a = first.cloud();
    double[] b = second.cloud();
    double squares = 0;
    for (int i = 0; i < a.length; i++) {
      squares += (a[i] - b[i]) * (a[i] - b[i]);
    }
    if (steers()) {
      var match = match(a, b);
      squares -= 2 * (match.length() - match.x());
    }
    return Math.sqrt(Math.max(0, squares) / markers.size());
  }

  /** The change of heading from one to the other, as a vector of {@link Turns}. */
  Vec3 turn(Posture first, Posture second) {
    if (!steers()) {
      return afloat ? Turns.between(first.rotation(), second.rotation()) : Vec3.ZERO;
    }
    var match = match(first.cloud(), second.cloud());
    return Vec3.Z.times(StrictMath.atan2(match.y(), match.x()));
  }

  /** How far it is from one to the other: along the ground, if there is any. */
  double travel(Posture first, Posture second) {
    var way = second.centre().minus(first.centre());
    return afloat ? way.length() : way.groundLength();
  }

  private boolean steers() {
    return !afloat && !clip.anatomy().planar();
  }

  /** Points along the turn about z that best lays one cloud on another. */
  private static Vec3 match(double[] a, double[] b) {
    double along = 0;
    double across = 0;
    for (int i = 0; i < a.length; i += 3) {
      along += a[i] * b[i] + a[i + 1] * b[i + 1];
      across += a[i] * b[i + 1] - a[i + 1] * b[i];
    }
    return new Vec3(along, across, 0);
  }
}
