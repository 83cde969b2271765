package org.tagmata.kernel;

/**
 * Declares the fields of one kind of {@link LaneTable}, and numbers them in order. Each field
 * records whether it varies for a planar creature; a planar kernel has no code for fields that do
 * not.
 */
public final class LaneLayout {
  private final boolean mayBePlanar;
  private int size;

  /**
   * A field that holds one number in each lane.
   *
   * @param index the position of the field in its table
   * @param planarValue the field's constant value for a planar creature, or NaN if it varies there
   *     too
   */
  public record ScalarField(int index, double planarValue) {}

  /** The three fields that hold a {@link Vec}. */
  public record VectorField(ScalarField x, ScalarField y, ScalarField z) {
    /** Returns the field of component 0, 1 or 2. */
    public ScalarField get(int index) {
      return index == 0 ? x : index == 1 ? y : z;
    }
  }

  /** The four fields that hold a {@link SymbolicQuat}. */
  public record RotationField(ScalarField w, VectorField v) {}

  /** The six fields that hold a {@link SpatialVec}. */
  public record SpatialField(VectorField linear, VectorField angular) {}

  /**
   * The fields that hold a {@link Mat}, by columns. A symmetric matrix uses the same field on both
   * sides of its diagonal.
   */
  public record MatrixField(VectorField x, VectorField y, VectorField z) {
    /** Returns the fields of column 0, 1 or 2. */
    public VectorField column(int index) {
      return index == 0 ? x : index == 1 ? y : z;
    }
  }

  /** Creates an empty layout. */
  public LaneLayout() {
    mayBePlanar = true;
  }

  /** Creates a layout that begins with the fields of another, which must gain no further fields. */
  public LaneLayout(LaneLayout base) {
    this(base, true);
  }

  /**
   * Creates a layout that begins with the fields of another, which must gain no further fields.
   *
   * @param mayBePlanar false if all further fields vary even in a planar kernel
   */
  public LaneLayout(LaneLayout base, boolean mayBePlanar) {
    this.mayBePlanar = mayBePlanar;
    size = base.size;
  }

  /** Adds a number that varies in the plane too. */
  public ScalarField number() {
    return number(true);
  }

  /** Adds a number. Unless it varies in the plane, planar kernels treat it as 0. */
  public ScalarField number(boolean variesInPlane) {
    return variesInPlane ? addField(Double.NaN) : addField(0);
  }

  /** Adds a polar vector, such as a position, a velocity or a force. In the plane its y is 0. */
  public VectorField polar() {
    return new VectorField(number(), number(false), number());
  }

  /**
   * Adds an axial vector, such as an angular velocity or a torque. In the plane it has only a y.
   */
  public VectorField axial() {
    return new VectorField(number(false), number(), number(false));
  }

  /** Adds a vector that has three components even in the plane. */
  public VectorField vector() {
    return new VectorField(number(), number(), number());
  }

  /** Adds a twist or a wrench: a polar vector followed by an axial one. */
  public SpatialField spatial() {
    return new SpatialField(polar(), axial());
  }

  /** Adds a quaternion, which in the plane turns only about y. */
  public RotationField rotation() {
    return new RotationField(number(), axial());
  }

  /** Adds the rotation matrix of a frame, which in the plane turns only about y. */
  public MatrixField frame() {
    return new MatrixField(
        polar(), new VectorField(number(false), addField(1), number(false)), polar());
  }

  /** Adds a symmetric matrix that maps polar vectors to polar vectors, as a stiffness does. */
  public MatrixField stiffness() {
    return symmetric(polar(), number(false), number(false), number());
  }

  /**
   * Adds a symmetric matrix that maps axial vectors to axial vectors, as an inertia tensor does.
   */
  public MatrixField inertia() {
    var x = new VectorField(number(false), number(false), number(false));
    return symmetric(x, number(), number(false), number(false));
  }

  int size() {
    return size;
  }

  private ScalarField addField(double planarValue) {
    return new ScalarField(size++, mayBePlanar ? planarValue : Double.NaN);
  }

  private static MatrixField symmetric(
      VectorField x, ScalarField yy, ScalarField yz, ScalarField zz) {
    return new MatrixField(x, new VectorField(x.y(), yy, yz), new VectorField(x.z(), yz, zz));
  }
}
