package org.tagmata.physics.lanes.internal.dynamics;

import java.util.Arrays;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.Mat;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.SpatialVec;
import org.tagmata.kernel.TableOperand;
import org.tagmata.kernel.Vec;

/**
 * A symbolic 6 by 6 matrix that takes twists to wrenches. Entries that nothing uses cost nothing.
 */
@FunctionalInterface
public interface SpatialMatrix {
  SpatialMatrix ZERO = (row, column) -> Num.ZERO;

  Num get(int row, int column);

  /** Returns the matrix whose entries are the products of two vectors' components. */
  static SpatialMatrix outer(SpatialVec rows, SpatialVec columns) {
    return (row, column) -> rows.get(row).times(columns.get(column));
  }

  /** Returns the matrix that takes a velocity to a force as a 3 by 3 one does, and ignores spin. */
  static SpatialMatrix linear(Mat matrix) {
    return (row, column) -> row < 3 && column < 3 ? matrix.get(row, column) : Num.ZERO;
  }

  default SpatialVec times(SpatialVec twist) {
    return SpatialVec.of(row -> SpatialVec.of(column -> get(row, column)).dot(twist));
  }

  default SpatialMatrix plus(SpatialMatrix other) {
    return (row, column) -> get(row, column).plus(other.get(row, column));
  }

  default SpatialMatrix transposed() {
    return (row, column) -> get(column, row);
  }

  /** Returns this matrix with its wrenches moved from the end of an arm to the arm's start. */
  default SpatialMatrix wrenchesFrom(Vec arm) {
    var columns = new SpatialVec[6];
    Arrays.setAll(columns, column -> SpatialVec.of(row -> get(row, column)).wrenchFrom(arm));
    return (row, column) -> columns[column].get(row);
  }

  /**
   * Returns the matrix that takes twists at the start of an arm, where this one takes them at its
   * end.
   */
  default SpatialMatrix twistsFrom(Vec arm) {
    return transposed().wrenchesFrom(arm).transposed();
  }

  /** The fields that hold a matrix. A symmetric one keeps only its lower triangle. */
  final class SpatialMatrixFields {
    private final ScalarField[][] fields = new ScalarField[6][6];
    private final boolean symmetric;

    /** Adds the fields to a layout. */
    public SpatialMatrixFields(LaneLayout layout, boolean symmetric) {
      this.symmetric = symmetric;
      for (int row = 0; row < 6; row++) {
        for (int column = 0; column < columns(row); column++) {
          fields[row][column] = layout.number(isInPlane(row) && isInPlane(column));
          if (symmetric) {
            fields[column][row] = fields[row][column];
          }
        }
      }
    }

    private SpatialMatrixFields(SpatialMatrixFields original) {
      symmetric = original.symmetric;
      for (int row = 0; row < 6; row++) {
        for (int column = 0; column < 6; column++) {
          fields[row][column] = original.fields[column][row];
        }
      }
    }

    /** Returns the same fields, with rows and columns swapped. */
    SpatialMatrixFields transposed() {
      return new SpatialMatrixFields(this);
    }

    /** Returns whether a planar body has this component of a twist: along x or z, or about y. */
    static boolean isInPlane(int component) {
      return component % 2 == 0;
    }

    /** Returns what the fields hold now. */
    public SpatialMatrix get(TableOperand operand) {
      var entries = new Num[36];
      Arrays.setAll(entries, i -> operand.get(fields[i / 6][i % 6]));
      return (row, column) -> entries[6 * row + column];
    }

    /**
     * Writes a matrix column by column, so that few values are live at once and they stay in
     * registers.
     */
    public void set(TableOperand operand, SpatialMatrix matrix) {
      for (int column = 0; column < 6; column++) {
        for (int row = symmetric ? column : 0; row < 6; row++) {
          operand.set(fields[row][column], matrix.get(row, column));
        }
      }
    }

    public void add(TableOperand operand, SpatialMatrix matrix) {
      set(operand, get(operand).plus(matrix));
    }

    private int columns(int row) {
      return symmetric ? row + 1 : 6;
    }
  }
}
