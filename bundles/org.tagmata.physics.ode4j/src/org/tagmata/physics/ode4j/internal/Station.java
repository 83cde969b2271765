package org.tagmata.physics.ode4j.internal;

import org.tagmata.core.math.Vec3;

/**
 * One station along a soft muscle: a ring of particles with its centre, or a single particle at a tip. It keeps the mean position and velocity of its particles up to date.
 */
final class Station {
  /**
   * The centre particle, followed by the corners of the ring.
   */
  final Particle[] particles;

  final Particle centre;

  /**
   * The inverse of the mass of one particle.
   */
  final double eachLightness;

  /**
   * The inverse of the mass of all the particles together.
   */
  final double lightness;

  private final double share;
  private double x;
  private double y;
  private double z;
  private double vx;
  private double vy;
  private double vz;

  Station(Particle[] particles, double eachMass) {
    this.particles = particles;
    centre = particles[0];
    share = 1.0 / particles.length;
    eachLightness = 1 / eachMass;
    lightness = share / eachMass;
    move(0);
  }

  Vec3 middle() {
    return new Vec3(x, y, z);
  }

  Vec3 velocity() {
    return new Vec3(vx, vy, vz);
  }

  /**
   * Gives all particles the same velocity.
   */
  void set(Vec3 velocity) {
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
   * Applies the accumulated forces for a time and clears them, and adds the velocity that gravity gives in that time.
   */
  void accelerate(double time, Vec3 fall) {
    double gain = time * eachLightness;
    double sumX = 0;
    double sumY = 0;
    double sumZ = 0;
    for (var p : particles) {
      p.vx += gain * p.fx + fall.x();
      p.vy += gain * p.fy + fall.y();
      p.vz += gain * p.fz + fall.z();
      p.fx = 0;
      p.fy = 0;
      p.fz = 0;
      sumX += p.vx;
      sumY += p.vy;
      sumZ += p.vz;
    }
    noteVelocities(sumX, sumY, sumZ);
  }

  /**
   * Applies the pressure impulses of the slices before and after this ring.
   */
  void press(double before, double after) {
    double behind = eachLightness * before;
    double ahead = eachLightness * after;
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
    noteVelocities(sumX, sumY, sumZ);
  }

  /**
   * Divides an impulse equally among the particles.
   */
  void shove(double px, double py, double pz) {
    double dx = lightness * px;
    double dy = lightness * py;
    double dz = lightness * pz;
    for (var p : particles) {
      p.vx += dx;
      p.vy += dy;
      p.vz += dz;
    }
    vx += dx;
    vy += dy;
    vz += dz;
  }

  /**
   * Applies an impulse to one of the particles.
   */
  void poke(Particle p, double px, double py, double pz) {
    p.vx += eachLightness * px;
    p.vy += eachLightness * py;
    p.vz += eachLightness * pz;
    vx += lightness * px;
    vy += lightness * py;
    vz += lightness * pz;
  }

  void slow(double factor) {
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
    x = share * sumX;
    y = share * sumY;
    z = share * sumZ;
  }

  private void noteVelocities(double sumX, double sumY, double sumZ) {
    vx = share * sumX;
    vy = share * sumY;
    vz = share * sumZ;
  }
}
