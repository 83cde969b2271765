package org.tagmata.render.raster;

import java.util.function.UnaryOperator;
import org.tagmata.core.math.Vec3;
import org.tagmata.render.scene.OrbitCamera;
import org.tagmata.render.scene.RenderScene;

/**
 * The triangles of a scene that face the camera, set up for rasterising. Each is held as three edge
 * functions in 2D homogeneous coordinates (Olano and Greer, 1997), which need no clipping and
 * interpolate correctly in perspective.
 */
final class ProjectedTriangles {
  /**
   * The numbers that each triangle has in {@code edges}: a, b and c of its three edge functions a x
   * + b y + c. The sum of those functions is 1 / depth.
   */
  static final int EDGE_STRIDE = 9;

  /**
   * The numbers that each triangle has in {@code attributes}: the offsets of its three corners into
   * {@code normals}, the index of its item, and its first and last row of samples.
   */
  private static final int ATTRIBUTE_STRIDE = 6;

  private static final int ITEM = 3;
  private static final int FIRST_ROW = 4;
  private static final int LAST_ROW = 5;

  /** The most by which the outline of a round shape may be off, in pixels. */
  private static final double OUTLINE_ERROR = 0.25;

  /**
   * The cosine of the greatest angle at which two triangles can be shaded as one within a pixel.
   */
  private static final float SAME_SURFACE_COSINE = 0.94f;

  double[] edges = new double[0];

  /** For each triangle, a, b and c of the sum of its edge functions. */
  double[] planes = new double[0];

  private int[] attributes = new int[0];
  float[] normals = new float[0];
  int count;

  private float[] viewPositions = new float[0];

  /** For each triangle, the unit vector along the sum of its corners' normals. */
  private float[] meanNormals = new float[0];

  /** Projects a scene onto a grid of samples, in which x runs right and y down from the centre. */
  void project(RenderScene scene, OrbitCamera camera, int width, int height, int samplesPerSide) {
    int columns = width * samplesPerSide;
    int rows = height * samplesPerSide;
    int floats = scene.items().stream().mapToInt(item -> item.mesh().positions().length).sum();
    int triangles =
        scene.items().stream().mapToInt(item -> item.mesh().triangles().length / 3).sum();
    if (viewPositions.length < floats) {
      viewPositions = new float[floats];
      normals = new float[floats];
    }
    if (attributes.length < ATTRIBUTE_STRIDE * triangles) {
      attributes = new int[ATTRIBUTE_STRIDE * triangles];
      edges = new double[EDGE_STRIDE * triangles];
      planes = new double[3 * triangles];
      meanNormals = new float[3 * triangles];
    }
    double focal = rows / 2.0 / camera.tanHalfFov();
    var right = camera.right().times(focal);
    var down = camera.up().times(-focal);
    var forward = camera.forward();
    var eye = camera.eye();
    UnaryOperator<Vec3> toView =
        vector -> new Vec3(vector.dot(right), vector.dot(down), vector.dot(forward));
    count = 0;
    int offset = 0;
    for (int index = 0; index < scene.items().size(); index++) {
      var item = scene.items().get(index);
      var x = item.axis(0);
      var y = item.axis(1);
      var z = item.axis(2);
      var origin = toView.apply(item.pose().position().minus(eye));
      var mesh = item.meshWithin(OUTLINE_ERROR * samplesPerSide * Math.max(0, origin.z()) / focal);
      transform(
          mesh.positions(),
          toView.apply(x),
          toView.apply(y),
          toView.apply(z),
          origin,
          viewPositions,
          offset);
      transform(
          mesh.normals(),
          normalBasis(x),
          normalBasis(y),
          normalBasis(z),
          Vec3.ZERO,
          normals,
          offset);
      addAll(mesh.triangles(), offset, index, columns, rows);
      offset += mesh.positions().length;
    }
  }

  /**
   * Copies vectors to an offset in another array, mapped by the affine transform with the given
   * axes and origin.
   */
  static void transform(float[] from, Vec3 x, Vec3 y, Vec3 z, Vec3 origin, float[] to, int offset) {
    for (int i = 0; i < from.length; i += 3) {
      double a = from[i];
      double b = from[i + 1];
      double c = from[i + 2];
      to[offset + i] = (float) (origin.x() + a * x.x() + b * y.x() + c * z.x());
      to[offset + i + 1] = (float) (origin.y() + a * x.y() + b * y.y() + c * z.y());
      to[offset + i + 2] = (float) (origin.z() + a * x.z() + b * y.z() + c * z.z());
    }
  }

  /**
   * Returns the basis vector that transforms normals for a stretched axis. Normals shrink along an
   * axis by as much as the mesh is stretched.
   */
  private static Vec3 normalBasis(Vec3 axis) {
    return axis.times(1 / axis.dot(axis));
  }

