package org.tagmata.kernel;

import java.util.function.IntFunction;

/** A symbolic 3D vector in a {@link Formula}. */
public record Vec(Num x, Num y, Num z) {
  /** The zero vector. */
  public static final Vec ZERO = of(i -> Num.ZERO);

  public static final Vec X = unit(0);
  public static final Vec Y = unit(1);
  public static final Vec Z = unit(2);

  /** Returns the vector whose components 0, 1 and 2 a function gives. */
  public static Vec of(IntFunction<Num> components) {
    return new Vec(components.apply(0), components.apply(1), components.apply(2));
  }

  /** Returns the unit vector along x, y or z, for an index of 0, 1 or 2. */
  public static Vec unit(int index) {
    return of(i -> i == index ? Num.ONE : Num.ZERO);
  }

  /** Returns the x, y or z component, for an index of 0, 1 or 2. */
  public Num get(int index) {
    return index == 0 ? x : index == 1 ? y : z;
  }

  public Vec plus(Vec other) {
    return of(i -> get(i).plus(other.get(i)));
  }

  public Vec minus(Vec other) {
    return of(i -> get(i).minus(other.get(i)));
  }

  public Vec times(Num factor) {
    return of(i -> get(i).times(factor));
  }

  public Vec times(double factor) {
    return times(Num.of(factor));
  }

  public Vec negate() {
    return of(i -> get(i).negate());
  }

  /** Returns the vector of the absolute values of the components. */
  public Vec abs() {
    return of(i -> get(i).abs());
  }

  public Num dot(Vec other) {
    return x.times(other.x).plus(y.times(other.y)).plus(z.times(other.z));
  }

  public Vec cross(Vec other) {
    return new Vec(
        y.times(other.z).minus(z.times(other.y)),
        z.times(other.x).minus(x.times(other.z)),
        x.times(other.y).minus(y.times(other.x)));
  }

  /** Returns the squared length of this vector. */
  public Num square() {
    return dot(this);
  }

  public Num length() {
    return square().sqrt();
  }

  /** Returns this vector scaled to length 1. A zero vector stays zero. */
  public Vec normalised() {
    return times(length().max(1e-15).reciprocal());
  }

  /** Returns this vector without its component along a unit normal. */
  public Vec perpendicularTo(Vec normal) {
    return normal.equals(Z) ? new Vec(x, y, Num.ZERO) : minus(normal.times(dot(normal)));
  }
}
