package org.tagmata.physics.lanes.internal.kernel;

import java.util.function.IntFunction;

/** A twist or a wrench of each lane: a velocity and a spin, or a force and a torque. */
public record Six(Vec linear, Vec angular) {
  public static final Six ZERO = new Six(Vec.ZERO, Vec.ZERO);

  public static Six of(IntFunction<Num> components) {
    return new Six(Vec.of(components), Vec.of(i -> components.apply(3 + i)));
  }

  /** The wrench of a force that acts at the end of an arm. */
  public static Six force(Vec force, Vec arm) {
    return new Six(force, arm.cross(force));
  }

  /** The twist of a body that spins, and has a velocity at the end of an arm. */
  public static Six motion(Vec velocity, Vec spin, Vec arm) {
    return new Six(velocity.plus(arm.cross(spin)), spin);
  }

  public Num get(int index) {
    return index < 3 ? linear.get(index) : angular.get(index - 3);
  }

  public Six plus(Six other) {
    return of(i -> get(i).plus(other.get(i)));
  }

  public Six minus(Six other) {
    return of(i -> get(i).minus(other.get(i)));
  }

  public Six times(Num factor) {
    return of(i -> get(i).times(factor));
  }

  public Num dot(Six other) {
    return linear.dot(other.linear).plus(angular.dot(other.angular));
  }

  /** A twist's velocity at the end of an arm. */
  public Vec at(Vec arm) {
    return linear.plus(angular.cross(arm));
  }
}
