package org.tagmata.gltf.internal;

import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/** Rotations as vectors, along the axis and as long as the angle, which can be added and scaled. */
final class Turns {
  private Turns() {}

  /** The vector of a rotation, the short way round. */
  static Vec3 vector(Quat rotation) {
    var axis = new Vec3(rotation.x(), rotation.y(), rotation.z());
    double sine = axis.length();
    double angle = 2 * StrictMath.atan2(sine, Math.abs(rotation.w()));
    return sine == 0 ? Vec3.ZERO : axis.times((rotation.w() < 0 ? -angle : angle) / sine);
  }

  static Quat rotation(Vec3 vector) {
    double angle = vector.length();
    return angle == 0 ? Quat.IDENTITY : Quat.about(vector.times(1 / angle), angle);
  }

  /** The turn, in the outer frame, that leads from one rotation to another. */
  static Vec3 between(Quat from, Quat to) {
    return vector(to.times(from.inverse()));
  }
}
