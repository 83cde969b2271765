package org.tagmata.physics.ode4j.internal;

import java.util.Arrays;

/**
 * Solves one step's constraint problem in joint coordinates. It finds the speeds at which the mass matrix times the speeds equals the momenta plus the impulses of the constraint rows. A row's impulse is its stiffness times its speed error, clamped between two bounds. The solution minimises a strictly convex function, so it is unique.
 * <p>Once it is known which rows are at a bound, the equations are linear. So the solver guesses that active set, solves, and guesses again. If the guesses cycle, it falls back on Newton's method with an exact line search, which always converges.
 */
final class Balance {
  private static final int MOST_GUESSES = 5;

  /**
   * A limit far above what convergence takes. It ends a search that rounding or a NaN has led astray.
   */
  private static final int MOST_DESCENTS = 200;

  /**
   * The lower triangle of the mass matrix.
   */
  final double[][] masses;

  final double[] momenta;
  final double[] speeds;

  private final Triangle system;
  private final double[] target;
  private Row[] rows = {};
  private int count;
  private int[] coordinates = new int[64];
  private double[] terms = new double[64];
  private int termCount;

  private static final class Row {
    int start;
    int end;
    double aim;
    double stiffness;
    double low;
    double high;

    /**
     * The bound that the impulse is at: -1 for the lower, 1 for the upper, and 0 for neither.
     */
    int side;

    /**
     * The impulse at the current speeds, before it is clamped to the bounds.
     */
    double wanted;

    /**
     * The change in the row's speed along the direction of the line search.
     */
    double rate;

    double clamp(double impulse) {
      return impulse < low ? low : impulse > high ? high : impulse;
    }
  }

  Balance(int size) {
    masses = Triangle.zeros(size);
    system = new Triangle(size);
    momenta = new double[size];
    speeds = new double[size];
    target = new double[size];
  }

  void clearRows() {
    count = 0;
    termCount = 0;
  }

  /**
   * Adds one entry of the Jacobian to the row that is being built.
   */
  void addTerm(int coordinate, double factor) {
    if (factor == 0) {
      return;
    }
    if (termCount == terms.length) {
      terms = Arrays.copyOf(terms, 2 * termCount);
      coordinates = Arrays.copyOf(coordinates, 2 * termCount);
    }
    coordinates[termCount] = coordinate;
    terms[termCount++] = factor;
  }

  /**
   * Completes a row from the entries that were added since the last row.
   * @param activeBound a guess at the bound that the impulse ends at: -1, 1, or 0 for neither
   */
  void endRow(double aim, double stiffness, double low, double high, int side) {
    if (count == rows.length) {
      var old = rows;
      rows = new Row[2 * count + 16];
      Arrays.setAll(rows, i -> i < old.length ? old[i] : new Row());
    }
    var row = rows[count];
    row.start = count == 0 ? 0 : rows[count - 1].end;
    row.end = termCount;
    row.aim = aim;
    row.stiffness = stiffness;
    row.low = low;
    row.high = high;
    row.side = Double.isFinite(side < 0 ? low : high) ? side : 0;
    count++;
  }

  double impulse(int row) {
    return rows[row].clamp(rows[row].wanted);
  }

  int side(int row) {
    return rows[row].side;
  }

  void solve() {
    for (int guess = 0; guess < MOST_GUESSES; guess++) {
      solveSides(speeds);
      if (!changeSides(true)) {
        return;
      }
    }
    changeSides(false);
    for (int descent = 0; descent < MOST_DESCENTS; descent++) {
      solveSides(target);
      for (int i = 0; i < speeds.length; i++) {
        target[i] -= speeds[i];
      }
      double share = searchLine(target);
      for (int i = 0; i < speeds.length; i++) {
        speeds[i] += share * target[i];
      }
      if (!changeSides(false)) {
        return;
      }
    }
  }

  /**
   * Solves the linear equations that hold if the active set stays as it is.
   */
  private void solveSides(double[] result) {
    system.copy(masses);
    System.arraycopy(momenta, 0, result, 0, momenta.length);
    for (int r = 0; r < count; r++) {
      var row = rows[r];
      double impulse = row.side == 0 ? row.stiffness * row.aim : row.side < 0 ? row.low : row.high;
      if (impulse != 0) {
        for (int i = row.start; i < row.end; i++) {
          result[coordinates[i]] += impulse * terms[i];
        }
      }
      if (row.side == 0) {
        system.addSquare(row.stiffness, coordinates, terms, row.start, row.end);
      }
    }
    system.solve(result);
  }

  /**
   * Updates the active set from the current speeds, and returns whether it changed.
   * @param viaFree whether a row must be free for one guess before it crosses from one bound to the other
   */
  private boolean changeSides(boolean gently) {
    boolean changed = false;
    for (int r = 0; r < count; r++) {
      var row = rows[r];
      row.wanted = row.stiffness * (row.aim - speedOf(row, speeds));
      int side = row.wanted < row.low ? -1 : row.wanted > row.high ? 1 : 0;
      changed |= side != row.side;
      row.side = gently && side * row.side < 0 ? 0 : side;
    }
    return changed;
  }

  /**
   * Returns the fraction of a change in the speeds that minimises the convex function. The slope is piecewise linear, with a breakpoint wherever a row reaches a bound.
   */
  private double searchLine(double[] change) {
    double curvature = Triangle.product(masses, change, change);
    double start = Triangle.product(masses, change, speeds);
    for (int i = 0; i < change.length; i++) {
      start -= change[i] * momenta[i];
    }
    for (int r = 0; r < count; r++) {
      rows[r].rate = speedOf(rows[r], change);
    }
    double near = 0;
    double nearSlope = start + rowSlope(0);
    double far = 1;
    double farSlope = start + curvature + rowSlope(1);
    if (!(nearSlope < 0 && farSlope > 0)) {
      return nearSlope < 0 ? 1 : 0;
    }
    for (int corner = 0; corner < 2 * count; corner++) {
      var row = rows[corner / 2];
      double bound = corner % 2 == 0 ? row.low : row.high;
      double share = (row.wanted - bound) / (row.stiffness * row.rate);
      if (share > near && share < far) {
        double slope = start + share * curvature + rowSlope(share);
        if (slope < 0) {
          near = share;
          nearSlope = slope;
        } else {
          far = share;
          farSlope = slope;
        }
      }
    }
    return near + (far - near) * nearSlope / (nearSlope - farSlope);
  }

  private double rowSlope(double share) {
    double slope = 0;
    for (int r = 0; r < count; r++) {
      var row = rows[r];
      slope -= row.rate * row.clamp(row.wanted - share * row.stiffness * row.rate);
    }
    return slope;
  }

  private double speedOf(Row row, double[] values) {
    double speed = 0;
    for (int i = row.start; i < row.end; i++) {
      speed += terms[i] * values[coordinates[i]];
    }
    return speed;
  }
}
