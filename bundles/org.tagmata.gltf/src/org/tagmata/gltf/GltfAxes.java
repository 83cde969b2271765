package org.tagmata.gltf;

import java.util.List;
import java.util.stream.IntStream;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * Converts between Tagmata's axes, where x is forward, y left and z up, and glTF's, where x is
 * left, y up and z forward.
 */
final class GltfAxes {
  private GltfAxes() {}

  static Vec3 toGltf(Vec3 tagmata) {
    return new Vec3(tagmata.y(), tagmata.z(), tagmata.x());
  }

  /** Converts an array of three numbers for each vector to glTF's axes. */
  static AccessorData toGltf(float[] tagmata) {
    var values = new AccessorData(tagmata, 3);
    return points(IntStream.range(0, values.count()).mapToObj(values::vector).toList());
  }

  static Vec3 fromGltf(Vec3 gltf) {
    return new Vec3(gltf.z(), gltf.x(), gltf.y());
  }

  /** Converts vectors to accessor data in glTF's axes. */
  static AccessorData points(List<Vec3> tagmata) {
    return AccessorData.of(tagmata.stream().map(GltfAxes::toGltf).toList());
  }

  /**
   * Converts rotations to accessor data in glTF's axes. Each quaternion gets the sign that is
   * nearer to the previous one, for players that interpolate them component by component.
   */
  static AccessorData rotations(List<Quat> tagmata) {
    var numbers = new float[4 * tagmata.size()];
    double[] last = {0, 0, 0, 1};
    for (int i = 0; i < tagmata.size(); i++) {
      var unit = tagmata.get(i).unit();
      double[] next = {unit.y(), unit.z(), unit.x(), unit.w()};
      double dot = last[0] * next[0] + last[1] * next[1] + last[2] * next[2] + last[3] * next[3];
      for (int part = 0; part < 4; part++) {
        last[part] = dot < 0 ? -next[part] : next[part];
        numbers[4 * i + part] = (float) last[part];
      }
    }
    return new AccessorData(numbers, 4);
  }
}
