package org.tagmata.physics.ode4j.internal;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import org.tagmata.core.body.GrownMuscle;
import org.tagmata.core.body.Tissue;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * The particles and edges of a soft muscle. An edge is a force and no constraint, so a steady pull
 * does not depend on the substep; and it acts along itself, so it keeps both kinds of momentum.
 */
final class Lattice {
  /** In seconds, times the number of slices: the longest substep. */
  private static final double LONGEST_SUBSTEP = 0.005;

  /** The stiffness of an edge that does not run lengthwise, as a share of a fibre's. */
  private static final double ACROSS = 0.08;

  /** A particle's least mass over a fibre's stiffness and the substep squared. 2 is unstable. */
  private static final double STABLE = 2.6;

  /** The share of its speed of stretching that an edge takes from a particle in such a substep. */
  private static final double VISCOSITY = 0.1;

  /** A tip is so many times heavier than a particle. What it gains is handed to its bone. */
  static final double ANCHORED = 1e6;

  final Tissue tissue;
  final double[] positions;
  final double[] velocities;

  /** One over each particle's mass. */
  final double[] lightness;

  /** Of each particle between the tips. */
  final double mass;

  final double longestSubstep;

  private final int[] ends;
  private final double[] rests;
  private final double[] stiffnesses;
  private final double[] impulses;
  private final double viscosity;

  Lattice(GrownMuscle muscle, Tissue tissue, double[] built, Pose start) {
    this.tissue = tissue;
    positions = tissue.fitted();
    for (int at = 0; at < positions.length; at += 3) {
      put(positions, at, start.apply(Vec3.of(positions, at)));
    }
    velocities = new double[positions.length];
    impulses = new double[positions.length];
    longestSubstep = LONGEST_SUBSTEP / tissue.slices();
    double fibre = muscle.stiffness() * tissue.slices() / (tissue.sides() + 1);
    mass =
        Math.max(
            tissue.density() * tissue.volume(built) / (tissue.particles() - 2),
            STABLE * fibre * longestSubstep * longestSubstep);
    viscosity = VISCOSITY * mass / longestSubstep;
    lightness = new double[tissue.particles()];
    Arrays.fill(lightness, 1 / mass);
    lightness[0] /= ANCHORED;
    lightness[lightness.length - 1] /= ANCHORED;

    var edges = new LinkedHashSet<List<Integer>>();
    for (int slice = 0; slice < tissue.slices(); slice++) {
      edges.add(List.of(tissue.centre(slice), tissue.centre(slice + 1)));
      for (int side = 0; side < tissue.sides(); side++) {
        edges.add(List.of(tissue.corner(slice, side), tissue.corner(slice + 1, side)));
      }
    }
    int fibres = edges.size();
    for (var corners : tissue.tetrahedra()) {
      for (int one : corners) {
        Arrays.stream(corners).filter(k -> k > one).forEach(k -> edges.add(List.of(one, k)));
      }
    }
    ends = edges.stream().flatMap(List::stream).mapToInt(particle -> 3 * particle).toArray();
    rests = new double[edges.size()];
    stiffnesses = new double[edges.size()];
    for (int i = 0; i < rests.length; i++) {
      rests[i] = Vec3.of(built, ends[2 * i + 1]).minus(Vec3.of(built, ends[2 * i])).length();
      stiffnesses[i] = i < fibres ? fibre : ACROSS * fibre;
    }
  }

  static void put(double[] values, int at, Vec3 vector) {
    values[at] = vector.x();
    values[at + 1] = vector.y();
    values[at + 2] = vector.z();
  }

  /** Lets the edges, at a share of their full stiffness, and gravity act for a time. */
  void pull(double tone, Vec3 gravity, double time) {
    var x = positions;
    var v = velocities;
    var p = impulses;
    for (int i = 0; i < rests.length; i++) {
      int a = ends[2 * i];
      int b = ends[2 * i + 1];
      double dx = x[b] - x[a];
      double dy = x[b + 1] - x[a + 1];
      double dz = x[b + 2] - x[a + 2];
      double square = dx * dx + dy * dy + dz * dz + Double.MIN_NORMAL;
      double rate = dx * (v[b] - v[a]) + dy * (v[b + 1] - v[a + 1]) + dz * (v[b + 2] - v[a + 2]);
      double stretch = square - rests[i] * Math.sqrt(square);
      double force = (tone * stiffnesses[i] * stretch + viscosity * rate) / square;
      p[a] += force * dx;
      p[a + 1] += force * dy;
      p[a + 2] += force * dz;
      p[b] -= force * dx;
      p[b + 1] -= force * dy;
      p[b + 2] -= force * dz;
    }
    for (int i = 0; i < lightness.length; i++) {
      int at = 3 * i;
      double gain = time * lightness[i];
      double fall = i == 0 || i == lightness.length - 1 ? 0 : time;
      v[at] += gain * p[at] + fall * gravity.x();
      v[at + 1] += gain * p[at + 1] + fall * gravity.y();
      v[at + 2] += gain * p[at + 2] + fall * gravity.z();
      p[at] = 0;
      p[at + 1] = 0;
      p[at + 2] = 0;
    }
  }

  void move(double time) {
    for (int i = 0; i < positions.length; i++) {
      positions[i] += time * velocities[i];
    }
  }

  /** What the edges would hold at full stiffness, in J. */
  double strainEnergy() {
    double twice = 0;
    for (int i = 0; i < rests.length; i++) {
      var edge = Vec3.of(positions, ends[2 * i + 1]).minus(Vec3.of(positions, ends[2 * i]));
      double stretch = edge.length() - rests[i];
      twice += stiffnesses[i] * stretch * stretch;
    }
    return twice / 2;
  }

  /** The energy of the particles' motion and height. */
  double bodilyEnergy(Vec3 gravity) {
    double sum = 0;
    for (int at = 3; at < positions.length - 3; at += 3) {
      var velocity = Vec3.of(velocities, at);
      sum += velocity.dot(velocity) / 2 - gravity.dot(Vec3.of(positions, at));
    }
    return mass * sum;
  }

  /** The greatest speed of a particle along any axis. */
  double fastest() {
    double most = 0;
    for (double speed : velocities) {
      most = Math.abs(speed) > most ? Math.abs(speed) : most;
    }
    return most;
  }

  /** The mean place of a station's particles. */
  Vec3 middle(int station) {
    return mean(positions, station);
  }

  Vec3 velocity(int station) {
    return mean(velocities, station);
  }

  private Vec3 mean(double[] values, int station) {
    int first = 3 * tissue.centre(station);
    int size = size(station);
    double x = 0;
    double y = 0;
    double z = 0;
    for (int at = first; at < first + 3 * size; at += 3) {
      x += values[at];
      y += values[at + 1];
      z += values[at + 2];
    }
    double share = 1.0 / size;
    return new Vec3(share * x, share * y, share * z);
  }

  /** Shares an impulse among a station's particles. */
  void shove(int station, Vec3 impulse) {
    int first = 3 * tissue.centre(station);
    double gain = lightness(station);
    for (int at = first; at < first + 3 * size(station); at += 3) {
      velocities[at] += gain * impulse.x();
      velocities[at + 1] += gain * impulse.y();
      velocities[at + 2] += gain * impulse.z();
    }
  }

  /** One over a station's mass. */
  double lightness(int station) {
    return lightness[tissue.centre(station)] / size(station);
  }

  private int size(int station) {
    return station == 0 || station == tissue.slices() ? 1 : tissue.sides() + 1;
  }
}
