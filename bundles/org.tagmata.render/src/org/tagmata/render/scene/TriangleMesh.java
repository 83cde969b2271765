package org.tagmata.render.scene;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Vec3;

/**
 * An indexed triangle mesh with a normal for each vertex. The triangles run counter-clockwise as
 * seen from outside.
 *
 * <p>The arrays must not be changed, so that renderers can cache a mesh by its identity. A shape
 * that deforms is a new mesh in each frame.
 */
public final class TriangleMesh {
  private final float[] positions;
  private final float[] normals;
  private final int[] triangles;
  private final @Nullable DoubleFunction<TriangleMesh> levelOfDetail;

  /**
   * Creates a mesh that keeps the given arrays.
   *
   * @param positions x, y and z of each vertex
   * @param normals x, y and z of each vertex's normal
   * @param triangles the three vertex indices of each triangle
   */
  public TriangleMesh(float[] positions, float[] normals, int[] triangles) {
    this(positions, normals, triangles, null);
  }

  /** Creates a mesh with a function that gives its level of detail for a tolerance. */
  TriangleMesh(
      float[] positions,
      float[] normals,
      int[] triangles,
      @Nullable DoubleFunction<TriangleMesh> levelOfDetail) {
    this.levelOfDetail = levelOfDetail;
    this.positions = positions;
    this.normals = normals;
    this.triangles = triangles;
  }

  /**
   * Returns a mesh whose vertex normals are the area-weighted means of the normals of the triangles
   * around them.
   */
  public static TriangleMesh withSmoothNormals(float[] positions, int[] triangles) {
    var sums = new Vec3[positions.length / 3];
    Arrays.fill(sums, Vec3.ZERO);
    for (int i = 0; i < triangles.length; i += 3) {
      var first = point(positions, triangles[i]);
      var face =
          point(positions, triangles[i + 1])
              .minus(first)
              .cross(point(positions, triangles[i + 2]).minus(first));
      for (int corner = i; corner < i + 3; corner++) {
        sums[triangles[corner]] = sums[triangles[corner]].plus(face);
      }
    }
    return new TriangleMesh(
        positions, flatten(Arrays.stream(sums).map(Vec3::unit).toList()), triangles);
  }

  /** Returns x, y and z of each vertex. */
  public float[] positions() {
    return positions;
  }

  /** Returns x, y and z of each vertex's normal. */
  public float[] normals() {
    return normals;
  }

  /** Returns the three vertex indices of each triangle. */
  public int[] triangles() {
    return triangles;
  }

  /**
   * Returns a mesh with fewer triangles whose outline is off by at most a tolerance, or this mesh
   * if it has no coarser levels.
   */
  TriangleMesh simplified(double tolerance) {
    return levelOfDetail == null ? this : levelOfDetail.apply(tolerance);
  }

  /** Returns the position of a vertex. */
  public Vec3 vertex(int index) {
    return point(positions, index);
  }

  static float[] flatten(List<Vec3> vectors) {
    var flat = new float[3 * vectors.size()];
    for (int i = 0; i < flat.length; i++) {
      flat[i] = (float) vectors.get(i / 3).get(i % 3);
    }
    return flat;
  }

  private static Vec3 point(float[] values, int index) {
    return new Vec3(values[3 * index], values[3 * index + 1], values[3 * index + 2]);
  }
}
