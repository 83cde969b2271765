package org.tagmata.gltf;

import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * Converts between quaternions and rotation vectors. A rotation vector lies along the axis and is
 * as long as the angle in radians, so it can be added and scaled.
 */
final class RotationVectors {
  private RotationVectors() {}

  /** Returns the rotation vector of a quaternion, the short way round. */
  static Vec3 fromQuaternion(Quat rotation) {
    var axis = new Vec3(rotation.x(), rotation.y(), rotation.z());
    double sine = axis.length();
    double angle = 2 * StrictMath.atan2(sine, Math.abs(rotation.w()));
    return sine == 0 ? Vec3.ZERO : axis.times((rotation.w() < 0 ? -angle : angle) / sine);
  }

  static Quat toQuaternion(Vec3 vector) {
    double angle = vector.length();
    return angle == 0 ? Quat.IDENTITY : Quat.about(vector.times(1 / angle), angle);
  }

  /** Returns the rotation vector that leads from one orientation to another, in the outer frame. */
  static Vec3 between(Quat from, Quat to) {
    return fromQuaternion(to.times(from.inverse()));
  }
}