  private void addAll(int[] corners, int offset, int item, int columns, int rows) {
    for (int i = 0; i < corners.length; i += 3) {
      add(
          offset + 3 * corners[i],
          offset + 3 * corners[i + 1],
          offset + 3 * corners[i + 2],
          item,
          columns,
          rows);
    }
  }

  /**
   * Adds the triangle whose corners lie at three offsets, unless it faces away or is out of view.
   */
  private void add(int a, int b, int c, int item, int columns, int rows) {
    float[] p = viewPositions;
    int e = EDGE_STRIDE * count;
    setEdgeFunction(b, c, e);
    double volume = edges[e] * p[a] + edges[e + 1] * p[a + 1] + edges[e + 2] * p[a + 2];
    if (!(volume < 0) || (p[a + 2] <= 0 && p[b + 2] <= 0 && p[c + 2] <= 0)) {
      return;
    }
    double top = 0;
    double bottom = rows;
    if (p[a + 2] > 0 && p[b + 2] > 0 && p[c + 2] > 0) {
      if (minProjected(a, b, c, 0, 1) > columns / 2.0
          || minProjected(a, b, c, 0, -1) > columns / 2.0) {
        return;
      }
      top = Math.max(top, rows / 2.0 + minProjected(a, b, c, 1, 1) - 0.51);
      bottom = Math.min(bottom, rows / 2.0 - minProjected(a, b, c, 1, -1) - 0.49);
    }
    setEdgeFunction(c, a, e + 3);
    setEdgeFunction(a, b, e + 6);
    double scale = 1 / volume;
    for (int i = e; i < e + EDGE_STRIDE; i++) {
      edges[i] *= scale;
    }
    for (int term = 0; term < 3; term++) {
      planes[3 * count + term] = edges[e + term] + edges[e + 3 + term] + edges[e + 6 + term];
    }
    float x = normals[a] + normals[b] + normals[c];
    float y = normals[a + 1] + normals[b + 1] + normals[c + 1];
    float z = normals[a + 2] + normals[b + 2] + normals[c + 2];
    float unit = 1 / (float) Math.sqrt(x * x + y * y + z * z);
    meanNormals[3 * count] = x * unit;
    meanNormals[3 * count + 1] = y * unit;
    meanNormals[3 * count + 2] = z * unit;
    int f = ATTRIBUTE_STRIDE * count++;
    attributes[f] = a;
    attributes[f + 1] = b;
    attributes[f + 2] = c;
    attributes[f + ITEM] = item;
    attributes[f + FIRST_ROW] = (int) Math.ceil(top);
    attributes[f + LAST_ROW] = (int) Math.floor(bottom);
  }

  /** Returns the index of the scene's item to which a triangle belongs. */
  int item(int triangle) {
    return attributes[ATTRIBUTE_STRIDE * triangle + ITEM];
  }

  /** Returns the first row of samples that a triangle may cover. */
  int firstRow(int triangle) {
    return attributes[ATTRIBUTE_STRIDE * triangle + FIRST_ROW];
  }

  /** Returns the last row of samples that a triangle may cover. */
  int lastRow(int triangle) {
    return attributes[ATTRIBUTE_STRIDE * triangle + LAST_ROW];
  }

  /** Returns where the normal of a triangle's corner 0, 1 or 2 starts in {@link #normals}. */
  int normalOffset(int triangle, int corner) {
    return attributes[ATTRIBUTE_STRIDE * triangle + corner];
  }

  /** Returns whether two triangles belong to one item and face nearly the same way. */
  boolean areSameSurface(int one, int other) {
    float[] d = meanNormals;
    int i = 3 * one;
    int j = 3 * other;
    return item(one) == item(other)
        && d[i] * d[j] + d[i + 1] * d[j + 1] + d[i + 2] * d[j + 2] > SAME_SURFACE_COSINE;
  }

  private double minProjected(int a, int b, int c, int axis, int sign) {
    float[] p = viewPositions;
    float first = sign * p[a + axis] / p[a + 2];
    float second = sign * p[b + axis] / p[b + 2];
    float third = sign * p[c + axis] / p[c + 2];
    float less = first < second ? first : second;
    return less < third ? less : third;
  }

  private void setEdgeFunction(int from, int to, int at) {
    float[] p = viewPositions;
    edges[at] = (double) p[from + 1] * p[to + 2] - (double) p[from + 2] * p[to + 1];
    edges[at + 1] = (double) p[from + 2] * p[to] - (double) p[from] * p[to + 2];
    edges[at + 2] = (double) p[from] * p[to + 1] - (double) p[from + 1] * p[to];
  }
}
