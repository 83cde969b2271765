package org.tagmata.physics.ode4j.internal;

import org.jspecify.annotations.Nullable;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.internal.joints.DxJointConstrainedBall;
import org.tagmata.core.math.Vec3;

/**
 * Constraints between two bodies, handed to the solver as one joint. The library's own joints have
 * no springs or armature, find a stop only once past it, and add a motor's whole torque when it
 * leaves one. This extends the only joint with a public constructor, and uses nothing of it.
 */
final class Rows extends DxJointConstrainedBall {
  private static final double ENDLESS = Double.POSITIVE_INFINITY;

  /** The solver leaves each row's effort where it was given that row's softness. */
  private static final int EFFORT = GI2_CFM;

  /** The library allows a joint no more rows. */
  private static final int MOST = 6;

  // A row's values: the force and torque on the first body, those on the second, and then these.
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

  /** Takes them out of the world. */
  void remove() {
    first.rows.remove(this);
    destroy();
  }

  int count() {
    return count;
  }

  /** How many of the first rows are motions that a joint forbids. */
  int forbidden() {
    return forbidden;
  }

  void clear() {
    count = 0;
    forbidden = 0;
    bounded = false;
    disable();
  }

  /** Holds a motion that a joint forbids. These come before all other rows. */
  void forbid(Motion motion, double speed, double softness) {
    hold(motion, speed, softness);
    forbidden++;
  }

  /** Holds a motion at a speed with whatever effort it takes. */
  void hold(Motion motion, double speed, double softness) {
    add(motion, speed, softness, -ENDLESS, ENDLESS);
  }

  /**
   * Aims a motion at a speed with an effort between two bounds, and returns the row's number.
   *
   * @param softness the speed that it gives up for each unit of effort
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

  /** The effort of a row in the step just made. */
  double effort(int row) {
    return solution[solutionStart + row * solutionStride];
  }

  /** Takes a row's effort from {@link TreeSolver}, and the bound that it reached, if any. */
  void solved(int row, double effort, int side) {
    solution[row] = effort;
    sides[row] = side;
  }

  /** As last given to {@link #solved}. */
  int side(int row) {
    return sides[row];
  }

  @Override
  public void getInfo1(Info1 info) {
    info.setM(count);
    // All or none, because the library's sorting of mixed joints loses some.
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
