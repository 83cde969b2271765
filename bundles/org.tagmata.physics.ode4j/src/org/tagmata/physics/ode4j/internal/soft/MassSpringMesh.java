package org.tagmata.physics.ode4j.internal.soft;

import static org.tagmata.physics.SoftMuscleConstants.MAX_SUBSTEP_FACTOR;
import static org.tagmata.physics.SoftMuscleConstants.VISCOSITY;

import java.util.Arrays;
import org.tagmata.core.body.Tissue;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.MuscleMesh;

/**
 * The particles and springs of one soft muscle. Each spring is an explicit force rather than a
 * constraint, so a steady pull does not depend on the substep. It acts along its own line, so it
 * conserves linear and angular momentum.
 */
final class MassSpringMesh {
  /**
   * How many times heavier than other particles a tip is. The momentum that a tip gains is passed
   * on to its bone.
   */
  static final double TIP_MASS_FACTOR = 1e6;

  final MuscleMesh mesh;
  final Tissue tissue;
  final MuscleParticle[] particles;
  final ParticleRing[] stations;

  /** The mass of each particle between the tips, in kg. */
  final double mass;

  final double safeSubstep;

  private final ParticleSpring[] edges;

  private record ParticleSpring(
      MuscleParticle a, MuscleParticle b, double restLength, double stiffness) {}

  MassSpringMesh(MuscleMesh mesh, Pose start) {
    this.mesh = mesh;
    tissue = mesh.tissue();
    var fitted = tissue.fitted();
    particles = new MuscleParticle[tissue.particles()];
    Arrays.setAll(particles, i -> new MuscleParticle(start.apply(Vec3.of(fitted, 3 * i))));
    safeSubstep = mesh.safeSubstep();
    mass = mesh.particleMass();
    stations = new ParticleRing[tissue.slices() + 1];
    for (int i = 0; i < stations.length; i++) {
      boolean tip = i == 0 || i == tissue.slices();
      int first = tissue.centre(i);
      var ringParticles =
          Arrays.copyOfRange(particles, first, first + (tip ? 1 : tissue.sides() + 1));
      stations[i] = new ParticleRing(ringParticles, tip ? TIP_MASS_FACTOR * mass : mass);
    }
    edges =
        mesh.edges().stream()
            .map(
                e ->
                    new ParticleSpring(
                        particles[e.first()], particles[e.second()], e.restLength(), e.stiffness()))
            .toArray(ParticleSpring[]::new);
  }

  /** Returns the longest substep that is stable at a fraction of the full stiffness. */
  double longestSubstep(double stiffnessFraction) {
    return safeSubstep
        * Math.min(
            MAX_SUBSTEP_FACTOR, 1 / Math.sqrt(stiffnessFraction * mesh.stableMassFraction()));
  }

  /**
   * Accelerates the particles for a time, by gravity and by the springs at a fraction of their full
   * stiffness.
   */
  void applyForces(double stiffnessFraction, Vec3 gravity, double time) {
    double viscosity = VISCOSITY * mass / Math.max(time, safeSubstep);
    for (var edge : edges) {
      var a = edge.a;
      var b = edge.b;
      double dx = b.x - a.x;
      double dy = b.y - a.y;
      double dz = b.z - a.z;
      double square = dx * dx + dy * dy + dz * dz + Double.MIN_NORMAL;
      double rate = dx * (b.vx - a.vx) + dy * (b.vy - a.vy) + dz * (b.vz - a.vz);
      double stretch = square - edge.restLength * Math.sqrt(square);
      double force = (stiffnessFraction * edge.stiffness * stretch + viscosity * rate) / square;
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

  /** Returns the energy that the springs would hold at full stiffness, in J. */
  double strainEnergy() {
    double twice = 0;
    for (var edge : edges) {
      double stretch = edge.b.position().minus(edge.a.position()).length() - edge.restLength;
      twice += edge.stiffness * stretch * stretch;
    }
    return twice / 2;
  }

  /** Returns the kinetic and gravitational energy of the particles, in J. */
  double mechanicalEnergy(Vec3 gravity) {
    double sum = 0;
    for (int i = 1; i < particles.length - 1; i++) {
      var velocity = particles[i].velocity();
      sum += velocity.dot(velocity) / 2 - gravity.dot(particles[i].position());
    }
    return mass * sum;
  }

  /** Returns the speed of the fastest particle. */
  double maxParticleSpeed() {
    double maxSquare = 0;
    for (var p : particles) {
      double square = p.vx * p.vx + p.vy * p.vy + p.vz * p.vz;
      maxSquare = square > maxSquare ? square : maxSquare;
    }
    return Math.sqrt(maxSquare);
  }

  /**
   * Writes the position and the momentum of each particle, as three numbers each. The tips have no
   * momentum of their own.
   */
  void writeState(double[] positions, double[] momenta) {
    for (int i = 0; i < particles.length; i++) {
      var p = particles[i];
      double particleMass = i == 0 || i == particles.length - 1 ? 0 : mass;
      positions[3 * i] = p.x;
      positions[3 * i + 1] = p.y;
      positions[3 * i + 2] = p.z;
      momenta[3 * i] = particleMass * p.vx;
      momenta[3 * i + 1] = particleMass * p.vy;
      momenta[3 * i + 2] = particleMass * p.vz;
    }
  }
}
