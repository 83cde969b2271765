package org.tagmata.physics.ode4j.internal;

import static org.tagmata.core.internal.physics.SoftConstants.LONGEST_SUBSTEP;
import static org.tagmata.core.internal.physics.SoftConstants.VISCOSITY;

import java.util.Arrays;
import org.tagmata.core.body.Tissue;
import org.tagmata.core.internal.physics.MuscleMesh;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * The particles and springs of one soft muscle. Each spring is an explicit force rather than a constraint, so a steady pull does not depend on the substep. It acts along its own line, so it conserves linear and angular momentum.
 */
final class Lattice {
  /**
   * How many times heavier than other particles a tip is. The momentum that a tip gains is passed on to its bone.
   */
  static final double ANCHORED = 1e6;

  final MuscleMesh mesh;
  final Tissue tissue;
  final Particle[] particles;
  final Station[] stations;

  /**
   * The mass of each particle between the tips, in kg.
   */
  final double mass;

  final double safeSubstep;

  private final Edge[] edges;

  private record Edge(Particle a, Particle b, double rest, double stiffness) {}

  Lattice(MuscleMesh mesh, Pose start) {
    this.mesh = mesh;
    tissue = mesh.tissue();
    var fitted = tissue.fitted();
    particles = new Particle[tissue.particles()];
    Arrays.setAll(particles, i -> new Particle(start.apply(Vec3.of(fitted, 3 * i))));
    safeSubstep = mesh.safeSubstep();
    mass = mesh.particleMass();
    stations = new Station[tissue.slices() + 1];
    for (int i = 0; i < stations.length; i++) {
      boolean tip = i == 0 || i == tissue.slices();
      int first = tissue.centre(i);
      var own = Arrays.copyOfRange(particles, first, first + (tip ? 1 : tissue.sides() + 1));
      stations[i] = new Station(own, tip ? ANCHORED * mass : mass);
    }
    edges =
        mesh.edges().stream()
            .map(
                e -> new Edge(particles[e.first()], particles[e.second()], e.rest(), e.stiffness()))
            .toArray(Edge[]::new);
  }

  /**
   * Returns the longest substep that is stable at a fraction of the full stiffness.
   */
  double longestSubstep(double tone) {
    return safeSubstep * Math.min(LONGEST_SUBSTEP, 1 / Math.sqrt(tone * mesh.stableShare()));
  }

  /**
   * Accelerates the particles for a time, by gravity and by the springs at a fraction of their full stiffness.
   */
  void pull(double tone, Vec3 gravity, double time) {
    double viscosity = VISCOSITY * mass / Math.max(time, safeSubstep);
    for (var edge : edges) {
      var a = edge.a;
      var b = edge.b;
      double dx = b.x - a.x;
      double dy = b.y - a.y;
      double dz = b.z - a.z;
      double square = dx * dx + dy * dy + dz * dz + Double.MIN_NORMAL;
      double rate = dx * (b.vx - a.vx) + dy * (b.vy - a.vy) + dz * (b.vz - a.vz);
      double stretch = square - edge.rest * Math.sqrt(square);
      double force = (tone * edge.stiffness * stretch + viscosity * rate) / square;
      a.fx += force * dx;
      a.fy += force * dy;
      a.fz += force * dz;
      b.fx -= force * dx;
      b.fy -= force * dy;
      b.fz -= force * dz;
    }
    for (int i = 0; i < stations.length; i++) {
      stations[i].accelerate(time, gravity.times(i == 0 || i == stations.length - 1 ? 0 : time));
    }
  }

  /**
   * Returns the energy that the springs would hold at full stiffness, in J.
   */
  double strainEnergy() {
    double twice = 0;
    for (var edge : edges) {
      double stretch = edge.b.position().minus(edge.a.position()).length() - edge.rest;
      twice += edge.stiffness * stretch * stretch;
    }
    return twice / 2;
  }

  /**
   * Returns the kinetic and gravitational energy of the particles, in J.
   */
  double bodilyEnergy(Vec3 gravity) {
    double sum = 0;
    for (int i = 1; i < particles.length - 1; i++) {
      var velocity = particles[i].velocity();
      sum += velocity.dot(velocity) / 2 - gravity.dot(particles[i].position());
    }
    return mass * sum;
  }

  /**
   * Returns the speed of the fastest particle.
   */
  double fastest() {
    double most = 0;
    for (var p : particles) {
      double square = p.vx * p.vx + p.vy * p.vy + p.vz * p.vz;
      most = square > most ? square : most;
    }
    return Math.sqrt(most);
  }

  /**
   * Writes the position and the momentum of each particle, as three numbers each. The tips have no momentum of their own.
   */
  void report(double[] positions, double[] momenta) {
    for (int i = 0; i < particles.length; i++) {
      var p = particles[i];
      double own = i == 0 || i == particles.length - 1 ? 0 : mass;
      positions[3 * i] = p.x;
      positions[3 * i + 1] = p.y;
      positions[3 * i + 2] = p.z;
      momenta[3 * i] = own * p.vx;
      momenta[3 * i + 1] = own * p.vy;
      momenta[3 * i + 2] = own * p.vz;
    }
  }
}
