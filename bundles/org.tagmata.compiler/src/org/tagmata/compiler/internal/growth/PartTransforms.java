package org.tagmata.compiler.internal.growth;

import org.tagmata.compiler.body.BodyWords;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * The geometry of the properties {@code facing} and {@code turned}, and of mirroring, which
 * reverses y.
 */
final class PartTransforms {
  private PartTransforms() {}

  /**
   * Returns the rotation that points x along {@code facing}, followed by {@code turned} in the
   * rotated frame.
   */
  static Quat rotation(Arguments placement) {
    var facing = placement.get("facing", Object.class);
    var direction =
        facing instanceof Vec3 vector ? vector : BodyWords.namedDirection(facing.toString());
    var turned = placement.vector("turned");
    var rotation = Quat.facing(direction);
    return turned.length() == 0 ? rotation : rotation.times(Quat.rollPitchYaw(turned));
  }

  static Vec3 mirror(Vec3 point, boolean mirrored) {
    return mirrored ? new Vec3(point.x(), -point.y(), point.z()) : point;
  }

  /**
   * Returns the pose that places an object's mirror image as the given pose places the object, or
   * the same pose if it is not mirrored.
   */
  static Pose mirror(Pose pose, boolean mirrored) {
    var rotation = pose.rotation();
    return mirrored
        ? new Pose(
            mirror(pose.position(), true),
            new Quat(rotation.w(), -rotation.x(), rotation.y(), -rotation.z()))
        : pose;
  }
}
