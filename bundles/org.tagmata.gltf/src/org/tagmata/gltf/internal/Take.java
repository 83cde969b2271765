package org.tagmata.gltf.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tagmata.core.internal.trial.Frame;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.render.internal.scene.Clip;
import org.tagmata.render.internal.scene.Figure;

/**
 * The moments of a clip that become keyframes, with the motion split into the travel of the root bone and the rest.
 * @param frames the clip's frame at each keyframe
 * @param rootPositions the position of the root bone at each keyframe
 * @param worldToRoot the transform from the trial's world to the root bone's frame at each keyframe
 * @param loop whether the last keyframe is to meet the first
 */
record Take(List<Frame> frames, List<Vec3> travel, List<Pose> views, boolean loop) {
  private static final int FEWEST_IN_A_LOOP = 4;

  /**
   * The shortest stride whose direction is meaningful, in body lengths.
   */
  private static final double ON_THE_SPOT = 0.01;

  /**
   * Samples a stretch of the trial as it went. The root bone stays below the centre of mass.
   */
  static Take of(Clip clip, Interval times, int fps) {
    int steps = (int) Math.ceil(times.width() * fps - 1e-3);
    var frames =
        IntStream.rangeClosed(0, steps)
            .mapToObj(key -> clip.frameAt(times.clamp(times.low() + (double) key / fps)))
            .toList();
    double height = Figure.atRest(clip.anatomy()).centre().z();
    var travel =
        frames.stream()
            .map(Frame::centre)
            .map(at -> new Vec3(at.x(), at.y(), clip.ground().solid() ? 0 : at.z() - height))
            .toList();
    return new Take(
        frames, travel, travel.stream().map(at -> Pose.at(at).inverse()).toList(), false);
  }

  /**
   * Samples a gait cycle, with its change of heading removed and its travel turned along x. The root bone moves at a steady speed.
   */
  static Take of(Clip clip, Cycle cycle, int fps) {
    var times = cycle.times();
    int steps = (int) Math.max(FEWEST_IN_A_LOOP, Math.round(times.width() * fps));
    var frames =
        IntStream.rangeClosed(0, steps)
            .mapToObj(key -> clip.frameAt(times.low() + times.width() * key / steps))
            .toList();
    var path = new ArrayList<>(List.of(Vec3.ZERO));
    for (int key = 0; key < steps; key++) {
      var step = frames.get(key + 1).centre().minus(frames.get(key).centre());
      var back = Turns.rotation(cycle.turn().times(-(key + 0.5) / steps));
      path.add(path.get(key).plus(back.rotate(step)));
    }
    var way = path.get(steps);
    var level = clip.ground().solid() ? new Vec3(way.x(), way.y(), 0) : way;
    boolean travels = level.length() > ON_THE_SPOT * clip.anatomy().length();
    var ahead = travels ? level : frames.get(0).bodies().get(0).rotation().rotate(Vec3.X);
    var facing = facing(ahead, travels && !clip.ground().solid());
    var travel = new ArrayList<Vec3>();
    var views = new ArrayList<Pose>();
    for (int key = 0; key <= steps; key++) {
      double share = (double) key / steps;
      var rotation = facing.times(Turns.rotation(cycle.turn().times(-share)));
      var sway = facing.rotate(path.get(key).minus(way.times(share)));
      views.add(new Pose(sway.minus(rotation.rotate(frames.get(key).centre())), rotation));
      travel.add(Vec3.X.times(travels ? level.length() * share : 0));
    }
    var lift = Pose.at(Vec3.Z.times(-lowest(clip, frames, views)));
    return new Take(frames, travel, views.stream().map(lift::apply).toList(), true);
  }

  /**
   * Returns the time of a keyframe, in seconds from the first.
   */
  double time(int key) {
    return frames.get(key).time() - frames.get(0).time();
  }

  double seconds() {
    return time(frames.size() - 1);
  }

  /**
   * Returns the straight distance that the root bone travels, in metres.
   */
  double distance() {
    return travel.get(travel.size() - 1).minus(travel.get(0)).length();
  }

  /**
   * Returns the rotation that takes a direction to the x axis. It turns about z, which keeps the creature upright, and then about y if {@code pitch} is set.
   */
  private static Quat facing(Vec3 ahead, boolean pitch) {
    var yaw = Quat.about(Vec3.Z, -StrictMath.atan2(ahead.y(), ahead.x()));
    double climb = pitch ? StrictMath.atan2(ahead.z(), ahead.groundLength()) : 0;
    return Quat.about(Vec3.Y, climb).times(yaw);
  }

  private static double lowest(Clip clip, List<Frame> frames, List<Pose> views) {
    double lowest = Double.POSITIVE_INFINITY;
    for (int key = 0; key < frames.size(); key++) {
      for (var solid : clip.anatomy().solids()) {
        var pose =
            views.get(key).apply(frames.get(key).bodies().get(solid.body())).apply(solid.pose());
        double reach = solid.form().reach(pose.rotation().inverse().rotate(Vec3.Z));
        lowest = Math.min(lowest, pose.position().z() - reach);
      }
    }
    return lowest;
  }
}
