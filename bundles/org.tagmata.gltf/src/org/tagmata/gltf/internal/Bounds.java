package org.tagmata.gltf.internal;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.math.Vec3;

/**
 * A bounding box along Tagmata's axes, given by its lowest and its highest corner.
 */
record Bounds(Vec3 low, Vec3 high) {
  static Bounds of(List<Patch> patches) {
    return around(
        patches.stream()
            .map(Patch::positions)
            .flatMap(points -> IntStream.range(0, points.count()).mapToObj(points::vector))
            .map(Axes::in));
  }

  /**
   * Returns the bounding box of a body in its rest pose.
   */
  static Bounds of(Anatomy anatomy) {
    var corners = Stream.<Vec3>builder();
    for (var solid : anatomy.solids()) {
      var pose = anatomy.restPose(solid);
      for (var axis : List.of(Vec3.X, Vec3.Y, Vec3.Z)) {
        var reach = axis.times(solid.form().reach(pose.rotation().inverse().rotate(axis)));
        corners.add(pose.position().plus(reach)).add(pose.position().minus(reach));
      }
    }
    return around(corners.build());
  }

  Vec3 centre() {
    return low.plus(high).times(0.5);
  }

  double size() {
    return high.minus(low).length();
  }

  private static Bounds around(Stream<Vec3> points) {
    return points.map(point -> new Bounds(point, point)).reduce(Bounds::with).orElseThrow();
  }

  private Bounds with(Bounds other) {
    var a = other.low;
    var b = other.high;
    return new Bounds(
        new Vec3(Math.min(low.x(), a.x()), Math.min(low.y(), a.y()), Math.min(low.z(), a.z())),
        new Vec3(Math.max(high.x(), b.x()), Math.max(high.y(), b.y()), Math.max(high.z(), b.z())));
  }
}
