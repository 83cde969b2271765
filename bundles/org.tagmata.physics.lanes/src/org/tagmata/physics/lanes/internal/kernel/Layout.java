package org.tagmata.physics.lanes.internal.kernel;

import java.util.ArrayList;
import java.util.List;

/** Numbers the fields of one kind of {@link Table}. */
public final class Layout {
  /** Which components of a twist a planar body has: along x and z, and about y. */
  private static final List<Integer> IN_PLANE = List.of(0, 2, 4);

  private int size;

  /**
   * One number of each lane.
   *
   * @param inPlane what it always is for a planar creature, or NaN if it varies there too
   */
  public record Field(int index, double inPlane) {}

  /** Three fields. */
  public record VecField(Field x, Field y, Field z) {
    public Field get(int index) {
      return index == 0 ? x : index == 1 ? y : z;
    }
  }

  /** Six fields. */
  public record SixField(VecField linear, VecField angular) {}

  /** Three columns. A symmetric matrix shares the fields on the two sides of its diagonal. */
  public record MatField(VecField x, VecField y, VecField z) {
    public VecField column(int index) {
      return index == 0 ? x : index == 1 ? y : z;
    }
  }

  /** A symmetric 6 by 6 matrix that takes twists to wrenches, by its lower triangle. */
  public record MassField(List<Field> lower) {
    /** One entry, from either side of the diagonal. */
    public Field get(int row, int column) {
      int most = Math.max(row, column);
      return lower.get(most * (most + 1) / 2 + Math.min(row, column));
    }
  }

  public Layout() {}

  /** A layout that begins as another does, which must be complete. */
  public Layout(Layout base) {
    size = base.size;
  }

  /** Whether a planar body has this component of a twist. */
  public static boolean isInPlane(int component) {
    return IN_PLANE.contains(component);
  }

  public Field number() {
    return field(true);
  }

  /** A place, a velocity or a force: it lies in the plane. */
  public VecField polar() {
    return new VecField(field(true), field(false), field(true));
  }

  /** A spin or a torque: it stands on the plane. */
  public VecField axial() {
    return new VecField(field(false), field(true), field(false));
  }

  public SixField six() {
    return new SixField(polar(), axial());
  }

  /** The axes of a frame. */
  public MatField rotation() {
    var y = new VecField(field(false), new Field(size++, 1), field(false));
    return new MatField(polar(), y, polar());
  }

  /** A symmetric matrix between polar vectors. */
  public MatField stiffness() {
    return symmetric(polar(), field(false), field(false), field(true));
  }

  /** A symmetric matrix between axial vectors. */
  public MatField inertia() {
    var x = new VecField(field(false), field(false), field(false));
    return symmetric(x, field(true), field(false), field(false));
  }

  /** A matrix from twists to wrenches. */
  public MassField mass() {
    var lower = new ArrayList<Field>();
    for (int row = 0; row < 6; row++) {
      for (int column = 0; column <= row; column++) {
        lower.add(field(isInPlane(row) && isInPlane(column)));
      }
    }
    return new MassField(List.copyOf(lower));
  }

  int size() {
    return size;
  }

  private static MatField symmetric(VecField x, Field yy, Field yz, Field zz) {
    return new MatField(x, new VecField(x.y(), yy, yz), new VecField(x.z(), yz, zz));
  }

  private Field field(boolean varies) {
    return new Field(size++, varies ? Double.NaN : 0);
  }
}
