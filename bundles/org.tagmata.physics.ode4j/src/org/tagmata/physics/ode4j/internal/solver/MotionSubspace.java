package org.tagmata.physics.ode4j.internal.solver;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.ode4j.internal.dynamics.OdeBody;
import org.tagmata.physics.ode4j.internal.dynamics.OdeConstraintRows;

/**
 * The twists that a body's joint allows, computed as the null space of the constraint rows that the
 * joint forbids. A twist is a linear and an angular velocity.
 */
final class MotionSubspace {
  /** The components of a twist that a planar body has: along x, along z, and about y. */
  private static final int[] IN_PLANE = {0, 2, 4};

  private static final int[] IN_SPACE = {0, 1, 2, 3, 4, 5};

  /** The column of the augmented matrix that holds a row's target speed. */
  private static final int SPEED_COLUMN = 6;

  final double[][] twists;

  /** A twist that gives each forbidden row its target speed, and so corrects the joint's drift. */
  final double[] biasTwist = new double[6];

  private final @Nullable OdeConstraintRows joint;
  private final int[] worldDirections;
  private final int[] columns;
  private final double[][] system;

  /**
   * Creates the subspace of a body's joint. A root has no joint, so its twists are the coordinate
   * directions and never change.
   */
  MotionSubspace(OdeBody body) {
    joint = body.jointRows;
    worldDirections = body.planar ? IN_PLANE : IN_SPACE;
    columns = worldDirections.clone();
    system = new double[joint == null ? 0 : joint.forbiddenCount()][SPEED_COLUMN + 1];
    twists = new double[worldDirections.length - system.length][6];
    for (int i = 0; i < twists.length; i++) {
      twists[i][worldDirections[i]] = 1;
    }
  }

  /**
   * Updates the twists by Gauss-Jordan elimination.
   *
   * @param arm the offset of the body's centre from the point at which twists are taken
   */
  void update(Vec3 arm) {
    if (joint == null) {
      return;
    }
    System.arraycopy(worldDirections, 0, columns, 0, worldDirections.length);
    int rank = system.length;
    for (int i = 0; i < rank; i++) {
      System.arraycopy(joint.values, i * OdeConstraintRows.WIDTH, system[i], 0, SPEED_COLUMN);
      system[i][SPEED_COLUMN] = joint.values[i * OdeConstraintRows.WIDTH + OdeConstraintRows.SPEED];
    }
    for (int i = 0; i < rank; i++) {
      eliminate(i);
    }
    readSolution(SPEED_COLUMN, 1, biasTwist);
    moveReferencePoint(biasTwist, arm);
    for (int i = 0; i < twists.length; i++) {
      readSolution(columns[rank + i], -1, twists[i]);
      twists[i][columns[rank + i]] = 1;
      moveReferencePoint(twists[i], arm);
    }
  }

  private void eliminate(int index) {
    var row = system[index];
    int best = index;
    for (int k = index + 1; k < columns.length; k++) {
      best = Math.abs(row[columns[k]]) > Math.abs(row[columns[best]]) ? k : best;
    }
    int pivot = columns[best];
    columns[best] = columns[index];
    columns[index] = pivot;
    double scale = 1 / row[pivot];
    for (int k = 0; k <= SPEED_COLUMN; k++) {
      row[k] *= scale;
    }
    for (int i = 0; i < system.length; i++) {
      var other = system[i];
      double factor = other[pivot];
      if (i != index && factor != 0) {
        for (int k = 0; k <= SPEED_COLUMN; k++) {
          other[k] -= factor * row[k];
        }
      }
    }
  }

  private void readSolution(int column, double sign, double[] twist) {
    Arrays.fill(twist, 0);
    for (int i = 0; i < system.length; i++) {
      twist[columns[i]] = sign * system[i][column];
    }
  }

  private static void moveReferencePoint(double[] twist, Vec3 arm) {
    twist[0] += arm.y() * twist[5] - arm.z() * twist[4];
    twist[1] += arm.z() * twist[3] - arm.x() * twist[5];
    twist[2] += arm.x() * twist[4] - arm.y() * twist[3];
  }
}
