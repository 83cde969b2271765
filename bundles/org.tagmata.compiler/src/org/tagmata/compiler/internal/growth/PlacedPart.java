package org.tagmata.compiler.internal.growth;

import org.tagmata.compiler.body.PartNode.Edge;
import org.tagmata.compiler.body.PartNode.Side;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.geometry.SegmentPoint;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * A part's geometry together with its pose in the frame of the creature's root.
 *
 * @param mirrored whether the segment's y is reversed before the pose applies
 * @param mount the parent's frame as this copy of the joint sees it: rotated by the joint's {@code
 *     fan}, and mirrored like this part
 * @param shift how far the joint's {@code shift} has moved this copy along the parent, in metres
 */
record PlacedPart(PartGeometry geometry, Pose pose, boolean mirrored, Pose mount, Vec3 shift) {
  static PlacedPart root(PartGeometry geometry) {
    return new PlacedPart(geometry, Pose.IDENTITY, false, Pose.IDENTITY, Vec3.ZERO);
  }

  /** Places a child part on this one, as the joint's properties describe. */
  PlacedPart attachChild(
      PartGeometry childGeometry, Edge edge, Arguments placement, boolean planar) {
    var at = placement.get("at", SegmentPoint.class);
    var step = placement.get("shift", SegmentPoint.class);
    var moved = geometry.resolve(at.plus(step, edge.copy())).minus(geometry.resolve(at));
    var fan = new Pose(Vec3.ZERO, fan(placement, step, edge, planar));
    var rotation = PartTransforms.rotation(placement);
    var anchor = geometry.resolve(at).plus(moved);
    var pivot = childGeometry.resolve(placement.get("pivot", SegmentPoint.class));
    var local = fan.apply(new Pose(anchor.minus(rotation.rotate(pivot)), rotation));

    // The copy named left is the one that ends up on the left, whichever side the script describes.
    boolean describesRight =
        local.apply(childGeometry.boundsCentre()).y() + fan.apply(anchor).y() < -1e-12;
    boolean flipped = edge.side() != Side.NONE && (edge.side() == Side.LEFT) == describesRight;
    boolean childMirrored = mirrored != flipped;
    return new PlacedPart(
        childGeometry,
        pose.apply(PartTransforms.mirror(local, childMirrored)),
        childMirrored,
        pose.apply(PartTransforms.mirror(fan, childMirrored)),
        moved);
  }

  /** Returns a point on this part, in the root's frame. */
  Vec3 pointOnSelf(SegmentPoint point) {
    return pose.apply(PartTransforms.mirror(geometry.resolve(point), mirrored));
  }

  /**
   * Returns a point on the parent in the root's frame. The point is fanned, shifted and mirrored
   * along with this copy of the joint.
   */
  Vec3 pointOnParent(PlacedPart parent, SegmentPoint point) {
    return mount.apply(PartTransforms.mirror(parent.geometry.resolve(point).plus(shift), mirrored));
  }

  /**
   * Returns the direction of a joint's axis in the root's frame. A vector, {@code x}, {@code y} and
   * {@code z} are in the parent's frame, while {@code length}, {@code width} and {@code height} are
   * in this part's.
   */
  Vec3 direction(Object axis) {
    if (axis instanceof Vec3 vector) {
      return toRootFrame(mount, vector.unit());
    }
    return switch (axis.toString()) {
      case "x" -> toRootFrame(mount, Vec3.X);
      case "y" -> toRootFrame(mount, Vec3.Y);
      case "z" -> toRootFrame(mount, Vec3.Z);
      case "length" -> toRootFrame(pose, Vec3.X);
      case "width" -> toRootFrame(pose, Vec3.Y);
      default -> toRootFrame(pose, Vec3.Z);
    };
  }

  private Vec3 toRootFrame(Pose frame, Vec3 direction) {
    return frame.rotation().rotate(PartTransforms.mirror(direction, mirrored)).unit();
  }

  /**
   * Returns the rotation of one copy of a repeated joint. With neither {@code fan} nor {@code
   * shift}, the copies are spread evenly around a circle.
   */
  private static Quat fan(Arguments placement, SegmentPoint step, Edge edge, boolean planar) {
    if (edge.copy() == 0) {
      return Quat.IDENTITY;
    }
    if (placement.has("fan")) {
      var once = Quat.rollPitchYaw(placement.vector("fan"));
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
