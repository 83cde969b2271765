package org.tagmata.kernel;

import java.util.function.IntFunction;

/** A symbolic 3 by 3 matrix in a {@link Formula}, given by its columns. */
public record Mat(Vec x, Vec y, Vec z) {
  /** Returns the matrix whose columns 0, 1 and 2 a function gives. */
  public static Mat of(IntFunction<Vec> columns) {
    return new Mat(columns.apply(0), columns.apply(1), columns.apply(2));
  }

  /** Returns column 0, 1 or 2. */
  public Vec column(int index) {
    return index == 0 ? x : index == 1 ? y : z;
  }

  /** Returns one entry. Rows and columns count from 0. */
  public Num get(int row, int column) {
    return column(column).get(row);
  }

  public Vec times(Vec vector) {
    return x.times(vector.x()).plus(y.times(vector.y())).plus(z.times(vector.z()));
  }

  public Mat times(Mat other) {
    return of(column -> times(other.column(column)));
  }

  public Mat transposed() {
    return of(column -> Vec.of(row -> get(column, row)));
  }

  /**
   * Solves the linear system that has this matrix and the given right-hand side, by Cramer's rule.
   */
  public Vec solve(Vec rightSide) {
    return new Vec(rightSide.dot(y.cross(z)), rightSide.dot(z.cross(x)), rightSide.dot(x.cross(y)))
        .times(x.dot(y.cross(z)).reciprocal());
  }
}
