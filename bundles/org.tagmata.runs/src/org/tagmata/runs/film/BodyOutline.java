package org.tagmata.runs.film;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Part;
import org.tagmata.core.math.Vec3;

/**
 * What tells two bodies apart at a glance.
 *
 * @param tree the tree of parts in a canonical spelling, which is equal for equal body plans
 * @param limbs the number of parts from which nothing grows
 * @param depth the number of joints on the longest way from the root
 * @param extents the body's length, width and height
 * @param sizes the half-sizes of its parts
 */
record BodyOutline(String tree, int parts, int limbs, int depth, Vec3 extents, List<Vec3> sizes) {
  /** The factor within which the sizes of two parts count as alike. */
  private static final double ALIKE = 1.25;

  static BodyOutline of(Anatomy anatomy) {
    var parts = anatomy.parts();
    var branches = new ArrayList<List<String>>();
    parts.forEach(part -> branches.add(new ArrayList<>()));
    int[] heights = new int[parts.size()];
    int limbs = 0;
    // Children come after their parents.
    for (int i = parts.size() - 1; i > 0; i--) {
      int parent = parts.get(i).parent();
      limbs += branches.get(i).isEmpty() ? 1 : 0;
      branches.get(parent).add(spell(branches.get(i)));
      heights[parent] = Math.max(heights[parent], heights[i] + 1);
    }
    var extents = new Vec3(anatomy.extent(Vec3.X), anatomy.extent(Vec3.Y), anatomy.extent(Vec3.Z));
    return new BodyOutline(
        spell(branches.get(0)),
        parts.size(),
        limbs,
        heights[0],
        extents,
        parts.stream().map(Part::half).toList());
  }

  /** Returns how different another body looks. One limb, or four parts more, make about 1. */
  double distanceTo(BodyOutline other) {
    double proportions =
        Math.abs(Math.log(extents.x() / extents.y() * other.extents.y() / other.extents.x()))
            + Math.abs(Math.log(extents.x() / extents.z() * other.extents.z() / other.extents.x()));
    return Math.abs(parts - other.parts) / 4.0
        + Math.abs(limbs - other.limbs)
        + Math.abs(depth - other.depth) / 2.0
        + proportions;
  }

  /**
   * Returns the share of this body's surface that is on parts which another body has too, at about
   * the same size. It is high for relatives, whatever has grown on them since.
   */
  double shareInCommonWith(BodyOutline other) {
    double common =
        sizes.stream()
            .filter(size -> other.sizes.stream().anyMatch(each -> areAlike(size, each)))
            .mapToDouble(BodyOutline::surface)
            .sum();
    return common / sizes.stream().mapToDouble(BodyOutline::surface).sum();
  }

  private static boolean areAlike(Vec3 one, Vec3 other) {
    return IntStream.range(0, 3)
        .allMatch(i -> one.get(i) < ALIKE * other.get(i) && other.get(i) < ALIKE * one.get(i));
  }

  private static double surface(Vec3 half) {
    return 8 * (half.x() * half.y() + half.y() * half.z() + half.z() * half.x());
  }

  private static String spell(List<String> branches) {
    return branches.stream().sorted().collect(Collectors.joining("", "(", ")"));
  }
}
