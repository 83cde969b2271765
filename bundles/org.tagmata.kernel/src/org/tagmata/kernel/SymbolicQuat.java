package org.tagmata.kernel;

/**
 * A symbolic unit quaternion in a {@link Formula}. Its products and rotations round as those of
 * {@link org.tagmata.core.math.Quat} do.
 *
 * @param w the scalar part
 * @param v the vector part
 */
public record SymbolicQuat(Num w, Vec v) {
  /** Returns a right-handed rotation about a unit axis, by an angle in radians. */
  public static SymbolicQuat about(Vec axis, Num angle) {
    var half = angle.times(0.5);
    return new SymbolicQuat(half.cos(), axis.times(half.sin()));
  }

  /**
   * Returns the rotation for a small rotation vector, accurate to the fourth order. The result is
   * not of length 1, so the caller must normalise it or its product.
   */
  public static SymbolicQuat fromRotationVector(Vec rotationVector) {
    var tangent = rotationVector.square().times(1.0 / 24).plus(0.5);
    return new SymbolicQuat(Num.ONE, rotationVector.times(tangent));
  }

  /** Returns the rotation that applies the other one first, and then this one. */
  public SymbolicQuat times(SymbolicQuat other) {
    var x = v.x();
    var y = v.y();
    var z = v.z();
    var o = other.v;
    return new SymbolicQuat(
        w.times(other.w).minus(x.times(o.x())).minus(y.times(o.y())).minus(z.times(o.z())),
        new Vec(
            w.times(o.x()).plus(x.times(other.w)).plus(y.times(o.z())).minus(z.times(o.y())),
            w.times(o.y()).minus(x.times(o.z())).plus(y.times(other.w)).plus(z.times(o.x())),
            w.times(o.z()).plus(x.times(o.y())).minus(y.times(o.x())).plus(z.times(other.w))));
  }

  /** Returns the opposite rotation, which for a unit quaternion is its conjugate. */
  public SymbolicQuat inverse() {
    return new SymbolicQuat(w, v.negate());
  }

  /** Returns this quaternion scaled to length 1. */
  public SymbolicQuat normalised() {
    var scale = w.square().plus(v.square()).sqrt().reciprocal();
    return new SymbolicQuat(w.times(scale), v.times(scale));
  }

  /** Returns a vector rotated by this quaternion. */
  public Vec rotate(Vec vector) {
    var twice = v.cross(vector).times(2);
    return Vec.of(
        i -> {
          int next = (i + 1) % 3;
          int last = (i + 2) % 3;
          return vector
              .get(i)
              .plus(w.times(twice.get(i)))
              .plus(v.get(next).times(twice.get(last)))
              .minus(v.get(last).times(twice.get(next)));
        });
  }

  /** Returns the same rotation as a matrix, whose columns are the rotated axes. */
  public Mat matrix() {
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
}
