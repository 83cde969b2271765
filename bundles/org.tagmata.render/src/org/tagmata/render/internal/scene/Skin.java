package org.tagmata.render.internal.scene;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.body.Tissue;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * Makes a smooth mesh through the outer particles of a soft muscle, by cardinal splines around the muscle and along it.
 */
final class Skin {
  /**
   * The approximate number of facets around the muscle, and along it.
   */
  private static final int FACETS = 16;

  /**
   * The radius at a tip, as a share of the nearest ring's. The tip ends inside the tuberosity.
   */
  private static final double TENDON = 0.2;

  private final Tissue tissue;
  private final int around;
  private final int along;
  private final int[] triangles;

  Skin(Tissue tissue) {
    this.tissue = tissue;
    around = tissue.sides() * Math.max(2, FACETS / tissue.sides());
    along = tissue.slices() * Math.max(2, FACETS / tissue.slices());
    triangles = new int[6 * around * along];
    for (int quad = 0; quad < around * along; quad++) {
      int next = quad - quad % around + (quad + 1) % around;
      int[] corners = {quad, next, next + around, quad, next + around, quad + around};
      System.arraycopy(corners, 0, triangles, 6 * quad, corners.length);
    }
  }

  /**
   * Returns the mesh of the muscle as it was grown, in the frame of its first body.
   */
  Mesh atRest() {
    var fitted = tissue.fitted();
    var points = new ArrayList<Vec3>();
    for (int at = 0; at < fitted.length; at += 3) {
      points.add(Vec3.of(fitted, at));
    }
    return over(points);
  }

  /**
   * Returns the mesh through particles that are given in the world, in the frame of a body. All meshes of one muscle share their array of triangles.
   */
  Mesh over(FloatBuffer particles, Pose body) {
    var back = body.inverse();
    var points = new ArrayList<Vec3>();
    for (int at = 0; at < particles.limit(); at += 3) {
      points.add(
          back.apply(new Vec3(particles.get(at), particles.get(at + 1), particles.get(at + 2))));
    }
    return over(points);
  }

  private Mesh over(List<Vec3> points) {
    int slices = tissue.slices();
    var rings = new Vec3[slices + 1][];
    for (int station = 1; station < slices; station++) {
      rings[station] = ring(points, station);
    }
    rings[0] = tendon(points, 0, 1, rings[1]);
    rings[slices] = tendon(points, slices, slices - 1, rings[slices - 1]);
    var vertices = new ArrayList<Vec3>();
    for (int row = 0; row <= along; row++) {
      double place = (double) row * slices / along;
      int slice = Math.min(slices - 1, (int) place);
      for (int i = 0; i < around; i++) {
        var from = rings[slice][i];
        var to = rings[slice + 1][i];
        var before = slice == 0 ? from.times(2).minus(to) : rings[slice - 1][i];
        var after = slice + 1 == slices ? to.times(2).minus(from) : rings[slice + 2][i];
        vertices.add(spline(before, from, to, after, place - slice, 0.5));
      }
    }
    return Mesh.smooth(Mesh.flatten(vertices), triangles);
  }

  private Vec3[] ring(List<Vec3> points, int station) {
    int sides = tissue.sides();
    // With tangents of this length, the spline through a regular polygon is nearly a circle.
    double slope = 2 * Math.tan(Math.PI / 2 / sides) / Math.sin(2 * Math.PI / sides);
    var ring = new Vec3[around];
    for (int i = 0; i < around; i++) {
      int side = i * sides / around;
      ring[i] =
          spline(
              points.get(tissue.corner(station, side - 1)),
              points.get(tissue.corner(station, side)),
              points.get(tissue.corner(station, side + 1)),
              points.get(tissue.corner(station, side + 2)),
              (double) i * sides / around - side,
              slope);
    }
    return ring;
  }

  private Vec3[] tendon(List<Vec3> points, int tip, int station, Vec3[] ring) {
    var centre = points.get(tissue.centre(station));
    var narrow = new Vec3[around];
    for (int i = 0; i < around; i++) {
      narrow[i] = points.get(tissue.centre(tip)).plus(ring[i].minus(centre).times(TENDON));
    }
    return narrow;
  }

  /**
   * Returns the point at t, from 0 to 1, on a cardinal spline between the second and the third of four points.
   */
  private static Vec3 spline(Vec3 before, Vec3 from, Vec3 to, Vec3 after, double t, double slope) {
    return from.plus(to.minus(from).times(t * t * (3 - 2 * t)))
        .plus(to.minus(before).times(slope * t * (1 - t) * (1 - t)))
        .minus(after.minus(from).times(slope * t * t * (1 - t)));
  }
}
