package org.tagmata.gltf.internal;

import java.util.List;
import java.util.stream.IntStream;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/** Tagmata's x, y and z lead forward, left and up. Those of glTF lead left, up and forward. */
final class Axes {
  private Axes() {}

  static Vec3 out(Vec3 ours) {
    return new Vec3(ours.y(), ours.z(), ours.x());
  }

  /** Three numbers a vector. */
  static Values out(float[] ours) {
    var values = new Values(ours, 3);
    return points(IntStream.range(0, values.count()).mapToObj(values::vector).toList());
  }

  static Vec3 in(Vec3 theirs) {
    return new Vec3(theirs.z(), theirs.x(), theirs.y());
  }

  static Values points(List<Vec3> ours) {
    return Values.of(ours.stream().map(Axes::out).toList());
  }

  /** Each has the sign that is nearer to the one before, for players that blend them as numbers. */
  static Values rotations(List<Quat> ours) {
    var numbers = new float[4 * ours.size()];
    double[] last = {0, 0, 0, 1};
    for (int i = 0; i < ours.size(); i++) {
      var unit = ours.get(i).unit();
      double[] next = {unit.y(), unit.z(), unit.x(), unit.w()};
      double dot = last[0] * next[0] + last[1] * next[1] + last[2] * next[2] + last[3] * next[3];
      for (int part = 0; part < 4; part++) {
        last[part] = dot < 0 ? -next[part] : next[part];
        numbers[4 * i + part] = (float) last[part];
      }
    }
    return new Values(numbers, 4);
  }
}
