package org.tagmata.physics.ode4j.internal.solver;

import java.util.Arrays;

/**
 * A symmetric positive definite matrix, stored as its lower triangle. Its operations allocate
 * nothing.
 */
final class SymmetricMatrix {
  private final double[][] rows;

  SymmetricMatrix(int size) {
    rows = zeros(size);
  }

  static double[][] zeros(int size) {
    var rows = new double[size][];
    Arrays.setAll(rows, i -> new double[i + 1]);
    return rows;
  }

  /**
   * Returns left times a symmetric matrix times right, where the matrix is given by its lower
   * triangle.
   */
  static double bilinearForm(double[][] rows, double[] left, double[] right) {
    double sum = 0;
    for (int i = 0; i < rows.length; i++) {
      var row = rows[i];
      sum += row[i] * left[i] * right[i];
      for (int k = 0; k < i; k++) {
        sum += row[k] * (left[i] * right[k] + left[k] * right[i]);
      }
    }
    return sum;
  }

  void copyFrom(double[][] other) {
    for (int i = 0; i < rows.length; i++) {
      System.arraycopy(other[i], 0, rows[i], 0, i + 1);
    }
  }

  /** Adds a multiple of the outer product of a sparse vector with itself. */
  void addOuterProduct(double factor, int[] indices, double[] values, int start, int end) {
    for (int i = start; i < end; i++) {
      int index = indices[i];
      var row = rows[index];
      double scaled = factor * values[i];
      for (int k = start; k <= i; k++) {
        if (indices[k] <= index) {
          row[indices[k]] += scaled * values[k];
        } else {
          rows[indices[k]][index] += scaled * values[k];
        }
      }
    }
  }

  /**
   * Solves the linear system in place: the vector becomes the solution, and the matrix is
   * overwritten by its factors. This is the LTDL factorisation (Featherstone, 2008), which
   * eliminates from the last row up, so that the zeros between a tree's branches stay zeros.
   */
  void solve(double[] vector) {
    for (int i = rows.length - 1; i >= 0; i--) {
      var row = rows[i];
      double inverse = 1 / row[i];
      for (int k = i - 1; k >= 0; k--) {
        if (row[k] != 0) {
          double factor = row[k] * inverse;
          var above = rows[k];
          for (int j = 0; j < above.length; j++) {
            above[j] -= factor * row[j];
          }
          vector[k] -= factor * vector[i];
          row[k] = factor;
        }
      }
      vector[i] *= inverse;
    }
    for (int i = 1; i < rows.length; i++) {
      var row = rows[i];
      double value = vector[i];
      for (int k = 0; k < i; k++) {
        value -= row[k] * vector[k];
      }
      vector[i] = value;
    }
  }
}
