package org.tagmata.core.body;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * The flesh of a soft muscle: a spindle of tetrahedra between two tuberosities. Its particles are
 * the first tip, then for each ring its centre and its corners, and then the second tip. Slices lie
 * between stations, which count from 0 at the first tip over the rings to the second tip.
 *
 * @param sides the corners of a ring
 * @param radius of the belly when it is stretched to its span
 * @param density in kg/m³
 * @param substeps the least that an engine makes for each of its steps
 * @param course each station's centre at rest, in the frame of the muscle's first body
 * @param pierced the solids that it found no way around, and does not collide with
 */
public record Tissue(
    int sides,
    double radius,
    double density,
    int substeps,
    List<Vec3> course,
    List<Integer> pierced) {
  /** Copies the lists. */
  public Tissue {
    course = List.copyOf(course);
    pierced = List.copyOf(pierced);
  }

  /** The radius of the knob of bone that holds each end of a muscle with such a belly. */
  public static double tuberosity(double radius) {
    return 0.45 * radius;
  }

  public int slices() {
    return course.size() - 1;
  }

  public int particles() {
    return 2 + (slices() - 1) * (sides + 1);
  }

  /** The particle at the centre of a station. */
  public int centre(int station) {
    return station == 0 ? 0 : 1 + (station - 1) * (sides + 1);
  }

  /** A corner of a station, counter-clockwise about the way ahead. A tip is all of its corners. */
  public int corner(int station, int side) {
    boolean tip = station == 0 || station == slices();
    return centre(station) + (tip ? 0 : 1 + Math.floorMod(side, sides));
  }

  /** The radius of a station when the muscle is stretched to its span. */
  public double width(int station) {
    double parabola = 4.0 * station * (slices() - station) / (slices() * slices());
    return radius * Math.sqrt(parabola * Math.sqrt(parabola));
  }

  /** Four particles each, in an order that gives a positive volume. */
  public List<int[]> tetrahedra() {
    var all = new ArrayList<int[]>();
    for (int near = 0; near < slices(); near++) {
      for (int side = 0; side < sides; side++) {
        int hub = centre(near);
        int first = corner(near + 1, side);
        int second = corner(near + 1, side + 1);
        if (near > 0) {
          all.add(new int[] {hub, corner(near, side), corner(near, side + 1), second});
        }
        if (near > 0 && near + 1 < slices()) {
          all.add(new int[] {hub, corner(near, side), second, first});
        }
        if (near + 1 < slices()) {
          all.add(new int[] {hub, first, second, centre(near + 1)});
        }
      }
    }
    return all;
  }

  /** The volume in m³ with the particles at these places, three numbers each. */
  public double volume(double[] positions) {
    double sum = 0;
    for (var corners : tetrahedra()) {
      var origin = Vec3.of(positions, 3 * corners[0]);
      var a = Vec3.of(positions, 3 * corners[1]).minus(origin);
      var b = Vec3.of(positions, 3 * corners[2]).minus(origin);
      sum += a.cross(b).dot(Vec3.of(positions, 3 * corners[3]).minus(origin));
    }
    return sum / 6;
  }

  /** The particles as it is built: straight along x, at a share of its span and the same volume. */
  public double[] built(double share) {
    double length = share * course.get(slices()).minus(course.get(0)).length();
    var line = new ArrayList<Vec3>();
    for (int station = 0; station <= slices(); station++) {
      line.add(Vec3.X.times(length * station / slices()));
    }
    return along(line, 1 / Math.sqrt(share));
  }

  /** The particles stretched along its course, in the frame of the muscle's first body. */
  public double[] fitted() {
    double length = 0;
    for (int slice = 0; slice < slices(); slice++) {
      length += course.get(slice + 1).minus(course.get(slice)).length();
    }
    return along(course, Math.sqrt(course.get(slices()).minus(course.get(0)).length() / length));
  }

  private double[] along(List<Vec3> line, double swelling) {
    var positions = new double[3 * particles()];
    var across = Quat.facing(line.get(slices()).minus(line.get(0))).rotate(Vec3.Y);
    for (int station = 0; station <= slices(); station++) {
      var ahead =
          line.get(Math.min(slices(), station + 1))
              .minus(line.get(Math.max(0, station - 1)))
              .unit();
      var up = ahead.cross(across).unit();
      var left = up.cross(ahead);
      put(positions, centre(station), line.get(station));
      for (int side = 0; side < sides; side++) {
        double angle = 2 * Math.PI * side / sides;
        var outward = up.times(StrictMath.cos(angle)).minus(left.times(StrictMath.sin(angle)));
        var point = line.get(station).plus(outward.times(swelling * width(station)));
        put(positions, corner(station, side), point);
      }
    }
    return positions;
  }

  private static void put(double[] positions, int particle, Vec3 point) {
    for (int axis = 0; axis < 3; axis++) {
      positions[3 * particle + axis] = point.get(axis);
    }
  }
}
