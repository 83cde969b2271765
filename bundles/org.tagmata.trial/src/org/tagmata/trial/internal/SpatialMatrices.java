package org.tagmata.trial.internal;

/**
 * Arithmetic on the 6 by 6 matrices that act on a body's linear and angular velocity. Stored runs
 * rely on how these operations round, so a library's cannot replace them.
 */
final class SpatialMatrices {
  /** The number of rows and of columns. */
  static final int SIZE = 6;

  private SpatialMatrices() {}

  static double[][] plus(double[][] a, double[][] b) {
    var sum = new double[SIZE][SIZE];
    for (int i = 0; i < SIZE; i++) {
      for (int k = 0; k < SIZE; k++) {
        sum[i][k] = a[i][k] + b[i][k];
      }
    }
    return sum;
  }

  static double[][] times(double[][] a, double[][] b) {
    var product = new double[SIZE][SIZE];
    for (int i = 0; i < SIZE; i++) {
      for (int k = 0; k < SIZE; k++) {
        for (int n = 0; n < SIZE; n++) {
          product[i][k] += a[i][n] * b[n][k];
        }
      }
    }
    return product;
  }

  /**
   * Returns the inverse of a times b, by Gauss-Jordan elimination. Since a is positive definite, no
   * pivoting is needed.
   */
  static double[][] solve(double[][] a, double[][] b) {
    var left = plus(a, new double[SIZE][SIZE]);
    var right = plus(b, new double[SIZE][SIZE]);
    for (int pivot = 0; pivot < SIZE; pivot++) {
      for (int i = 0; i < SIZE; i++) {
        double factor = (i == pivot ? 0 : left[i][pivot]) / left[pivot][pivot];
        for (int k = 0; k < SIZE; k++) {
          left[i][k] -= factor * left[pivot][k];
          right[i][k] -= factor * right[pivot][k];
        }
      }
    }
    for (int i = 0; i < SIZE; i++) {
      for (int k = 0; k < SIZE; k++) {
        right[i][k] /= left[i][i];
      }
    }
    return right;
  }
}
