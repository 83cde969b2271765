package org.tagmata.gltf;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tagmata.core.geometry.SupportFunction;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.render.scene.BodyMeshes;
import org.tagmata.render.scene.TrialClip;
import org.tagmata.trial.TrialFrame;

/**
 * The moments of a clip that become keyframes, with the motion split into the travel of the root
 * bone and the rest.
 *
 * @param frames the clip's frame at each keyframe
 * @param rootPositions the position of the root bone at each keyframe
 * @param worldToRoot the transform from the trial's world to the root bone's frame at each keyframe
 * @param loop whether the last keyframe is to meet the first
 */
record SampledMotion(
    List<TrialFrame> frames, List<Vec3> rootPositions, List<Pose> worldToRoot, boolean loop) {
  private static final int MIN_LOOP_STEPS = 4;

  /** The shortest stride whose direction is meaningful, in body lengths. */
  private static final double MIN_TRAVEL = 0.01;

  /** Samples a stretch of the trial as it went. The root bone stays below the centre of mass. */
  static SampledMotion of(TrialClip clip, Interval times, int fps) {
    int steps = (int) Math.ceil(times.width() * fps - 1e-3);
    var frames =
        IntStream.rangeClosed(0, steps)
            .mapToObj(key -> clip.frameAt(times.clamp(times.low() + (double) key / fps)))
            .toList();
    double height = BodyMeshes.restFrame(clip.anatomy()).centre().z();
    var rootPositions =
        frames.stream()
            .map(TrialFrame::centre)
            .map(at -> new Vec3(at.x(), at.y(), clip.ground().solid() ? 0 : at.z() - height))
            .toList();
    return new SampledMotion(
        frames,
        rootPositions,
        rootPositions.stream().map(at -> Pose.at(at).inverse()).toList(),
        false);
  }

  /**
   * Samples a gait cycle, with its change of heading removed and its travel turned along x. The
   * root bone moves at a steady speed.
   */
  static SampledMotion of(TrialClip clip, GaitCycle cycle, int fps) {
    var times = cycle.times();
    int steps = (int) Math.max(MIN_LOOP_STEPS, Math.round(times.width() * fps));
    var frames =
        IntStream.rangeClosed(0, steps)
            .mapToObj(key -> clip.frameAt(times.low() + times.width() * key / steps))
            .toList();
    var path = new ArrayList<>(List.of(Vec3.ZERO));
    for (int key = 0; key < steps; key++) {
      var step = frames.get(key + 1).centre().minus(frames.get(key).centre());
      var unturn = RotationVectors.toQuaternion(cycle.headingChange().times(-(key + 0.5) / steps));
      path.add(path.get(key).plus(unturn.rotate(step)));
    }
    var displacement = path.get(steps);
    var levelDisplacement =
        clip.ground().solid() ? new Vec3(displacement.x(), displacement.y(), 0) : displacement;
    boolean travels = levelDisplacement.length() > MIN_TRAVEL * clip.anatomy().length();
    var ahead =
        travels ? levelDisplacement : frames.get(0).bodies().get(0).rotation().rotate(Vec3.X);
    var toForward = rotationToForward(ahead, travels && !clip.ground().solid());
    var rootPositions = new ArrayList<Vec3>();
    var worldToRoot = new ArrayList<Pose>();
    for (int key = 0; key <= steps; key++) {
      double fraction = (double) key / steps;
      var rotation =
          toForward.times(RotationVectors.toQuaternion(cycle.headingChange().times(-fraction)));
      var sway = toForward.rotate(path.get(key).minus(displacement.times(fraction)));
      worldToRoot.add(new Pose(sway.minus(rotation.rotate(frames.get(key).centre())), rotation));
      rootPositions.add(Vec3.X.times(travels ? levelDisplacement.length() * fraction : 0));
    }
    var lift = Pose.at(Vec3.Z.times(-lowestHeight(clip, frames, worldToRoot)));
    return new SampledMotion(
        frames, rootPositions, worldToRoot.stream().map(lift::apply).toList(), true);
  }

  /** Returns the time of a keyframe, in seconds from the first. */
  double time(int key) {
    return frames.get(key).time() - frames.get(0).time();
  }

  double seconds() {
    return time(frames.size() - 1);
  }

  /** Returns the straight distance that the root bone travels, in metres. */
  double distance() {
    return rootPositions.get(rootPositions.size() - 1).minus(rootPositions.get(0)).length();
  }

  /**
   * Returns the rotation that takes a direction to the x axis. It turns about z, which keeps the
   * creature upright, and then about y if {@code pitch} is set.
   */
  private static Quat rotationToForward(Vec3 ahead, boolean pitch) {
    var yaw = Quat.about(Vec3.Z, -StrictMath.atan2(ahead.y(), ahead.x()));
    double climb = pitch ? StrictMath.atan2(ahead.z(), ahead.groundLength()) : 0;
    return Quat.about(Vec3.Y, climb).times(yaw);
  }

  /** Returns the least height of any solid at any keyframe, in the root bone's frame. */
  private static double lowestHeight(
      TrialClip clip, List<TrialFrame> frames, List<Pose> worldToRoot) {
    double lowest = Double.POSITIVE_INFINITY;
    for (int key = 0; key < frames.size(); key++) {
      for (var solid : clip.anatomy().solids()) {
        var pose =
            worldToRoot
                .get(key)
                .apply(frames.get(key).bodies().get(solid.body()))
                .apply(solid.pose());
        double reach = SupportFunction.reach(solid.form(), pose.rotation(), Vec3.Z);
        lowest = Math.min(lowest, pose.position().z() - reach);
      }
    }
    return lowest;
  }
}
