package org.tagmata.gltf.internal;

import java.util.List;
import java.util.stream.IntStream;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * Converts between Tagmata's axes, where x is forward, y left and z up, and glTF's, where x is left, y up and z forward.
 */
final class Axes {
  private Axes() {}

  static Vec3 out(Vec3 ours) {
    return new Vec3(ours.y(), ours.z(), ours.x());
  }

  /**
   * Converts an array of three numbers for each vector to glTF's axes.
   */
  static Values out(float[] ours) {
    var values = new Values(ours, 3);
    return points(IntStream.range(0, values.count()).mapToObj(values::vector).toList());
  }

  static Vec3 in(Vec3 theirs) {
    return new Vec3(theirs.z(), theirs.x(), theirs.y());
  }

  /**
   * Converts vectors to accessor data in glTF's axes.
   */
  static Values points(List<Vec3> ours) {
    return Values.of(ours.stream().map(Axes::out).toList());
  }

  /**
   * Converts rotations to accessor data in glTF's axes. Each quaternion gets the sign that is nearer to the previous one, for players that interpolate them component by component.
   */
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
