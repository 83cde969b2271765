package org.tagmata.core.internal.kernel;

/**
 * Numbers the fields of one kind of {@link Table}. Each field says whether it varies for a planar
 * creature; a planar kernel has no code for those that do not.
 */
public final class Layout {
  private final boolean mayBePlanar;
  private int size;

  /**
   * One number in each lane.
   *
   * @param inPlane what it always is for a planar creature, or NaN if it varies there too
   */
  public record Field(int index, double inPlane) {}

  /** The fields of a {@link Vec}. */
  public record VectorField(Field x, Field y, Field z) {
    public Field get(int index) {
      return index == 0 ? x : index == 1 ? y : z;
    }
  }

  /** The fields of a {@link Rotation}. */
  public record RotationField(Field w, VectorField v) {}

  /** The fields of a {@link Spatial}. */
  public record SpatialField(VectorField linear, VectorField angular) {}

  /** The fields of a {@link Mat}. A symmetric one has the same field on both sides. */
  public record MatrixField(VectorField x, VectorField y, VectorField z) {
    public VectorField column(int index) {
      return index == 0 ? x : index == 1 ? y : z;
    }
  }

  /** Makes an empty layout. */
  public Layout() {
    mayBePlanar = true;
  }

  /** Makes a layout that begins with the fields of a complete one. */
  public Layout(Layout base) {
    this(base, true);
  }

  /**
   * Makes a layout that begins with the fields of a complete one.
   *
   * @param mayBePlanar false if all further fields vary even in a planar kernel
   */
  public Layout(Layout base, boolean mayBePlanar) {
    this.mayBePlanar = mayBePlanar;
    size = base.size;
  }

  public Field number() {
    return number(true);
  }

  /** Adds a number which, unless it varies in the plane, is 0 there. */
  public Field number(boolean variesInPlane) {
    return variesInPlane ? fixed(Double.NaN) : fixed(0);
  }

  /** Adds a place, a velocity or a force, which in the plane has no y. */
  public VectorField polar() {
    return new VectorField(number(), number(false), number());
  }

  /** Adds a spin or a torque, which in the plane has only y. */
  public VectorField axial() {
    return new VectorField(number(false), number(), number(false));
  }

  /** Adds a vector that has three components even in the plane. */
  public VectorField vector() {
    return new VectorField(number(), number(), number());
  }

  public SpatialField spatial() {
    return new SpatialField(polar(), axial());
  }

  public RotationField rotation() {
    return new RotationField(number(), axial());
  }

  /** Adds the axes of a frame, which in the plane turns about y. */
  public MatrixField frame() {
    return new MatrixField(
        polar(), new VectorField(number(false), fixed(1), number(false)), polar());
  }

  /** Adds a symmetric matrix between polar vectors. */
  public MatrixField stiffness() {
    return symmetric(polar(), number(false), number(false), number());
  }

  /** Adds a symmetric matrix between axial vectors. */
  public MatrixField inertia() {
    var x = new VectorField(number(false), number(false), number(false));
    return symmetric(x, number(), number(false), number(false));
  }

  int size() {
    return size;
  }

  private Field fixed(double inPlane) {
    return new Field(size++, mayBePlanar ? inPlane : Double.NaN);
  }

  private static MatrixField symmetric(VectorField x, Field yy, Field yz, Field zz) {
    return new MatrixField(x, new VectorField(x.y(), yy, yz), new VectorField(x.z(), yz, zz));
  }
}
