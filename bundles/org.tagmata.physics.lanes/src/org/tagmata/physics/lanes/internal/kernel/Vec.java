package org.tagmata.physics.lanes.internal.kernel;

import java.util.function.IntFunction;

/** A vector of each lane. */
public record Vec(Num x, Num y, Num z) {
  public static final Vec ZERO = of(i -> Num.ZERO);
  public static final Vec Y = new Vec(Num.ZERO, Num.ONE, Num.ZERO);
  public static final Vec Z = new Vec(Num.ZERO, Num.ZERO, Num.ONE);

  public static Vec of(IntFunction<Num> components) {
    return new Vec(components.apply(0), components.apply(1), components.apply(2));
  }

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

  public Num dot(Vec other) {
    return x.times(other.x).plus(y.times(other.y)).plus(z.times(other.z));
  }

  /** The cross product. */
  public Vec cross(Vec other) {
    return new Vec(
        y.times(other.z).minus(z.times(other.y)),
        z.times(other.x).minus(x.times(other.z)),
        x.times(other.y).minus(y.times(other.x)));
  }

  public Num length() {
    return dot(this).sqrt();
  }

  /** What is left without the part along a direction of length 1. */
  public Vec across(Vec normal) {
    return normal.equals(Z) ? new Vec(x, y, Num.ZERO) : minus(normal.times(dot(normal)));
  }
}
