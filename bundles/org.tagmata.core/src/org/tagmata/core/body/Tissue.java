package org.tagmata.core.body;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * The tetrahedral mesh of a soft muscle. It is a spindle with a tip at each end, and each tip is
 * held by a knob of bone, the <em>tuberosity</em>.
 *
 * <p>Along its length the mesh has <em>stations</em>. Station 0 is the first tip, the last station
 * is the second tip, and each one between them is a ring of corners around a centre. A
 * <em>slice</em> lies between two neighbouring stations. The mesh's vertices are its
 * <em>particles</em>, numbered in this order: the first tip, then the centre and the corners of
 * each ring, and then the second tip. An array of positions holds x, y and z for each particle, in
 * metres.
 *
 * @param sides the number of corners in each ring
 * @param radius the greatest radius in metres, when the muscle is stretched straight between its
 *     two ends
 * @param density the density in kg/m³
 * @param substeps the least number of substeps that an engine must make for the muscle in each of
 *     its steps
 * @param course the centre of each station in the rest pose, in the frame of the muscle's first
 *     body
 * @param pierced the indices in {@link Anatomy#solids()} of the solids that the muscle could not be
 *     routed around, and so does not collide with
 */
public record Tissue(
    int sides,
    double radius,
    double density,
    int substeps,
    List<Vec3> course,
    List<Integer> pierced) {
  /** Creates a tissue with unmodifiable copies of the lists. */
  public Tissue {
    course = List.copyOf(course);
    pierced = List.copyOf(pierced);
  }

  /**
   * Returns the size of the knob of bone that holds each end of a muscle.
   *
   * @param radius the muscle's greatest radius, in metres
   * @return the knob's radius, in metres
   */
  public static double tuberosity(double radius) {
    return 0.45 * radius;
  }

  /** {@return the number of slices, which is also the index of the last station} */
  public int slices() {
    return course.size() - 1;
  }

  /** {@return the number of particles in the mesh} */
  public int particles() {
    return 2 + (slices() - 1) * (sides + 1);
  }

  /**
   * Finds the particle at the centre of a station.
   *
   * @param station the station, from 0 to {@link #slices()}
   * @return the particle's index
   */
  public int centre(int station) {
    return station == 0 ? 0 : 1 + (station - 1) * (sides + 1);
  }

  /**
   * Finds the particle at a corner of a station. At a tip, every corner is the tip itself.
   *
   * @param station the station, from 0 to {@link #slices()}
   * @param side the corner, counted counter-clockwise about the direction to the second tip; it
   *     wraps around at {@link #sides()}
   * @return the particle's index
   */
  public int corner(int station, int side) {
    boolean tip = station == 0 || station == slices();
    return centre(station) + (tip ? 0 : 1 + Math.floorMod(side, sides));
  }

  /**
   * Returns the radius of a station when the muscle is stretched straight between its two ends.
   *
   * @param station the station, from 0 to {@link #slices()}
   * @return the radius in metres, which is 0 at the tips
   */
  public double width(int station) {
    double parabola = 4.0 * station * (slices() - station) / (slices() * slices());
    return radius * Math.sqrt(parabola * Math.sqrt(parabola));
  }

  /**
   * Lists the tetrahedra of the mesh.
   *
   * @return a new list with the indices of four particles for each tetrahedron, in an order that
   *     gives it a positive volume
   */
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

  /**
   * Computes the volume of the mesh in a given shape.
   *
   * @param positions x, y and z of each particle
   * @return the volume in m³
   */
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

  /**
   * Lays the mesh out straight along x from the origin, at a chosen length and with its volume
   * preserved. Engines use this as the shape that the tissue would take without strain.
   *
   * @param share the length, as a share of the distance between the muscle's two ends
   * @return a new array with x, y and z of each particle
   */
  public double[] built(double share) {
    double length = share * course.get(slices()).minus(course.get(0)).length();
    var line = new ArrayList<Vec3>();
    for (int station = 0; station <= slices(); station++) {
      line.add(Vec3.X.times(length * station / slices()));
    }
    return particlesAlong(line, 1 / Math.sqrt(share));
  }

  /**
   * Lays the mesh out along its {@link #course()}, as it is when a trial starts.
   *
   * @return a new array with x, y and z of each particle, in the frame of the muscle's first body
   */
  public double[] fitted() {
    double length = 0;
    for (int slice = 0; slice < slices(); slice++) {
      length += course.get(slice + 1).minus(course.get(slice)).length();
    }
    return particlesAlong(
        course, Math.sqrt(course.get(slices()).minus(course.get(0)).length() / length));
  }

  private double[] particlesAlong(List<Vec3> line, double widthScale) {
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
        var point = line.get(station).plus(outward.times(widthScale * width(station)));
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
