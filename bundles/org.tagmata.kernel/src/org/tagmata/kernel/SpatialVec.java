package org.tagmata.kernel;

import java.util.function.IntFunction;

/**
 * A symbolic spatial vector (Featherstone, 2008) in a {@link Formula}. It is either a twist, which
 * is a linear and an angular velocity, or a wrench, which is a force and a torque. Components 0 to
 * 2 are linear, and 3 to 5 are angular.
 */
public record SpatialVec(Vec linear, Vec angular) {
  public static final SpatialVec ZERO = new SpatialVec(Vec.ZERO, Vec.ZERO);

  /** Returns the spatial vector whose components 0 to 5 a function gives. */
  public static SpatialVec of(IntFunction<Num> components) {
    return new SpatialVec(Vec.of(components), Vec.of(i -> components.apply(3 + i)));
  }

  /** Returns the wrench of a force that acts at the end of a lever arm. */
  public static SpatialVec force(Vec force, Vec arm) {
    return new SpatialVec(force, arm.cross(force));
  }

  /** Returns a linear component for an index of 0 to 2, and an angular one for 3 to 5. */
  public Num get(int index) {
    return index < 3 ? linear.get(index) : angular.get(index - 3);
  }

  public SpatialVec plus(SpatialVec other) {
    return of(i -> get(i).plus(other.get(i)));
  }

  public SpatialVec minus(SpatialVec other) {
    return of(i -> get(i).minus(other.get(i)));
  }

  public SpatialVec times(Num factor) {
    return of(i -> get(i).times(factor));
  }

  /**
   * Returns the sum of the products of the components. For a twist and a wrench, this is the power.
   */
  public Num dot(SpatialVec other) {
    return linear.dot(other.linear).plus(angular.dot(other.angular));
  }

  /** Returns the velocity that this twist gives to the point at the end of a lever arm. */
  public Vec velocityAt(Vec arm) {
    return Vec.of(i -> plusCross(linear.get(i), angular, arm, i));
  }

  /** Returns this twist with its reference point moved to the end of a lever arm. */
  public SpatialVec twistAt(Vec arm) {
    return new SpatialVec(velocityAt(arm), angular);
  }

  /**
   * Returns this wrench with its reference point moved from the end of a lever arm to the arm's
   * start.
   */
  public SpatialVec wrenchFrom(Vec arm) {
    return new SpatialVec(linear, Vec.of(i -> plusCross(angular.get(i), arm, linear, i)));
  }

  /**
   * Adds one component of a cross product to a sum term by term, which compiles to two fused
   * multiply-adds.
   */
  private static Num plusCross(Num sum, Vec a, Vec b, int component) {
    int next = (component + 1) % 3;
    int last = (component + 2) % 3;
    return sum.plus(a.get(next).times(b.get(last))).minus(a.get(last).times(b.get(next)));
  }
}
