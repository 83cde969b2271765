package org.tagmata.render.scene;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.body.Tissue;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * Makes a smooth mesh through the outer particles of a soft muscle, by cardinal splines around the
 * muscle and along it.
 */
final class SoftMuscleSurface {
  /** The approximate number of facets around the muscle, and along it. */
  private static final int FACETS = 16;

  /** The radius at a tip, as a share of the nearest ring's. The tip ends inside the tuberosity. */
  private static final double TIP_RADIUS_SHARE = 0.2;

  private final Tissue tissue;
  private final int verticesAround;
  private final int rowsAlong;
  private final int[] triangles;

  SoftMuscleSurface(Tissue tissue) {
    this.tissue = tissue;
    verticesAround = tissue.sides() * Math.max(2, FACETS / tissue.sides());
    rowsAlong = tissue.slices() * Math.max(2, FACETS / tissue.slices());
    triangles = new int[6 * verticesAround * rowsAlong];
    for (int quad = 0; quad < verticesAround * rowsAlong; quad++) {
      int next = quad - quad % verticesAround + (quad + 1) % verticesAround;
      int[] corners = {
        quad, next, next + verticesAround, quad, next + verticesAround, quad + verticesAround
      };
      System.arraycopy(corners, 0, triangles, 6 * quad, corners.length);
    }
  }

  /** Returns the mesh of the muscle as it was grown, in the frame of its first body. */
  TriangleMesh atRest() {
    var fitted = tissue.fitted();
    var points = new ArrayList<Vec3>();
    for (int at = 0; at < fitted.length; at += 3) {
      points.add(Vec3.of(fitted, at));
    }
    return meshThrough(points);
  }

  /**
   * Returns the mesh through particles that are given in the world, in the frame of a body. All
   * meshes of one muscle share their array of triangles.
   */
  TriangleMesh meshThrough(FloatBuffer particles, Pose body) {
    var toBody = body.inverse();
    var points = new ArrayList<Vec3>();
    for (int at = 0; at < particles.limit(); at += 3) {
      points.add(
          toBody.apply(new Vec3(particles.get(at), particles.get(at + 1), particles.get(at + 2))));
    }
    return meshThrough(points);
  }

  private TriangleMesh meshThrough(List<Vec3> points) {
    int slices = tissue.slices();
    var rings = new Vec3[slices + 1][];
    for (int station = 1; station < slices; station++) {
      rings[station] = ring(points, station);
    }
    rings[0] = tipRing(points, 0, 1, rings[1]);
    rings[slices] = tipRing(points, slices, slices - 1, rings[slices - 1]);
    var vertices = new ArrayList<Vec3>();
    for (int row = 0; row <= rowsAlong; row++) {
      double position = (double) row * slices / rowsAlong;
      int slice = Math.min(slices - 1, (int) position);
      for (int i = 0; i < verticesAround; i++) {
        var from = rings[slice][i];
        var to = rings[slice + 1][i];
        var before = slice == 0 ? from.times(2).minus(to) : rings[slice - 1][i];
        var after = slice + 1 == slices ? to.times(2).minus(from) : rings[slice + 2][i];
        vertices.add(spline(before, from, to, after, position - slice, 0.5));
      }
    }
    return TriangleMesh.withSmoothNormals(TriangleMesh.flatten(vertices), triangles);
  }

  private Vec3[] ring(List<Vec3> points, int station) {
    int sides = tissue.sides();
    // With tangents of this length, the spline through a regular polygon is nearly a circle.
    double slope = 2 * Math.tan(Math.PI / 2 / sides) / Math.sin(2 * Math.PI / sides);
    var ring = new Vec3[verticesAround];
    for (int i = 0; i < verticesAround; i++) {
      int side = i * sides / verticesAround;
      ring[i] =
          spline(
              points.get(tissue.corner(station, side - 1)),
              points.get(tissue.corner(station, side)),
              points.get(tissue.corner(station, side + 1)),
              points.get(tissue.corner(station, side + 2)),
              (double) i * sides / verticesAround - side,
              slope);
    }
    return ring;
  }

  private Vec3[] tipRing(List<Vec3> points, int tip, int station, Vec3[] ring) {
    var centre = points.get(tissue.centre(station));
    var narrow = new Vec3[verticesAround];
    for (int i = 0; i < verticesAround; i++) {
      narrow[i] =
          points.get(tissue.centre(tip)).plus(ring[i].minus(centre).times(TIP_RADIUS_SHARE));
    }
    return narrow;
  }

  /**
   * Returns the point at t, from 0 to 1, on a cardinal spline between the second and the third of
   * four points.
   */
  private static Vec3 spline(Vec3 before, Vec3 from, Vec3 to, Vec3 after, double t, double slope) {
    return from.plus(to.minus(from).times(t * t * (3 - 2 * t)))
        .plus(to.minus(before).times(slope * t * (1 - t) * (1 - t)))
        .minus(after.minus(from).times(slope * t * t * (1 - t)));
  }
}
