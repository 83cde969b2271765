package org.tagmata.gltf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tagmata.render.scene.TriangleMesh;

/**
 * The motion of a deforming mesh as a few morph targets. They are the principal components of the
 * motion, found one after another by power iteration with deflation.
 *
 * @param targets what each target adds to the positions and normals at a weight of 1
 * @param weights for each target, its weight in each frame
 */
record MorphTargets(List<TriangleMesh> targets, List<double[]> weights) {
  static final MorphTargets NONE = new MorphTargets(List.of(), List.of());

  private static final int POWER_ITERATIONS = 4;

  /**
   * Fits targets to the frames of a mesh, adding more until no vertex of any frame is off by more
   * than a tolerance, in metres.
   */
  static MorphTargets fit(TriangleMesh rest, List<TriangleMesh> frames, double tolerance) {
    var positions = frames.stream().map(m -> minus(m.positions(), rest.positions())).toList();
    var normals = frames.stream().map(m -> minus(m.normals(), rest.normals())).toList();
    var targets = new ArrayList<TriangleMesh>();
    var weights = new ArrayList<double[]>();
    // As many targets as there are frames would fit them exactly.
    while (targets.size() < frames.size()) {
      var shape = positions.get(0);
      double worstError = 0;
      for (var other : positions) {
        double distance = largestOffset(other);
        if (distance > worstError) {
          worstError = distance;
          shape = other;
        }
      }
      if (worstError <= tolerance) {
        break;
      }
      var coefficients = project(positions, shape);
      for (int i = 0; i < POWER_ITERATIONS; i++) {
        coefficients = project(positions, leastSquaresShape(positions, coefficients));
      }
      targets.add(
          new TriangleMesh(
              deflate(positions, coefficients), deflate(normals, coefficients), rest.triangles()));
      weights.add(coefficients);
    }
    return new MorphTargets(targets, weights);
  }

  /**
   * Returns the same motion with weights from 0 to 1, to which Blender and Unity clamp them. Each
   * target is scaled to the range of its weights, and one more target, always at full weight, moves
   * the mesh to where all of them are at their lowest.
   */
  MorphTargets withUnitWeights() {
    if (targets.isEmpty()) {
      return this;
    }
    var lowest = times(targets.get(0), 0);
    var always = new double[weights.get(0).length];
    Arrays.fill(always, 1);
    var rescaled =
        new MorphTargets(new ArrayList<>(List.of(lowest)), new ArrayList<>(List.of(always)));
    for (int i = 0; i < targets.size(); i++) {
      var extremes = Arrays.stream(weights.get(i)).summaryStatistics();
      double low = extremes.getMin();
      double range = extremes.getMax() - low;
      add(lowest.positions(), targets.get(i).positions(), low);
      add(lowest.normals(), targets.get(i).normals(), low);
      if (range > 0) {
        rescaled.targets.add(times(targets.get(i), range));
        rescaled.weights.add(
            Arrays.stream(weights.get(i)).map(each -> (each - low) / range).toArray());
      }
    }
    return rescaled;
  }

  private static TriangleMesh times(TriangleMesh target, double factor) {
    int size = target.positions().length;
    var scaled = new TriangleMesh(new float[size], new float[size], target.triangles());
    add(scaled.positions(), target.positions(), factor);
    add(scaled.normals(), target.normals(), factor);
    return scaled;
  }

  /**
   * Returns the dot product of each row with a shape, scaled so that the largest has a magnitude of
   * 1.
   */
  private static double[] project(List<float[]> rows, float[] shape) {
    var coefficients = new double[rows.size()];
    for (int row = 0; row < coefficients.length; row++) {
      float[] values = rows.get(row);
      for (int i = 0; i < shape.length; i++) {
        coefficients[row] += values[i] * shape[i];
      }
    }
    double largest = Arrays.stream(coefficients).map(Math::abs).max().orElseThrow();
    return Arrays.stream(coefficients).map(coefficient -> coefficient / largest).toArray();
  }

  /**
   * Returns the shape that, multiplied by each row's coefficient, fits the rows with the least
   * squared error.
   */
  private static float[] leastSquaresShape(List<float[]> rows, double[] coefficients) {
    double squares =
        Arrays.stream(coefficients).map(coefficient -> coefficient * coefficient).sum();
    var shape = new float[rows.get(0).length];
    for (int row = 0; row < coefficients.length; row++) {
      add(shape, rows.get(row), coefficients[row] / squares);
    }
    return shape;
  }

  /**
   * Subtracts the least-squares shape from the rows, in proportion to their coefficients, and
   * returns that shape.
   */
  private static float[] deflate(List<float[]> rows, double[] coefficients) {
    var shape = leastSquaresShape(rows, coefficients);
    for (int row = 0; row < coefficients.length; row++) {
      add(rows.get(row), shape, -coefficients[row]);
    }
    return shape;
  }

  private static double largestOffset(float[] offsets) {
    double largest = 0;
    for (int i = 0; i < offsets.length; i += 3) {
      float x = offsets[i];
      float y = offsets[i + 1];
      float z = offsets[i + 2];
      largest = Math.max(largest, x * x + y * y + z * z);
    }
    return Math.sqrt(largest);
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
