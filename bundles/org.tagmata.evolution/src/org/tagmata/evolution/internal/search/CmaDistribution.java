package org.tagmata.evolution.internal.search;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.hipparchus.exception.MathIllegalArgumentException;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.CholeskyDecomposition;

/**
 * The multivariate normal distribution that CMA-ES adapts. The update and its symbols follow
 * Hansen, "The CMA Evolution Strategy: A Tutorial" (2016). It is sampled through a Cholesky factor
 * (Krause, Arbonès and Igel, 2016), which needs no eigendecomposition.
 */
final class CmaDistribution {
  /**
   * With more dimensions than this, only the diagonal of the covariance is learnt, as in sep-CMA-ES
   * (Ros and Hansen, 2008).
   */
  static final int MAX_FULL_COVARIANCE_DIMENSIONS = 300;

  private final int n;
  private final double[] mean;

  /** The evolution path that adapts the step size. */
  private final double[] sigmaPath;

  /** The evolution path of the rank-one update of the covariance. */
  private final double[] covariancePath;

  /**
   * The lower triangle of the covariance matrix, or only its diagonal. Row i holds the columns from
   * {@link #firstColumn} to i. The Cholesky factor is indexed in the same way.
   */
  private final double[][] covariance;

  private double[][] choleskyFactor;
  private double sigma;
  private int updates;

  /** Creates an isotropic distribution with the standard deviation {@code sigma}. */
  CmaDistribution(double[] mean, double sigma) {
    n = mean.length;
    this.mean = mean.clone();
    this.sigma = sigma;
    sigmaPath = new double[n];
    covariancePath = new double[n];
    covariance = new double[n][];
    for (int i = 0; i < n; i++) {
      covariance[i] = new double[i - firstColumn(i) + 1];
      covariance[i][i - firstColumn(i)] = 1;
    }
    choleskyFactor = factorise();
  }

  double[] mean() {
    return mean.clone();
  }

  /**
   * Returns the greatest standard deviation along a coordinate axis, or 0 once rounding has made
   * the covariance singular.
   */
  double maxDeviation() {
    double variance = 0;
    for (int i = 0; i < choleskyFactor.length; i++) {
      variance = Math.max(variance, covariance[i][i - firstColumn(i)]);
    }
    return sigma * Math.sqrt(variance);
  }

  /**
   * Returns the point of this distribution that corresponds to a vector of independent standard
   * normal draws.
   */
  double[] sample(double[] draws) {
    double[] point = timesCholeskyFactor(draws);
    Arrays.setAll(point, i -> mean[i] + sigma * point[i]);
    return point;
  }

