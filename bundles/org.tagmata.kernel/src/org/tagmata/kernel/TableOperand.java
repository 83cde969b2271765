package org.tagmata.kernel;

import org.tagmata.kernel.LaneLayout.MatrixField;
import org.tagmata.kernel.LaneLayout.RotationField;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.LaneLayout.SpatialField;
import org.tagmata.kernel.LaneLayout.VectorField;

/**
 * A {@link LaneTable} as a {@link Formula} sees it while it is traced: its fields read and write
 * symbolic values. A field that the formula has set reads as its new value.
 */
public final class TableOperand {
  private final FormulaTrace trace;
  private final int index;

  TableOperand(FormulaTrace trace, int index) {
    this.trace = trace;
    this.index = index;
  }

  /** Reads a field. In a planar kernel, a field that does not vary reads as its constant value. */
  public Num get(ScalarField field) {
    return isPlanarConstant(field)
        ? Num.of(field.planarValue())
        : trace.read(new FieldAddress(index, field.index()));
  }

  public Vec get(VectorField field) {
    return Vec.of(i -> get(field.get(i)));
  }

  public SymbolicQuat get(RotationField field) {
    return new SymbolicQuat(get(field.w()), get(field.v()));
  }

  public SpatialVec get(SpatialField field) {
    return new SpatialVec(get(field.linear()), get(field.angular()));
  }

  public Mat get(MatrixField field) {
    return Mat.of(column -> get(field.column(column)));
  }

  /** Reads a field that holds a condition as 1 or 0. */
  public Mask is(ScalarField field) {
    return get(field).above(0);
  }

  /** Writes a field. A planar kernel ignores writes to a field that does not vary. */
  public void set(ScalarField field, Num value) {
    if (!isPlanarConstant(field)) {
      trace.write(new FieldAddress(index, field.index()), value);
    }
  }

  public void set(VectorField field, Vec value) {
    for (int i = 0; i < 3; i++) {
      set(field.get(i), value.get(i));
    }
  }

  public void set(RotationField field, SymbolicQuat value) {
    set(field.w(), value.w());
    set(field.v(), value.v());
  }

  public void set(SpatialField field, SpatialVec value) {
    set(field.linear(), value.linear());
    set(field.angular(), value.angular());
  }

  public void set(MatrixField field, Mat value) {
    for (int i = 0; i < 3; i++) {
      set(field.column(i), value.column(i));
    }
  }

  /** Adds a value to a field. */
  public void add(ScalarField field, Num value) {
    set(field, get(field).plus(value));
  }

  public void add(VectorField field, Vec value) {
    set(field, get(field).plus(value));
  }

  public void add(SpatialField field, SpatialVec value) {
    set(field, get(field).plus(value));
  }

  private boolean isPlanarConstant(ScalarField field) {
    return trace.isPlanar() && !Double.isNaN(field.planarValue());
  }
}
