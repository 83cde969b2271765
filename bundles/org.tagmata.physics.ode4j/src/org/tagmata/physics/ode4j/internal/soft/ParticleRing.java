package org.tagmata.physics.ode4j.internal.soft;

import org.tagmata.core.math.Vec3;

/**
 * One station along a soft muscle: a ring of particles with its centre, or a single particle at a
 * tip. It keeps the mean position and velocity of its particles up to date.
 */
final class ParticleRing {
  /** The centre particle, followed by the corners of the ring. */
  final MuscleParticle[] particles;

  final MuscleParticle centre;

  /** The inverse of the mass of one particle. */
  final double particleInverseMass;

  /** The inverse of the mass of all the particles together. */
  final double inverseMass;

  private final double inverseCount;
  private double x;
  private double y;
  private double z;
  private double vx;
  private double vy;
  private double vz;

  ParticleRing(MuscleParticle[] particles, double particleMass) {
    this.particles = particles;
    centre = particles[0];
    inverseCount = 1.0 / particles.length;
    particleInverseMass = 1 / particleMass;
    inverseMass = inverseCount / particleMass;
    move(0);
  }

  Vec3 meanPosition() {
    return new Vec3(x, y, z);
  }

  Vec3 meanVelocity() {
    return new Vec3(vx, vy, vz);
  }

  /** Gives all particles the same velocity. */
  void setVelocity(Vec3 velocity) {
    vx = velocity.x();
    vy = velocity.y();
    vz = velocity.z();
    for (var p : particles) {
      p.vx = vx;
      p.vy = vy;
      p.vz = vz;
    }
  }

  /**
   * Applies the accumulated forces for a time and clears them, and adds the velocity that gravity
   * gives in that time.
   */
  void accelerate(double time, Vec3 gravityGain) {
    double gain = time * particleInverseMass;
    double sumX = 0;
    double sumY = 0;
    double sumZ = 0;
    for (var p : particles) {
      p.vx += gain * p.fx + gravityGain.x();
      p.vy += gain * p.fy + gravityGain.y();
      p.vz += gain * p.fz + gravityGain.z();
      p.fx = 0;
      p.fy = 0;
      p.fz = 0;
      sumX += p.vx;
      sumY += p.vy;
      sumZ += p.vz;
    }
    setMeanVelocity(sumX, sumY, sumZ);
  }

  /** Applies the pressure impulses of the slices before and after this ring. */
  void applyPressures(double before, double after) {
    double behind = particleInverseMass * before;
    double ahead = particleInverseMass * after;
    double sumX = 0;
    double sumY = 0;
    double sumZ = 0;
    for (var p : particles) {
      p.vx += behind * p.behindX + ahead * p.aheadX;
      p.vy += behind * p.behindY + ahead * p.aheadY;
      p.vz += behind * p.behindZ + ahead * p.aheadZ;
      sumX += p.vx;
      sumY += p.vy;
      sumZ += p.vz;
    }
    setMeanVelocity(sumX, sumY, sumZ);
  }

  /** Divides an impulse equally among the particles. */
  void applyImpulse(double px, double py, double pz) {
    double dx = inverseMass * px;
    double dy = inverseMass * py;
    double dz = inverseMass * pz;
    for (var p : particles) {
      p.vx += dx;
      p.vy += dy;
      p.vz += dz;
    }
    vx += dx;
    vy += dy;
    vz += dz;
  }

  /** Applies an impulse to one of the particles. */
  void applyImpulseTo(MuscleParticle p, double px, double py, double pz) {
    p.vx += particleInverseMass * px;
    p.vy += particleInverseMass * py;
    p.vz += particleInverseMass * pz;
    vx += inverseMass * px;
    vy += inverseMass * py;
    vz += inverseMass * pz;
  }

  void scaleVelocity(double factor) {
    for (var p : particles) {
      p.vx *= factor;
      p.vy *= factor;
      p.vz *= factor;
    }
    vx *= factor;
    vy *= factor;
    vz *= factor;
  }

  void move(double time) {
    double sumX = 0;
    double sumY = 0;
    double sumZ = 0;
    for (var p : particles) {
      p.x += time * p.vx;
      p.y += time * p.vy;
      p.z += time * p.vz;
      sumX += p.x;
      sumY += p.y;
      sumZ += p.z;
    }
    x = inverseCount * sumX;
    y = inverseCount * sumY;
    z = inverseCount * sumZ;
  }

  private void setMeanVelocity(double sumX, double sumY, double sumZ) {
    vx = inverseCount * sumX;
    vy = inverseCount * sumY;
    vz = inverseCount * sumZ;
  }
}
