package org.tagmata.core.internal.grow;

import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.internal.catalog.Spot;
import org.tagmata.core.internal.grow.Node.Edge;
import org.tagmata.core.internal.grow.Node.Side;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * A part's geometry together with its pose in the frame of the creature's root.
 * @param mirrored whether the segment's y is reversed before the pose applies
 * @param mount the parent's frame as this copy of the joint sees it: rotated by the joint's {@code fan}, and mirrored like this part
 * @param shift how far the joint's {@code shift} has moved this copy along the parent, in metres
 */
record Limb(Flesh flesh, Pose pose, boolean mirrored, Pose mount, Vec3 shift) {
  static Limb root(Flesh flesh) {
    return new Limb(flesh, Pose.IDENTITY, false, Pose.IDENTITY, Vec3.ZERO);
  }

  /**
   * Places a child part on this one, as the joint's properties describe.
   */
  Limb child(Flesh child, Edge edge, Arguments placing, boolean planar) {
    var at = placing.get("at", Spot.class);
    var step = placing.get("shift", Spot.class);
    var moved = flesh.at(at.plus(step, edge.copy())).minus(flesh.at(at));
    /**
     * Returns the rotation of one copy of a repeated joint. With neither {@code fan} nor {@code shift}, the copies are spread evenly around a circle.
     */
    var fan = new Pose(Vec3.ZERO, fan(placing, step, edge, planar));
    var rotation = Placing.rotation(placing);
    var anchor = flesh.at(at).plus(moved);
    var pivot = child.at(placing.get("pivot", Spot.class));
    var local = fan.apply(new Pose(anchor.minus(rotation.rotate(pivot)), rotation));

    // The copy named left is the one that ends up on the left, whichever side the script describes.
    boolean describesRight = local.apply(child.bounds()).y() + fan.apply(anchor).y() < -1e-12;
    boolean flipped = edge.side() != Side.NONE && (edge.side() == Side.LEFT) == describesRight;
    boolean reversed = mirrored != flipped;
    return new Limb(
        child,
        pose.apply(Placing.mirror(local, reversed)),
        reversed,
        pose.apply(Placing.mirror(fan, reversed)),
        moved);
  }

  /**
   * Returns a point on this part, in the root's frame.
   */
  Vec3 own(Spot spot) {
    return pose.apply(Placing.mirror(flesh.at(spot), mirrored));
  }

  /**
   * Returns a point on the parent in the root's frame. The point is fanned, shifted and mirrored along with this copy of the joint.
   */
  Vec3 on(Limb parent, Spot spot) {
    return mount.apply(Placing.mirror(parent.flesh.at(spot).plus(shift), mirrored));
  }

  /**
   * Returns the direction of a joint's axis in the root's frame. A vector, {@code x}, {@code y} and {@code z} are in the parent's frame, while {@code length}, {@code width} and {@code height} are in this part's.
   */
  Vec3 direction(Object axis) {
    if (axis instanceof Vec3 vector) {
      return turn(mount, vector.unit());
    }
    return switch (axis.toString()) {
      case "x" -> turn(mount, Vec3.X);
      case "y" -> turn(mount, Vec3.Y);
      case "z" -> turn(mount, Vec3.Z);
      case "length" -> turn(pose, Vec3.X);
      case "width" -> turn(pose, Vec3.Y);
      default -> turn(pose, Vec3.Z);
    };
  }

  private Vec3 turn(Pose frame, Vec3 direction) {
    return frame.rotation().rotate(Placing.mirror(direction, mirrored)).unit();
  }

  private static Quat fan(Arguments placing, Spot step, Edge edge, boolean planar) {
    if (edge.copy() == 0) {
      return Quat.IDENTITY;
    }
    if (placing.has("fan")) {
      var once = Quat.rollPitchYaw(placing.vector("fan"));
      var fan = once;
      for (int i = 1; i < edge.copy(); i++) {
        fan = once.times(fan);
      }
      return fan.unit();
    }
    return step.value().length() > 0
        ? Quat.IDENTITY
        : Quat.about(planar ? Vec3.Y : Vec3.Z, 2 * Math.PI * edge.copy() / edge.joint().copies());
  }
}
