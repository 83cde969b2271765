package org.tagmata.physics.ode4j.internal;

import java.util.Arrays;
import org.tagmata.core.body.Tissue;

/**
 * Keeps the volume of each slice of a soft muscle, as the sum of its tetrahedra. A constraint for
 * each of those would leave too few freedoms to bend. Slices share particles only with their
 * neighbours, so their pressures solve a tridiagonal system exactly, whatever the load.
 */
final class Volumes {
  /** The share of an error that a substep undoes. */
  private static final double RECOVERY = 0.5;

  /** Keeps the system solvable when slices are crushed flat. */
  private static final double GIVE = 1.0001;

  private final Lattice lattice;
  private final Tissue tissue;

  /** For each slice and side, the centre and two corners of one station, and those of the next. */
  private final int[] corners;

  // For each particle, the gradients of the slices before and after its station.
  private final double[] behind;
  private final double[] ahead;

  // Volumes are kept six times over.
  private final double[] rests;
  private final double[] diagonal;
  private final double[] coupling;
  private final double[] impulses;

  Volumes(Lattice lattice, double[] built) {
    this.lattice = lattice;
    tissue = lattice.tissue;
    int slices = tissue.slices();
    corners = new int[6 * slices * tissue.sides()];
    for (int i = 0; i < corners.length / 3; i++) {
      int station = i / 2 / tissue.sides() + i % 2;
      corners[3 * i] = 3 * tissue.centre(station);
      corners[3 * i + 1] = 3 * tissue.corner(station, i / 2);
      corners[3 * i + 2] = 3 * tissue.corner(station, i / 2 + 1);
    }
    behind = new double[built.length];
    ahead = new double[built.length];
    rests = new double[slices];
    diagonal = new double[slices];
    coupling = new double[slices];
    impulses = new double[slices];
    for (int slice = 0; slice < slices; slice++) {
      rests[slice] = measure(built, slice);
    }
  }

  /** Changes the velocities so that a substep of this length keeps the volumes. */
  void keep(double time) {
    Arrays.fill(behind, 0);
    Arrays.fill(ahead, 0);
    var v = lattice.velocities;
    int last = rests.length - 1;
    for (int slice = 0; slice <= last; slice++) {
      double error = measure(lattice.positions, slice) - rests[slice];
      impulses[slice] = -RECOVERY / time * error - dot(ahead, v, slice) - dot(behind, v, slice + 1);
      double near = lightness(slice);
      double own =
          near * dot(ahead, ahead, slice) + lightness(slice + 1) * dot(behind, behind, slice + 1);
      diagonal[slice] = GIVE * own + Double.MIN_NORMAL;
      if (slice > 0) {
        coupling[slice] = near * dot(ahead, behind, slice);
        double factor = coupling[slice] / diagonal[slice - 1];
        diagonal[slice] -= factor * coupling[slice];
        impulses[slice] -= factor * impulses[slice - 1];
      }
    }
    for (int slice = last; slice >= 0; slice--) {
      double known = slice == last ? 0 : coupling[slice + 1] * impulses[slice + 1];
      impulses[slice] = (impulses[slice] - known) / diagonal[slice];
    }
    for (int station = 0; station <= last + 1; station++) {
      double before = station == 0 ? 0 : lightness(station) * impulses[station - 1];
      double after = station > last ? 0 : lightness(station) * impulses[station];
      for (int at = 3 * tissue.centre(station), end = end(station); at < end; at++) {
        v[at] += before * behind[at] + after * ahead[at];
      }
    }
  }

  private double lightness(int station) {
    return lattice.lightness[tissue.centre(station)];
  }

  private int end(int station) {
    return station == rests.length ? ahead.length : 3 * tissue.centre(station + 1);
  }

  private double dot(double[] one, double[] other, int station) {
    double sum = 0;
    for (int at = 3 * tissue.centre(station), end = end(station); at < end; at += 3) {
      sum += one[at] * other[at] + one[at + 1] * other[at + 1] + one[at + 2] * other[at + 2];
    }
    return sum;
  }

  private double measure(double[] x, int slice) {
    double sum = 0;
    for (int side = 0; side < tissue.sides(); side++) {
      sum += wedge(x, 6 * (slice * tissue.sides() + side));
    }
    return sum;
  }

  /**
   * Gives the volume of one side and adds its gradient. From the first centre, with a and b its
   * corners, c and d the next ones and e their centre, the tetrahedra are abd, adc and cde.
   */
  private double wedge(double[] x, int first) {
    int o = corners[first];
    int a = corners[first + 1];
    int b = corners[first + 2];
    int e = corners[first + 3];
    int c = corners[first + 4];
    int d = corners[first + 5];
    double ax = x[a] - x[o];
    double ay = x[a + 1] - x[o + 1];
    double az = x[a + 2] - x[o + 2];
    double bx = x[b] - x[o];
    double by = x[b + 1] - x[o + 1];
    double bz = x[b + 2] - x[o + 2];
    double cx = x[c] - x[o];
    double cy = x[c + 1] - x[o + 1];
    double cz = x[c + 2] - x[o + 2];
    double dx = x[d] - x[o];
    double dy = x[d + 1] - x[o + 1];
    double dz = x[d + 2] - x[o + 2];
    double ex = x[e] - x[o];
    double ey = x[e + 1] - x[o + 1];
    double ez = x[e + 2] - x[o + 2];
    cross(ahead, a, o, bx - cx, by - cy, bz - cz, dx, dy, dz);
    cross(ahead, b, o, dx, dy, dz, ax, ay, az);
    cross(behind, e, o, cx, cy, cz, dx, dy, dz);
    cross(behind, c, o, ax - ex, ay - ey, az - ez, dx, dy, dz);
    double gx = ay * (bz - cz) - az * (by - cy) + ey * cz - ez * cy;
    double gy = az * (bx - cx) - ax * (bz - cz) + ez * cx - ex * cz;
    double gz = ax * (by - cy) - ay * (bx - cx) + ex * cy - ey * cx;
    add(behind, d, o, gx, gy, gz);
    return dx * gx + dy * gy + dz * gz;
  }

  private void cross(
      double[] side,
      int at,
      int hub,
      double ax,
      double ay,
      double az,
      double bx,
      double by,
      double bz) {
    add(side, at, hub, ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx);
  }

  /** What a corner gains the first centre loses, since moving both changes no volume. */
  private void add(double[] side, int at, int hub, double x, double y, double z) {
    side[at] += x;
    side[at + 1] += y;
    side[at + 2] += z;
    ahead[hub] -= x;
    ahead[hub + 1] -= y;
    ahead[hub + 2] -= z;
  }
}
