package org.tagmata.gltf.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tagmata.render.internal.scene.Mesh;

/**
 * The motion of a deforming mesh as a few morph targets. They are the principal components of the motion, found one after another by power iteration with deflation.
 * @param targets what each target adds to the positions and normals at a weight of 1
 * @param weights for each target, its weight in each frame
 */
record Morphs(List<Mesh> targets, List<double[]> weights) {
  static final Morphs NONE = new Morphs(List.of(), List.of());

  private static final int ITERATIONS = 4;

  /**
   * Fits targets to the frames of a mesh, adding more until no vertex of any frame is off by more than a tolerance, in metres.
   */
  static Morphs fit(Mesh rest, List<Mesh> frames, double tolerance) {
    var positions = frames.stream().map(m -> minus(m.positions(), rest.positions())).toList();
    var normals = frames.stream().map(m -> minus(m.normals(), rest.normals())).toList();
    var targets = new ArrayList<Mesh>();
    var weights = new ArrayList<double[]>();
    // As many targets as there are frames would fit them exactly.
    while (targets.size() < frames.size()) {
      var shape = positions.get(0);
      double worst = 0;
      for (var other : positions) {
        double distance = farthest(other);
        if (distance > worst) {
          worst = distance;
          shape = other;
        }
      }
      if (worst <= tolerance) {
        break;
      }
      var shares = shares(positions, shape);
      for (int i = 0; i < ITERATIONS; i++) {
        shares = shares(positions, shape(positions, shares));
      }
      targets.add(new Mesh(takeOut(positions, shares), takeOut(normals, shares), rest.triangles()));
      weights.add(shares);
    }
    return new Morphs(targets, weights);
  }

  /**
   * Returns the same motion with weights from 0 to 1, to which Blender and Unity clamp them. Each
   * target is scaled to the range of its weights, and one more target, always at full weight, moves
   * the mesh to where all of them are at their lowest.
   */
  Morphs withUnitWeights() {
    if (targets.isEmpty()) {
      return this;
    }
    var lowest = times(targets.get(0), 0);
    var always = new double[weights.get(0).length];
    Arrays.fill(always, 1);
    var unit = new Morphs(new ArrayList<>(List.of(lowest)), new ArrayList<>(List.of(always)));
    for (int i = 0; i < targets.size(); i++) {
      var extremes = Arrays.stream(weights.get(i)).summaryStatistics();
      double low = extremes.getMin();
      double range = extremes.getMax() - low;
      add(lowest.positions(), targets.get(i).positions(), low);
      add(lowest.normals(), targets.get(i).normals(), low);
      if (range > 0) {
        unit.targets.add(times(targets.get(i), range));
        unit.weights.add(Arrays.stream(weights.get(i)).map(each -> (each - low) / range).toArray());
      }
    }
    return unit;
  }

  private static Mesh times(Mesh target, double factor) {
    int size = target.positions().length;
    var scaled = new Mesh(new float[size], new float[size], target.triangles());
    add(scaled.positions(), target.positions(), factor);
    add(scaled.normals(), target.normals(), factor);
    return scaled;
  }

  /**
   * Returns the dot product of each row with a shape, scaled so that the largest has a magnitude of 1.
   */
  private static double[] shares(List<float[]> rows, float[] shape) {
    var shares = new double[rows.size()];
    for (int row = 0; row < shares.length; row++) {
      float[] values = rows.get(row);
      for (int i = 0; i < shape.length; i++) {
        shares[row] += values[i] * shape[i];
      }
    }
    double most = Arrays.stream(shares).map(Math::abs).max().orElseThrow();
    return Arrays.stream(shares).map(share -> share / most).toArray();
  }

  /**
   * Returns the shape that, multiplied by each row's coefficient, fits the rows with the least squared error.
   */
  private static float[] shape(List<float[]> rows, double[] shares) {
    double squares = Arrays.stream(shares).map(share -> share * share).sum();
    var shape = new float[rows.get(0).length];
    for (int row = 0; row < shares.length; row++) {
      add(shape, rows.get(row), shares[row] / squares);
    }
    return shape;
  }

  /**
   * Subtracts the least-squares shape from the rows, in proportion to their coefficients, and returns that shape.
   */
  private static float[] takeOut(List<float[]> rows, double[] shares) {
    var shape = shape(rows, shares);
    for (int row = 0; row < shares.length; row++) {
      add(rows.get(row), shape, -shares[row]);
    }
    return shape;
  }

  private static double farthest(float[] offsets) {
    double most = 0;
    for (int i = 0; i < offsets.length; i += 3) {
      float x = offsets[i];
      float y = offsets[i + 1];
      float z = offsets[i + 2];
      most = Math.max(most, x * x + y * y + z * z);
    }
    return Math.sqrt(most);
  }

  private static float[] minus(float[] from, float[] other) {
    var difference = from.clone();
    add(difference, other, -1);
    return difference;
  }

  private static void add(float[] sum, float[] other, double factor) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += (float) (factor * other[i]);
    }
  }
}
