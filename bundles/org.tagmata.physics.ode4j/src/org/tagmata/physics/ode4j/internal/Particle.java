package org.tagmata.physics.ode4j.internal;

import org.tagmata.core.math.Vec3;

/** A point of a soft muscle. As fields, unlike in arrays, its numbers cost no check of bounds. */
final class Particle {
  double x;
  double y;
  double z;
  double vx;
  double vy;
  double vz;

  // The pull of its edges, while that is summed.
  double fx;
  double fy;
  double fz;

  // The gradients of the volumes of the slices after and before its station.
  double aheadX;
  double aheadY;
  double aheadZ;
  double behindX;
  double behindY;
  double behindZ;

  Particle(Vec3 position) {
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
