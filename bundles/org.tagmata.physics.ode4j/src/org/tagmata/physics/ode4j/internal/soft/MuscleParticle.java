package org.tagmata.physics.ode4j.internal.soft;

import org.tagmata.core.math.Vec3;

/**
 * A point mass of a soft muscle. Its numbers are fields rather than array elements, which saves the
 * bounds checks.
 */
final class MuscleParticle {
  double x;
  double y;
  double z;
  double vx;
  double vy;
  double vz;

  // The force of the particle's springs accumulates here during a substep.
  double fx;
  double fy;
  double fz;

  // These are the gradients, at this particle, of the volumes of the slices ahead of and behind its
  // station.
  double aheadX;
  double aheadY;
  double aheadZ;
  double behindX;
  double behindY;
  double behindZ;

  MuscleParticle(Vec3 position) {
    x = position.x();
    y = position.y();
    z = position.z();
  }

  Vec3 position() {
    return new Vec3(x, y, z);
  }

  Vec3 velocity() {
    return new Vec3(vx, vy, vz);
  }
}
