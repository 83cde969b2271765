package org.tagmata.core.internal.grow;

import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * The geometry of the properties {@code facing} and {@code turned}, and of mirroring, which reverses y.
 */
public final class Placing {
  private Placing() {}

  /**
   * Returns the rotation that points x along {@code facing}, followed by {@code turned} in the rotated frame.
   */
  static Quat rotation(Arguments placing) {
    var facing = placing.get("facing", Object.class);
    var direction = facing instanceof Vec3 vector ? vector : named(facing.toString());
    var turned = placing.vector("turned");
    var rotation = Quat.facing(direction);
    return turned.length() == 0 ? rotation : rotation.times(Quat.rollPitchYaw(turned));
  }

  static Vec3 mirror(Vec3 point, boolean mirrored) {
    return mirrored ? new Vec3(point.x(), -point.y(), point.z()) : point;
  }

  /**
   * Returns the pose that places an object's mirror image as the given pose places the object, or the same pose if it is not mirrored.
   */
  static Pose mirror(Pose pose, boolean mirrored) {
    var turn = pose.rotation();
    return mirrored
        ? new Pose(
            mirror(pose.position(), true), new Quat(turn.w(), -turn.x(), turn.y(), -turn.z()))
        : pose;
  }

  /**
   * Returns the unit vector for the name of a direction, such as {@code down}.
   */
  public static Vec3 named(String direction) {
    return switch (direction) {
      case "backward" -> new Vec3(-1, 0, 0);
      case "left" -> Vec3.Y;
      case "right" -> new Vec3(0, -1, 0);
      case "up" -> Vec3.Z;
      case "down" -> new Vec3(0, 0, -1);
      default -> Vec3.X;
    };
  }
}
