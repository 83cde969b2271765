package org.tagmata.physics.ode4j.internal.dynamics;

import org.jspecify.annotations.Nullable;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.internal.joints.DxJointConstrainedBall;
import org.tagmata.core.math.Vec3;

/**
 * Up to six constraint rows between two bodies, which ode4j's solver sees as one joint. The
 * library's own joints are not used, because they have no springs or armature, detect a limit only
 * after passing it, and add a motor's whole torque when it leaves a limit. This class extends the
 * only joint that has a public constructor, and uses none of its behaviour.
 */
public final class OdeConstraintRows extends DxJointConstrainedBall {
  private static final double UNBOUNDED = Double.POSITIVE_INFINITY;

  /**
   * The index at which the library's solver leaves each row's effort. It overwrites the row's
   * softness (CFM).
   */
  private static final int EFFORT = GI2_CFM;

  /** The most rows that the library allows in one joint. */
  private static final int MAX_ROWS = 6;

  // A row's values are the force and torque on the first body, those on the second, and then the
  // target speed, the softness and the bounds.
  public static final int SECOND = 6;
  public static final int SPEED = 12;
  public static final int SOFTNESS = 13;
  public static final int LOW = 14;
  public static final int HIGH = 15;
  public static final int WIDTH = 16;

  public final @Nullable OdeBody second;
  public final double[] values = new double[MAX_ROWS * WIDTH];
  private final OdeBody first;
  private final int[] activeBounds = new int[MAX_ROWS];
  private int count;
  private int forbiddenCount;
  private boolean bounded;
  private double[] solution = new double[MAX_ROWS];
  private int solutionStart;
  private int solutionStride = 1;

  public OdeConstraintRows(DWorld world, OdeBody first, @Nullable OdeBody second) {
    super(world);
    this.first = first;
    this.second = second;
    attach(first.body, second == null ? null : second.body);
    disable();
    first.constraints.add(this);
  }

  /** Removes these rows from the world. */
  public void remove() {
    first.constraints.remove(this);
    destroy();
  }

  public int count() {
    return count;
  }

  /** Returns how many of the first rows are motions that a joint forbids. */
  public int forbiddenCount() {
    return forbiddenCount;
  }

  public void clear() {
    count = 0;
    forbiddenCount = 0;
    bounded = false;
    disable();
  }

  /** Adds a row for a motion that a joint forbids. These rows must come before all others. */
  void forbid(OdeJacobianRow direction, double speed, double softness) {
    addEquality(direction, speed, softness);
    forbiddenCount++;
  }

  /** Adds a row that holds a direction at a speed, with no bound on the effort. */
  public void addEquality(OdeJacobianRow direction, double speed, double softness) {
    add(direction, speed, softness, -UNBOUNDED, UNBOUNDED);
  }

  /**
   * Adds a row that drives a direction towards a speed with an effort between two bounds, and
   * returns the row's index.
   *
   * @param softness the constraint force mixing (CFM): the speed error allowed for each unit of
   *     effort
   */
  public int add(OdeJacobianRow direction, double speed, double softness, double low, double high) {
    int offset = count * WIDTH;

    put(offset, first, direction.linear(), direction.firstAngular(), 1);
    if (second != null) {
      put(offset + SECOND, second, direction.linear(), direction.secondAngular(), -1);
    }
    values[offset + SPEED] = speed;
    values[offset + SOFTNESS] = softness;
    values[offset + LOW] = low;
    values[offset + HIGH] = high;

    bounded |= low > -UNBOUNDED || high < UNBOUNDED;
    enable();
    return count++;
  }

  /** Returns the force or torque of a row in the last solution. */
  public double effort(int row) {
    return solution[solutionStart + row * solutionStride];
  }

  /**
   * Stores a row's effort from a solver other than the library's, with the bound that it reached:
   * -1 for the lower, 1 for the upper, and 0 for neither.
   */
  public void setSolution(int row, double effort, int activeBound) {
    solution[row] = effort;
    activeBounds[row] = activeBound;
  }

  /** Returns the bound that a row reached, as last passed to {@link #setSolution}. */
  public int activeBound(int row) {
    return activeBounds[row];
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
      double[] rightSides,
      int rightSideStart,
      double[] bounds,
      int boundStart,
      int[] normals,
      int normalStart) {
    for (int row = 0; row < count; row++) {
      int offset = row * WIDTH;
      for (int i = 0; i < SECOND; i++) {
        firstJacobian[firstStart + row * rowStride + i] = values[offset + i];
        secondJacobian[secondStart + row * rowStride + i] = values[offset + SECOND + i];
      }
      rightSides[rightSideStart + row * pairStride + GI2_RHS] = values[offset + SPEED];
      rightSides[rightSideStart + row * pairStride + GI2_CFM] = values[offset + SOFTNESS];
      bounds[boundStart + row * pairStride + GI2_LO] = values[offset + LOW];
      bounds[boundStart + row * pairStride + GI2_HI] = values[offset + HIGH];
    }
    solution = rightSides;
    solutionStart = rightSideStart + EFFORT;
    solutionStride = pairStride;
  }

  private void put(int offset, OdeBody body, Vec3 linear, Vec3 angular, double sign) {
    double outOfPlane = body.planar ? 0 : sign;
    values[offset] = sign * linear.x();
    values[offset + 1] = outOfPlane * linear.y();
    values[offset + 2] = sign * linear.z();
    values[offset + 3] = outOfPlane * angular.x();
    values[offset + 4] = sign * angular.y();
    values[offset + 5] = outOfPlane * angular.z();
  }
}