  /**
   * Updates the mean, the covariance and the step size from the better half of a generation.
   *
   * @param ranked the standard normal draws of each child, best first
   */
  void update(List<double[]> ranked) {
    double[] weights = recombinationWeights(Math.max(1, ranked.size() / 2));
    double muEff = 1 / Arrays.stream(weights).reduce(0, (sum, each) -> sum + each * each);
    double cSigma = (muEff + 2) / (n + muEff + 5);
    double damping = 1 + 2 * Math.max(0, Math.sqrt((muEff - 1) / (n + 1)) - 1) + cSigma;
    double cC = (4 + muEff / n) / (n + 4 + 2 * muEff / n);
    double separableSpeedup = n > MAX_FULL_COVARIANCE_DIMENSIONS ? (n + 2) / 3.0 : 1;
    double c1 = separableSpeedup * 2 / ((n + 1.3) * (n + 1.3) + muEff);
    double cMu =
        Math.min(
            1 - c1, separableSpeedup * 2 * (muEff - 2 + 1 / muEff) / ((n + 2.0) * (n + 2) + muEff));

    double[] meanDraw = new double[n];
    double[][] steps = new double[weights.length][];
    for (int k = 0; k < weights.length; k++) {
      steps[k] = timesCholeskyFactor(ranked.get(k));
      for (int i = 0; i < n; i++) {
        meanDraw[i] += weights[k] * ranked.get(k)[i];
      }
    }
    double[] meanStep = timesCholeskyFactor(meanDraw);
    updatePath(sigmaPath, meanDraw, cSigma, muEff);
    double sigmaPathLength = Math.sqrt(Arrays.stream(sigmaPath).reduce(0, (sum, x) -> sum + x * x));
    double expectedLength = Math.sqrt(n) * (1 - 1 / (4.0 * n) + 1 / (21.0 * n * n));
    double biasCorrection = Math.sqrt(1 - StrictMath.pow(1 - cSigma, 2.0 * ++updates));
    // The tutorial's h_sigma: while the step size is far too small, the path would stretch the
    // covariance too fast.
    boolean stalled = sigmaPathLength / biasCorrection >= (1.4 + 2.0 / (n + 1)) * expectedLength;
    updatePath(covariancePath, meanStep, cC, stalled ? 0 : muEff);
    double decay = 1 - c1 - cMu + (stalled ? c1 * cC * (2 - cC) : 0);
    for (int i = 0; i < n; i++) {
      mean[i] += sigma * meanStep[i];
      for (int j = firstColumn(i); j <= i; j++) {
        double sum = 0;
        for (int k = 0; k < weights.length; k++) {
          sum += weights[k] * steps[k][i] * steps[k][j];
        }
        covariance[i][j - firstColumn(i)] *= decay;
        covariance[i][j - firstColumn(i)] += c1 * covariancePath[i] * covariancePath[j] + cMu * sum;
      }
    }
    sigma *= StrictMath.exp(cSigma / damping * (sigmaPathLength / expectedLength - 1));
    choleskyFactor = factorise();
  }

  void save(DataOutput out) throws IOException {
    SearchStateCodec.write(out, mean);
    out.writeDouble(sigma);
    out.writeInt(updates);
    SearchStateCodec.write(out, sigmaPath);
    SearchStateCodec.write(out, covariancePath);
    for (double[] row : covariance) {
      SearchStateCodec.write(out, row);
    }
  }

  static CmaDistribution load(DataInput in) throws IOException {
    var loaded = new CmaDistribution(SearchStateCodec.readNumbers(in), in.readDouble());
    loaded.updates = in.readInt();
    System.arraycopy(SearchStateCodec.readNumbers(in), 0, loaded.sigmaPath, 0, loaded.n);
    System.arraycopy(SearchStateCodec.readNumbers(in), 0, loaded.covariancePath, 0, loaded.n);
    for (int i = 0; i < loaded.n; i++) {
      loaded.covariance[i] = SearchStateCodec.readNumbers(in);
    }
    loaded.choleskyFactor = loaded.factorise();
    return loaded;
  }

  private int firstColumn(int row) {
    return n > MAX_FULL_COVARIANCE_DIMENSIONS ? row : 0;
  }

  private double[] timesCholeskyFactor(double[] draws) {
    double[] product = new double[n];
    for (int i = 0; i < n; i++) {
      for (int j = firstColumn(i); j <= i; j++) {
        product[i] += choleskyFactor[i][j - firstColumn(i)] * draws[j];
      }
    }
    return product;
  }

  /**
   * Returns the Cholesky factor of the covariance. It has no rows if the covariance is no longer
   * positive definite.
   */
  private double[][] factorise() {
    if (n > MAX_FULL_COVARIANCE_DIMENSIONS) {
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
    } catch (MathIllegalArgumentException notPositiveDefinite) {
      return new double[0][];
    }
  }

  private static void updatePath(double[] path, double[] increment, double rate, double muEff) {
    double gain = Math.sqrt(rate * (2 - rate) * muEff);
    Arrays.setAll(path, i -> (1 - rate) * path[i] + gain * increment[i]);
  }

  private static double[] recombinationWeights(int count) {
    double[] weights = new double[count];
    Arrays.setAll(weights, k -> StrictMath.log((count + 0.5) / (k + 1)));
    double sum = Arrays.stream(weights).reduce(0, Double::sum);
    Arrays.setAll(weights, k -> weights[k] / sum);
    return weights;
  }
}
