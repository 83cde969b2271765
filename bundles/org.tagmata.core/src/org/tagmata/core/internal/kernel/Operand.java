package org.tagmata.core.internal.kernel;

import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Layout.MatrixField;
import org.tagmata.core.internal.kernel.Layout.RotationField;
import org.tagmata.core.internal.kernel.Layout.SpatialField;
import org.tagmata.core.internal.kernel.Layout.VectorField;

/**
 * A {@link LaneTable} as a {@link Formula} sees it while it is traced: its fields read and write symbolic values. A field that the formula has set reads as its new value.
 */
public final class Operand {
  private final Trace trace;
  private final int index;

  Operand(Trace trace, int index) {
    this.trace = trace;
    this.index = index;
  }

  public Num get(Field field) {
    return isFixed(field) ? Num.of(field.inPlane()) : trace.read(new Cell(index, field.index()));
  }

  public Vec get(VectorField field) {
    return Vec.of(i -> get(field.get(i)));
  }

  public Rotation get(RotationField field) {
    return new Rotation(get(field.w()), get(field.v()));
  }

  public Spatial get(SpatialField field) {
    return new Spatial(get(field.linear()), get(field.angular()));
  }

  public Mat get(MatrixField field) {
    return Mat.of(column -> get(field.column(column)));
  }

  /** Reads a field that holds a condition as 1 or 0. */
  public Mask is(Field field) {
    return get(field).above(0);
  }

  public void set(Field field, Num value) {
    if (!isFixed(field)) {
      trace.write(new Cell(index, field.index()), value);
    }
  }

  public void set(VectorField field, Vec value) {
    for (int i = 0; i < 3; i++) {
      set(field.get(i), value.get(i));
    }
  }

  public void set(RotationField field, Rotation value) {
    set(field.w(), value.w());
    set(field.v(), value.v());
  }

  public void set(SpatialField field, Spatial value) {
    set(field.linear(), value.linear());
    set(field.angular(), value.angular());
  }

  public void set(MatrixField field, Mat value) {
    for (int i = 0; i < 3; i++) {
      set(field.column(i), value.column(i));
    }
  }

  public void add(Field field, Num value) {
    set(field, get(field).plus(value));
  }

  public void add(VectorField field, Vec value) {
    set(field, get(field).plus(value));
  }

  public void add(SpatialField field, Spatial value) {
    set(field, get(field).plus(value));
  }

  private boolean isFixed(Field field) {
    return trace.isPlanar() && !Double.isNaN(field.inPlane());
  }
}
