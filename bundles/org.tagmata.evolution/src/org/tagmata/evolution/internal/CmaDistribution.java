package org.tagmata.evolution.internal;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.hipparchus.exception.MathIllegalArgumentException;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.CholeskyDecomposition;

/**
 * The multivariate normal distribution that CMA-ES adapts. The update and its symbols follow Hansen, "The CMA Evolution Strategy: A Tutorial" (2016). It is sampled through a Cholesky factor (Krause, Arbonès and Igel, 2016), which needs no eigendecomposition.
 */
final class CmaDistribution {
  /**
   * With more dimensions than this, only the diagonal of the covariance is learnt, as in sep-CMA-ES (Ros and Hansen, 2008).
   */
  static final int MOST_CORRELATED = 300;

  private final int n;
  private final double[] mean;
  /**
   * The evolution path that adapts the step size.
   */
  private final double[] stepPath;
  /**
   * The evolution path of the rank-one update of the covariance.
   */
  private final double[] shapePath;

  /**
   * The lower triangle of the covariance matrix, or only its diagonal. Row i holds the columns from {@link #firstColumn} to i. The Cholesky factor is indexed in the same way.
   */
  private final double[][] covariance;

  private double[][] factor;
  private double step;
  private int updates;

  /**
   * Creates an isotropic distribution with the standard deviation {@code sigma}.
   */
  CmaDistribution(double[] mean, double step) {
    n = mean.length;
    this.mean = mean.clone();
    this.step = step;
    stepPath = new double[n];
    shapePath = new double[n];
    covariance = new double[n][];
    for (int i = 0; i < n; i++) {
      covariance[i] = new double[i - first(i) + 1];
      covariance[i][i - first(i)] = 1;
    }
    factor = factor();
  }

  double[] mean() {
    return mean.clone();
  }

  /**
   * Returns the greatest standard deviation along a coordinate axis, or 0 once rounding has made the covariance singular.
   */
  double reach() {
    double variance = 0;
    for (int i = 0; i < factor.length; i++) {
      variance = Math.max(variance, covariance[i][i - first(i)]);
    }
    return step * Math.sqrt(variance);
  }

  /**
   * Returns the point of this distribution that corresponds to a vector of independent standard normal draws.
   */
  double[] point(double[] draws) {
    double[] point = shaped(draws);
    Arrays.setAll(point, i -> mean[i] + step * point[i]);
    return point;
  }

  /**
   * Updates the mean, the covariance and the step size from the better half of a generation.
   * @param ranked the standard normal draws of each child, best first
   */
  void update(List<double[]> ranked) {
    double[] weights = weights(Math.max(1, ranked.size() / 2));
    double mass = 1 / Arrays.stream(weights).reduce(0, (sum, each) -> sum + each * each);
    double stepRate = (mass + 2) / (n + mass + 5);
    double damping = 1 + 2 * Math.max(0, Math.sqrt((mass - 1) / (n + 1)) - 1) + stepRate;
    double pathRate = (4 + mass / n) / (n + 4 + 2 * mass / n);
    double haste = n > MOST_CORRELATED ? (n + 2) / 3.0 : 1;
    double rankOne = haste * 2 / ((n + 1.3) * (n + 1.3) + mass);
    double rankMany =
        Math.min(1 - rankOne, haste * 2 * (mass - 2 + 1 / mass) / ((n + 2.0) * (n + 2) + mass));

    double[] draws = new double[n];
    double[][] moves = new double[weights.length][];
    for (int k = 0; k < weights.length; k++) {
      moves[k] = shaped(ranked.get(k));
      for (int i = 0; i < n; i++) {
        draws[i] += weights[k] * ranked.get(k)[i];
      }
    }
    double[] move = shaped(draws);
    follow(stepPath, draws, stepRate, mass);
    double length = Math.sqrt(Arrays.stream(stepPath).reduce(0, (sum, x) -> sum + x * x));
    double expected = Math.sqrt(n) * (1 - 1 / (4.0 * n) + 1 / (21.0 * n * n));
    double warmth = Math.sqrt(1 - StrictMath.pow(1 - stepRate, 2.0 * ++updates));
    // The tutorial's h_sigma: while the step size is far too small, the path would stretch the
    // covariance too fast.
    boolean stalled = length / warmth >= (1.4 + 2.0 / (n + 1)) * expected;
    follow(shapePath, move, pathRate, stalled ? 0 : mass);
    double kept = 1 - rankOne - rankMany + (stalled ? rankOne * pathRate * (2 - pathRate) : 0);
    for (int i = 0; i < n; i++) {
      mean[i] += step * move[i];
      for (int j = first(i); j <= i; j++) {
        double sum = 0;
        for (int k = 0; k < weights.length; k++) {
          sum += weights[k] * moves[k][i] * moves[k][j];
        }
        covariance[i][j - first(i)] *= kept;
        covariance[i][j - first(i)] += rankOne * shapePath[i] * shapePath[j] + rankMany * sum;
      }
    }
    step *= StrictMath.exp(stepRate / damping * (length / expected - 1));
    factor = factor();
  }

  void save(DataOutput out) throws IOException {
    Saved.write(out, mean);
    out.writeDouble(step);
    out.writeInt(updates);
    Saved.write(out, stepPath);
    Saved.write(out, shapePath);
    for (double[] row : covariance) {
      Saved.write(out, row);
    }
  }

  static CmaDistribution load(DataInput in) throws IOException {
    var loaded = new CmaDistribution(Saved.numbers(in), in.readDouble());
    loaded.updates = in.readInt();
    System.arraycopy(Saved.numbers(in), 0, loaded.stepPath, 0, loaded.n);
    System.arraycopy(Saved.numbers(in), 0, loaded.shapePath, 0, loaded.n);
    for (int i = 0; i < loaded.n; i++) {
      loaded.covariance[i] = Saved.numbers(in);
    }
    loaded.factor = loaded.factor();
    return loaded;
  }

  private int first(int row) {
    return n > MOST_CORRELATED ? row : 0;
  }

  private double[] shaped(double[] draws) {
    double[] shaped = new double[n];
    for (int i = 0; i < n; i++) {
      for (int j = first(i); j <= i; j++) {
        shaped[i] += factor[i][j - first(i)] * draws[j];
      }
    }
    return shaped;
  }

  /**
   * Returns the Cholesky factor of the covariance. It has no rows if the covariance is no longer positive definite.
   */
  private double[][] factor() {
    if (n > MOST_CORRELATED) {
      return Arrays.stream(covariance)
          .map(row -> new double[] {Math.sqrt(row[0])})
          .toArray(double[][]::new);
    }
    var matrix = new Array2DRowRealMatrix(n, n);
    for (int i = 0; i < n; i++) {
      for (int j = 0; j <= i; j++) {
        matrix.setEntry(i, j, covariance[i][j]);
        matrix.setEntry(j, i, covariance[i][j]);
      }
    }
    try {
      return new CholeskyDecomposition(matrix, 0, 0).getL().getData();
    } catch (MathIllegalArgumentException flat) {
      return new double[0][];
    }
  }

  private static void follow(double[] path, double[] move, double rate, double mass) {
    double gain = Math.sqrt(rate * (2 - rate) * mass);
    Arrays.setAll(path, i -> (1 - rate) * path[i] + gain * move[i]);
  }

  private static double[] weights(int count) {
    double[] weights = new double[count];
    Arrays.setAll(weights, k -> StrictMath.log((count + 0.5) / (k + 1)));
    double sum = Arrays.stream(weights).reduce(0, Double::sum);
    Arrays.setAll(weights, k -> weights[k] / sum);
    return weights;
  }
}
