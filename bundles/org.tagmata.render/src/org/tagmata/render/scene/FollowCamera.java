package org.tagmata.render.scene;

import java.util.List;
import java.util.stream.IntStream;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Form;
import org.tagmata.core.geometry.SupportFunction;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;
import org.tagmata.trial.TrialFrame;

/**
 * Aims the camera that follows the creature of a {@link TrialClip}. It measures how much room the
 * creature and any other bodies take, smooths their path, and chooses a distance at which they fit.
 */
final class FollowCamera {
  /**
   * The time each way over which the camera's focus is averaged, in seconds, so that it does not
   * bob with each step.
   */
  private static final double CAMERA_SMOOTHING = 0.6;

  /** The greatest share of the image's width or height that the creature may fill. */
  private static final double MAX_FILL = 0.84;

  private static final int MAX_SAMPLED_FRAMES = 60;

  private final Anatomy anatomy;
  private final List<Anatomy> others;
  private final double restRadius;
  private final double radius;

  /** Measures a creature, and the others that share its trial, in the frames of that trial. */
  FollowCamera(Anatomy anatomy, List<Anatomy> others, List<TrialFrame> frames) {
    this.anatomy = anatomy;
    this.others = others;
    restRadius = radiusIn(BodyMeshes.restFrame(anatomy));
    var sample = sample(frames);
    double widest = sample.stream().mapToDouble(this::radiusIn).max().orElse(0);
    double radiusOfAll = sample.stream().mapToDouble(this::radiusWithOthers).max().orElse(0);
    radius = Math.max(new Interval(restRadius, 3 * restRadius).clamp(widest), radiusOfAll);
  }

  /** Returns the radius of the sphere around its centre of mass that holds the creature at rest. */
  double restRadius() {
    return restRadius;
  }

  /**
   * Returns the radius of a sphere around {@link #groupCentre} that holds the bodies as they move.
   * A creature alone counts as at most three times its size at rest.
   */
  double radius() {
    return radius;
  }

  /**
   * Returns the point to look at: the centre of the bodies, averaged over a triangular window of
   * time. Over solid ground it lies a little lower, to show the ground too.
   */
  Vec3 focusAt(TrialClip clip, double time) {
    int halfWindow = 12;
    var sum = Vec3.ZERO;
    for (int i = -halfWindow; i <= halfWindow; i++) {
      sum =
          sum.plus(
              groupCentreAt(clip, time + CAMERA_SMOOTHING * i / halfWindow)
                  .times(halfWindow + 1 - Math.abs(i)));
    }
    var centre = groupCentreAt(clip, time);
    var lag = sum.times(1.0 / ((halfWindow + 1) * (halfWindow + 1))).minus(centre);
    // The lag is limited softly, so that a sudden leap stays in the picture.
    var focus = centre.plus(lag.times(1 / Math.hypot(1, lag.length() / (0.6 * restRadius))));
    return clip.ground().solid()
        ? focus.minus(Vec3.Z.times(0.2 * Math.min(focus.z(), restRadius)))
        : focus;
  }

  /**
   * Returns a view from the least distance at which all bodies stay in the image throughout a clip.
   */
  OrbitCamera fit(TrialClip clip, OrbitCamera view, double aspect) {
    double across = MAX_FILL * view.tanHalfFov() * aspect;
    double upward = MAX_FILL * view.tanHalfFov();
    double distance = 0;
    var sides =
        List.of(
            view.right().times(1 / across),
            view.right().times(-1 / across),
            view.up().times(1 / upward),
            view.up().times(-1 / upward));
    for (var frame : sample(clip.frames())) {
      var focus = focusAt(clip, frame.time());
      for (var side : sides) {
        var outward = side.minus(view.forward());
        distance = Math.max(distance, outward.length() * extentAlong(frame, focus, outward.unit()));
      }
    }
    double limit = 2 * radius / Math.min(across, upward);
    return view.lookingAt(focusAt(clip, clip.times().low())).atDistance(Math.min(distance, limit));
  }

  private static Vec3 groupCentreAt(TrialClip clip, double time) {
    return clip.pointAt(time, FollowCamera::groupCentre);
  }

  /** Returns the mean of the centres of the creature and the others in a frame. */
  static Vec3 groupCentre(TrialFrame frame) {
    var sum = frame.centre();
    for (var other : frame.others()) {
      sum = sum.plus(other.centre());
    }
    return sum.times(1.0 / (1 + frame.others().size()));
  }

  /** Returns a few evenly spaced frames, which stand for all of them. */
  private static List<TrialFrame> sample(List<TrialFrame> frames) {
    int count = Math.min(MAX_SAMPLED_FRAMES, frames.size());
    return IntStream.range(0, count)
        .mapToObj(i -> frames.get((int) (i * (frames.size() - 1L) / Math.max(1, count - 1))))
        .toList();
  }

  /** Returns how far the bodies in a frame reach from a point along a unit direction. */
  private double extentAlong(TrialFrame frame, Vec3 from, Vec3 direction) {
    double greatest = extentAlong(anatomy, frame, from, direction);
    for (int i = 0; i < frame.others().size(); i++) {
      greatest =
          Math.max(greatest, extentAlong(others.get(i), frame.others().get(i), from, direction));
    }
    return greatest;
  }

  private static double extentAlong(Anatomy anatomy, TrialFrame frame, Vec3 from, Vec3 direction) {
    double greatest = 0;
    for (var solid : anatomy.solids()) {
      var pose = frame.bodies().get(solid.body()).apply(solid.pose());
      double solidExtent = SupportFunction.reach(solid.form(), pose.rotation(), direction);
      greatest = Math.max(greatest, pose.position().minus(from).dot(direction) + solidExtent);
    }
    return greatest;
  }

  /**
   * Returns the radius of the sphere around the group's centre that holds all bodies, or 0 if the
   * creature is alone.
   */
  private double radiusWithOthers(TrialFrame frame) {
    double greatest = frame.others().isEmpty() ? 0 : radiusIn(anatomy, frame, groupCentre(frame));
    for (int i = 0; i < frame.others().size(); i++) {
      greatest =
          Math.max(greatest, radiusIn(others.get(i), frame.others().get(i), groupCentre(frame)));
    }
    return greatest;
  }

  private double radiusIn(TrialFrame frame) {
    return radiusIn(anatomy, frame, frame.centre());
  }

  private static double radiusIn(Anatomy anatomy, TrialFrame frame, Vec3 from) {
    double greatest = 0;
    for (var solid : anatomy.solids()) {
      var middle = frame.bodies().get(solid.body()).apply(solid.pose().position());
      double solidExtent =
          solid.form() instanceof Form.Box box ? box.half().length() : solid.form().reach(Vec3.X);
      greatest = Math.max(greatest, middle.minus(from).length() + solidExtent);
    }
    return greatest;
  }
}
