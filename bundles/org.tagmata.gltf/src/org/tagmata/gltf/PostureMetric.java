package org.tagmata.gltf;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.render.scene.TrialClip;

/**
 * Measures how much two moments of a clip differ in pose and velocity, regardless of where the
 * creature is and which way it heads.
 *
 * <p>The metric is the distance between point clouds of Kovar, Gleicher and Pighin, "Motion graphs"
 * (2002), with velocities in place of their window of frames.
 */
final class PostureMetric {
  /** The time by which a velocity is multiplied to compare it with a position, in seconds. */
  private static final double VELOCITY_WEIGHT = 0.05;

  /**
   * The time each way over which a velocity is measured, in seconds. It keeps one impact from
   * deciding.
   */
  private static final double HALF_WINDOW = 0.02;

  private static final int MAX_PARTS = 32;

  /**
   * The creature at one moment.
   *
   * @param centre the centre of mass
   * @param rotation the rotation of the root's rigid body
   * @param cloud six numbers for each marker: its position relative to the centre, and its weighted
   *     velocity
   * @param jolt how abruptly the markers' velocities change, in the unit of {@link #distance}
   */
  record Posture(double time, Vec3 centre, Quat rotation, double[] cloud, double jolt) {}

  /** A point that is fixed in a rigid body's frame. */
  private record Marker(int body, Vec3 point) {}

  private final TrialClip clip;
  private final Interval times;
  private final List<Marker> markers = new ArrayList<>();

  /**
   * Whether there is no ground, so that any rotation of the whole creature counts as a change of
   * heading.
   */
  private final boolean groundless;

  PostureMetric(TrialClip clip) {
    this.clip = clip;
    times = clip.times();
    groundless = !clip.ground().solid();
    var parts = clip.anatomy().parts();
    int count = Math.min(MAX_PARTS, parts.size());
    for (int i = 0; i < count; i++) {
      var part = parts.get(i * parts.size() / count);
      for (var axis : List.of(Vec3.X, Vec3.Y, Vec3.Z)) {
        var face = part.bounds().plus(axis.times(part.half().dot(axis)));
        markers.add(new Marker(part.body(), part.pose().apply(face)));
      }
    }
  }

  Posture postureAt(double time) {
    var now = clip.frameAt(time);
    var window = new Interval(times.clamp(time - HALF_WINDOW), times.clamp(time + HALF_WINDOW));
    var before = clip.frameAt(window.low()).bodies();
    var after = clip.frameAt(window.high()).bodies();
    var rotation = now.bodies().get(0).rotation();
    var toBodyFrame = groundless ? rotation.inverse() : Quat.IDENTITY;
    var cloud = new double[6 * markers.size()];
    double jolt = 0;
    for (int i = 0; i < markers.size(); i++) {
      var marker = markers.get(i);
      var here = now.bodies().get(marker.body()).apply(marker.point());
      var stepIn = here.minus(before.get(marker.body()).apply(marker.point()));
      var stepOut = after.get(marker.body()).apply(marker.point()).minus(here);
      var position = toBodyFrame.rotate(here.minus(now.centre()));
      var velocity =
          toBodyFrame
              .rotate(stepIn.plus(stepOut))
              .times(VELOCITY_WEIGHT / Math.max(HALF_WINDOW, window.width()));
      for (int axis = 0; axis < 3; axis++) {
        cloud[6 * i + axis] = position.get(axis);
        cloud[6 * i + 3 + axis] = velocity.get(axis);
      }
      jolt += stepOut.minus(stepIn).length() * VELOCITY_WEIGHT / HALF_WINDOW / markers.size();
    }
    return new Posture(time, now.centre(), rotation, cloud, jolt);
  }

  /**
   * Returns the root mean square distance between the markers of two postures, in metres, after
   * aligning their headings.
   */
  double distance(Posture first, Posture second) {
    double[] a = first.cloud();
    double[] b = second.cloud();
    double squares = 0;
    for (int i = 0; i < a.length; i++) {
      squares += (a[i] - b[i]) * (a[i] - b[i]);
    }
    if (canYaw()) {
      var yawVector = bestYaw(a, b);
      squares -= 2 * (yawVector.length() - yawVector.x());
    }
    return Math.sqrt(Math.max(0, squares) / markers.size());
  }

  /**
   * Returns the change of heading from one posture to another, as a rotation vector (see {@link
   * RotationVectors}).
   */
  Vec3 headingChange(Posture first, Posture second) {
    if (!canYaw()) {
      return groundless ? RotationVectors.between(first.rotation(), second.rotation()) : Vec3.ZERO;
    }
    var yawVector = bestYaw(first.cloud(), second.cloud());
    return Vec3.Z.times(StrictMath.atan2(yawVector.y(), yawVector.x()));
  }

  /**
   * Returns the distance between the centres of two postures, measured along the ground if there is
   * any.
   */
  double travel(Posture first, Posture second) {
    var displacement = second.centre().minus(first.centre());
    return groundless ? displacement.length() : displacement.groundLength();
  }

  private boolean canYaw() {
    return !groundless && !clip.anatomy().planar();
  }

  /**
   * Returns a vector in the x-y plane whose angle is the rotation about z that best aligns one
   * cloud with another.
   */
  private static Vec3 bestYaw(double[] a, double[] b) {
    double along = 0;
    double across = 0;
    for (int i = 0; i < a.length; i += 3) {
      along += a[i] * b[i] + a[i + 1] * b[i + 1];
      across += a[i] * b[i + 1] - a[i + 1] * b[i];
    }
    return new Vec3(along, across, 0);
  }
}
