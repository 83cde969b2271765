package org.tagmata.gltf;

import java.util.List;
import java.util.stream.IntStream;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * Makes the ends of a series of evenly spaced keyframes meet, so that it loops without a jump. The
 * gap between the last and the first is spread linearly over them all. Then the shared end moves to
 * halfway between its neighbours, so that the motion leaves it at the speed at which it arrives.
 */
final class LoopSeam {
  private LoopSeam() {}

  static double[] close(double[] keys) {
    int last = keys.length - 1;
    var closed = new double[keys.length];
    for (int i = 0; i <= last; i++) {
      closed[i] = keys[i] + (keys[0] - keys[last]) * i / last;
    }
    closed[0] = (closed[1] + closed[last - 1]) / 2;
    closed[last] = closed[0];
    return closed;
  }

  static List<Vec3> closePoints(List<Vec3> keys) {
    double[] x = close(keys.stream().mapToDouble(Vec3::x).toArray());
    double[] y = close(keys.stream().mapToDouble(Vec3::y).toArray());
    double[] z = close(keys.stream().mapToDouble(Vec3::z).toArray());
    return IntStream.range(0, x.length).mapToObj(i -> new Vec3(x[i], y[i], z[i])).toList();
  }

  static List<Pose> closePoses(List<Pose> keys) {
    int last = keys.size() - 1;
    var gap = RotationVectors.between(keys.get(last).rotation(), keys.get(0).rotation());
    var rotations = new Quat[keys.size()];
    for (int i = 0; i <= last; i++) {
      rotations[i] =
          RotationVectors.toQuaternion(gap.times((double) i / last)).times(keys.get(i).rotation());
    }
    var across = RotationVectors.between(rotations[last - 1], rotations[1]);
    rotations[0] = RotationVectors.toQuaternion(across.times(0.5)).times(rotations[last - 1]);
    rotations[last] = rotations[0];
    var points = closePoints(keys.stream().map(Pose::position).toList());
    return IntStream.rangeClosed(0, last)
        .mapToObj(i -> new Pose(points.get(i), rotations[i]))
        .toList();
  }
}
