package org.tagmata.physics.ode4j.internal;

import org.jspecify.annotations.Nullable;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.internal.joints.DxJointConstrainedBall;
import org.tagmata.core.math.Vec3;

/**
 * Up to six constraint rows between two bodies, which ode4j's solver sees as one joint. The library's own joints are not used, because they have no springs or armature, detect a limit only after passing it, and add a motor's whole torque when it leaves a limit. This class extends the only joint that has a public constructor, and uses none of its behaviour.
 */
final class Rows extends DxJointConstrainedBall {
  private static final double ENDLESS = Double.POSITIVE_INFINITY;

  /**
   * The index at which the library's solver leaves each row's effort. It overwrites the row's softness (CFM).
   */
  private static final int EFFORT = GI2_CFM;

  /**
   * The most rows that the library allows in one joint.
   */
  private static final int MOST = 6;

  // A row's values are the force and torque on the first body, those on the second, and then the
  // target speed, the softness and the bounds.
  static final int SECOND = 6;
  static final int SPEED = 12;
  static final int SOFTNESS = 13;
  static final int LOW = 14;
  static final int HIGH = 15;
  static final int WIDTH = 16;

  final @Nullable Link second;
  final double[] values = new double[MOST * WIDTH];
  private final Link first;
  private final int[] sides = new int[MOST];
  private int count;
  private int forbidden;
  private boolean bounded;
  private double[] solution = new double[MOST];
  private int solutionStart;
  private int solutionStride = 1;

  Rows(DWorld world, Link first, @Nullable Link second) {
    super(world);
    this.first = first;
    this.second = second;
    attach(first.body, second == null ? null : second.body);
    disable();
    first.rows.add(this);
  }

  /**
   * Removes these rows from the world.
   */
  void remove() {
    first.rows.remove(this);
    destroy();
  }

  int count() {
    return count;
  }

  /**
   * Returns how many of the first rows are motions that a joint forbids.
   */
  int forbidden() {
    return forbidden;
  }

  void clear() {
    count = 0;
    forbidden = 0;
    bounded = false;
    disable();
  }

  /**
   * Adds a row for a motion that a joint forbids. These rows must come before all others.
   */
  void forbid(Motion motion, double speed, double softness) {
    hold(motion, speed, softness);
    forbidden++;
  }

  /**
   * Adds a row that holds a direction at a speed, with no bound on the effort.
   */
  void hold(Motion motion, double speed, double softness) {
    add(motion, speed, softness, -ENDLESS, ENDLESS);
  }

  /**
   * Adds a row that drives a direction towards a speed with an effort between two bounds, and returns the row's index.
   * @param softness the constraint force mixing (CFM): the speed error allowed for each unit of effort
   */
  int add(Motion motion, double speed, double softness, double low, double high) {
    int at = count * WIDTH;

    put(at, first, motion.linear(), motion.first(), 1);
    if (second != null) {
      put(at + SECOND, second, motion.linear(), motion.second(), -1);
    }
    values[at + SPEED] = speed;
    values[at + SOFTNESS] = softness;
    values[at + LOW] = low;
    values[at + HIGH] = high;

    bounded |= low > -ENDLESS || high < ENDLESS;
    enable();
    return count++;
  }

  /**
   * Returns the force or torque of a row in the last solution.
   */
  double effort(int row) {
    return solution[solutionStart + row * solutionStride];
  }

  /**
   * Stores a row's effort from a solver other than the library's, with the bound that it reached: -1 for the lower, 1 for the upper, and 0 for neither.
   */
  void solved(int row, double effort, int side) {
    solution[row] = effort;
    sides[row] = side;
  }

  /**
   * Returns the bound that a row reached, as last passed to {@link #setSolution}.
   */
  int side(int row) {
    return sides[row];
  }

  @Override
  public void getInfo1(Info1 info) {
    info.setM(count);
    // Either all rows count as unbounded or none do, because the library loses rows when it sorts a
    // joint that has both kinds.
    info.setNub(bounded ? 0 : count);
  }

  @Override
  public void getInfo2(
      double rate,
      double recovery,
      int rowStride,
      double[] firstJacobian,
      int firstStart,
      double[] secondJacobian,
      int secondStart,
      int pairStride,
      double[] aims,
      int aimStart,
      double[] bounds,
      int boundStart,
      int[] normals,
      int normalStart) {
    for (int row = 0; row < count; row++) {
      int at = row * WIDTH;
      for (int i = 0; i < SECOND; i++) {
        firstJacobian[firstStart + row * rowStride + i] = values[at + i];
        secondJacobian[secondStart + row * rowStride + i] = values[at + SECOND + i];
      }
      aims[aimStart + row * pairStride + GI2_RHS] = values[at + SPEED];
      aims[aimStart + row * pairStride + GI2_CFM] = values[at + SOFTNESS];
      bounds[boundStart + row * pairStride + GI2_LO] = values[at + LOW];
      bounds[boundStart + row * pairStride + GI2_HI] = values[at + HIGH];
    }
    solution = aims;
    solutionStart = aimStart + EFFORT;
    solutionStride = pairStride;
  }

  private void put(int at, Link link, Vec3 linear, Vec3 angular, double sign) {
    double outOfPlane = link.planar ? 0 : sign;
    values[at] = sign * linear.x();
    values[at + 1] = outOfPlane * linear.y();
    values[at + 2] = sign * linear.z();
    values[at + 3] = outOfPlane * angular.x();
    values[at + 4] = sign * angular.y();
    values[at + 5] = outOfPlane * angular.z();
  }
}
