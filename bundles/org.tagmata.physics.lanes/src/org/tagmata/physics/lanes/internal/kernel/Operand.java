package org.tagmata.physics.lanes.internal.kernel;

import java.util.function.BiFunction;
import org.tagmata.physics.lanes.internal.kernel.Layout.Field;
import org.tagmata.physics.lanes.internal.kernel.Layout.MassField;
import org.tagmata.physics.lanes.internal.kernel.Layout.MatField;
import org.tagmata.physics.lanes.internal.kernel.Layout.SixField;
import org.tagmata.physics.lanes.internal.kernel.Layout.VecField;

/** A {@link Table} as a formula sees it. What is read after it was set is the new value. */
public final class Operand {
  private final Trace trace;
  private final int index;

  Operand(Trace trace, int index) {
    this.trace = trace;
    this.index = index;
  }

  /** Reads a number. */
  public Num get(Field field) {
    return isFixed(field) ? Num.of(field.inPlane()) : trace.read(cell(field));
  }

  public Vec get(VecField field) {
    return Vec.of(i -> get(field.get(i)));
  }

  public Six get(SixField field) {
    return new Six(get(field.linear()), get(field.angular()));
  }

  public Mat get(MatField field) {
    return Mat.of(column -> get(field.column(column)));
  }

  /** Whether a field is above 0. */
  public Flag is(Field field) {
    return get(field).above(0);
  }

  /** The product of a matrix with a twist. */
  public Six times(MassField field, Six twist) {
    return Six.of(row -> Six.of(column -> get(field.get(row, column))).dot(twist));
  }

  /** Writes a number. */
  public void set(Field field, Num value) {
    if (!isFixed(field)) {
      trace.write(cell(field), value);
    }
  }

  /** Writes a vector. */
  public void set(VecField field, Vec value) {
    for (int i = 0; i < 3; i++) {
      set(field.get(i), value.get(i));
    }
  }

  public void set(SixField field, Six value) {
    set(field.linear(), value.linear());
    set(field.angular(), value.angular());
  }

  /** Writes a matrix. */
  public void set(MatField field, Mat value) {
    for (int i = 0; i < 3; i++) {
      set(field.column(i), value.column(i));
    }
  }

  /** Writes a symmetric matrix from its entries by row and column, with the row the greater. */
  public void set(MassField field, BiFunction<Integer, Integer, Num> entries) {
    for (int row = 0; row < 6; row++) {
      for (int column = 0; column <= row; column++) {
        set(field.get(row, column), entries.apply(row, column));
      }
    }
  }

  public void add(Field field, Num value) {
    set(field, get(field).plus(value));
  }

  public void add(SixField field, Six value) {
    set(field, get(field).plus(value));
  }

  public void add(MassField field, BiFunction<Integer, Integer, Num> entries) {
    set(field, (row, column) -> get(field.get(row, column)).plus(entries.apply(row, column)));
  }

  private boolean isFixed(Field field) {
    return trace.isPlanar() && !Double.isNaN(field.inPlane());
  }

  private Num.Cell cell(Field field) {
    return new Num.Cell(index, field.index());
  }
}
