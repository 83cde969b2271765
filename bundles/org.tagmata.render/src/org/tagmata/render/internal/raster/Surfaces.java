package org.tagmata.render.internal.raster;

import java.util.function.UnaryOperator;
import org.tagmata.core.math.Vec3;
import org.tagmata.render.internal.scene.Camera;
import org.tagmata.render.internal.scene.Scene;

/**
 * The triangles of a scene that face the eye, as edge functions in homogeneous coordinates (Olano
 * and Greer, 1997). These need no clipping, and they weigh the corners correctly for perspective.
 */
final class Surfaces {
  /** Each triangle has three edge functions a x + b y + c, whose sum is 1 / depth. */
  static final int EDGES = 9;

  /** Each also has its corners' offsets into the normals, its item, and its first and last row. */
  static final int FACTS = 6;

  static final int ITEM = 3;
  static final int TOP = 4;
  static final int BOTTOM = 5;

  double[] edges = new double[0];
  int[] facts = new int[0];
  float[] normals = new float[0];
  int count;

  private float[] points = new float[0];

  /** Sets up for a grid of samples, with x and y counted from its middle, rightward and down. */
  void project(Scene scene, Camera camera, int columns, int rows) {
    int floats = scene.items().stream().mapToInt(item -> item.mesh().positions().length).sum();
    int triangles =
        scene.items().stream().mapToInt(item -> item.mesh().triangles().length / 3).sum();
    if (points.length < floats) {
      points = new float[floats];
      normals = new float[floats];
    }
    if (facts.length < FACTS * triangles) {
      facts = new int[FACTS * triangles];
      edges = new double[EDGES * triangles];
    }
    double focal = rows / 2.0 / camera.spread();
    var right = camera.right().times(focal);
    var down = camera.up().times(-focal);
    var forward = camera.forward();
    var eye = camera.eye();
    UnaryOperator<Vec3> seen =
        vector -> new Vec3(vector.dot(right), vector.dot(down), vector.dot(forward));
    count = 0;
    int offset = 0;
    for (int index = 0; index < scene.items().size(); index++) {
      var item = scene.items().get(index);
      var mesh = item.mesh();
      var x = item.axis(0);
      var y = item.axis(1);
      var z = item.axis(2);
      var origin = seen.apply(item.pose().position().minus(eye));
      transform(
          mesh.positions(), seen.apply(x), seen.apply(y), seen.apply(z), origin, points, offset);
      transform(mesh.normals(), dual(x), dual(y), dual(z), Vec3.ZERO, normals, offset);
      int[] corners = mesh.triangles();
      for (int i = 0; i < corners.length; i += 3) {
        add(
            offset + 3 * corners[i],
            offset + 3 * corners[i + 1],
            offset + 3 * corners[i + 2],
            index,
            columns,
            rows);
      }
      offset += mesh.positions().length;
    }
  }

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

  /** Normals shrink along an axis by as much as the mesh is stretched. */
  private static Vec3 dual(Vec3 axis) {
    return axis.times(1 / axis.dot(axis));
  }

  private void add(int a, int b, int c, int item, int columns, int rows) {
    float[] p = points;
    int e = EDGES * count;
    edge(b, c, e);
    double volume = edges[e] * p[a] + edges[e + 1] * p[a + 1] + edges[e + 2] * p[a + 2];
    if (!(volume < 0) || (p[a + 2] <= 0 && p[b + 2] <= 0 && p[c + 2] <= 0)) {
      return;
    }
    double top = 0;
    double bottom = rows;
    if (p[a + 2] > 0 && p[b + 2] > 0 && p[c + 2] > 0) {
      if (least(a, b, c, 0, 1) > columns / 2.0 || least(a, b, c, 0, -1) > columns / 2.0) {
        return;
      }
      top = Math.max(top, rows / 2.0 + least(a, b, c, 1, 1) - 0.51);
      bottom = Math.min(bottom, rows / 2.0 - least(a, b, c, 1, -1) - 0.49);
    }
    edge(c, a, e + 3);
    edge(a, b, e + 6);
    double scale = 1 / volume;
    for (int i = e; i < e + EDGES; i++) {
      edges[i] *= scale;
    }
    int f = FACTS * count++;
    facts[f] = a;
    facts[f + 1] = b;
    facts[f + 2] = c;
    facts[f + ITEM] = item;
    facts[f + TOP] = (int) Math.ceil(top);
    facts[f + BOTTOM] = (int) Math.floor(bottom);
  }

  private double least(int a, int b, int c, int axis, int sign) {
    float[] p = points;
    return Math.min(
        sign * p[a + axis] / p[a + 2],
        Math.min(sign * p[b + axis] / p[b + 2], sign * p[c + axis] / p[c + 2]));
  }

  private void edge(int from, int to, int at) {
    float[] p = points;
    edges[at] = (double) p[from + 1] * p[to + 2] - (double) p[from + 2] * p[to + 1];
    edges[at + 1] = (double) p[from + 2] * p[to] - (double) p[from] * p[to + 2];
    edges[at + 2] = (double) p[from] * p[to + 1] - (double) p[from + 1] * p[to];
  }
}
