package org.tagmata.physics.lanes.internal.kernel;

import java.util.function.BiFunction;
import java.util.function.IntFunction;

/** A 3 by 3 matrix of each lane, by its columns. */
public record Mat(Vec x, Vec y, Vec z) {
  public static Mat of(IntFunction<Vec> columns) {
    return new Mat(columns.apply(0), columns.apply(1), columns.apply(2));
  }

  /** One from its entries, by row and column. */
  public static Mat of(BiFunction<Integer, Integer, Num> entries) {
    return of(column -> Vec.of(row -> entries.apply(row, column)));
  }

  /** The rotation of a unit quaternion. */
  public static Mat turn(Num w, Vec v) {
    var twice = v.plus(v);
    var s = twice.times(w);
    var xx = twice.x().times(v.x());
    var yy = twice.y().times(v.y());
    var zz = twice.z().times(v.z());
    var xy = twice.x().times(v.y());
    var xz = twice.x().times(v.z());
    var yz = twice.y().times(v.z());
    return new Mat(
        new Vec(Num.ONE.minus(yy.plus(zz)), xy.plus(s.z()), xz.minus(s.y())),
        new Vec(xy.minus(s.z()), Num.ONE.minus(xx.plus(zz)), yz.plus(s.x())),
        new Vec(xz.plus(s.y()), yz.minus(s.x()), Num.ONE.minus(xx.plus(yy))));
  }

  public Vec column(int index) {
    return index == 0 ? x : index == 1 ? y : z;
  }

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
    return of((row, column) -> get(column, row));
  }
}
