package org.tagmata.core.geometry;

import static org.tagmata.core.geometry.SignedDistance.boundingRadius;
import static org.tagmata.core.geometry.SignedDistance.coreHalfSize;
import static org.tagmata.core.geometry.SignedDistance.roundingRadius;

import java.util.List;
import org.tagmata.core.body.Form;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * Computes how deeply two forms penetrate each other. Two boxes use the separating-axis test. A
 * sphere or capsule uses a ternary search along its core for the point nearest to the other form.
 */
public final class PenetrationDepth {
  private static final List<Vec3> AXES = List.of(Vec3.X, Vec3.Y, Vec3.Z);

  /**
   * The iterations of the ternary search. Each keeps two thirds of a capsule's length, so these
   * leave a 17,000th of it.
   */
  private static final int SEARCH_ITERATIONS = 24;

  private PenetrationDepth() {}

  /**
   * Returns the depth of penetration in metres, which is 0 or less if the forms are clear of each
   * other.
   */
  public static double between(Form one, Pose pose, Form other, Pose otherPose) {
    double gap =
        pose.position().minus(otherPose.position()).length()
            - boundingRadius(one)
            - boundingRadius(other);
    if (gap > 0) {
      return -gap;
    } else if (!(one instanceof Form.Box)) {
      return roundFormDepth(one, otherPose.inverse().apply(pose), other);
    } else if (!(other instanceof Form.Box)) {
      return roundFormDepth(other, pose.inverse().apply(otherPose), one);
    }
    return boxDepth(one, otherPose.inverse().apply(pose), other);
  }

  /**
   * Returns the depth of a sphere or capsule in another form. The signed distance to a box is
   * convex, so it has a single minimum along the core.
   */
  private static double roundFormDepth(Form round, Pose pose, Form other) {
    var otherCore = new SignedDistance(new Form.Box(coreHalfSize(other)), Pose.IDENTITY);
    var along = pose.rotation().rotate(coreHalfSize(round));
    double low = -1;
    double high = 1;
    for (int i = 0; i < SEARCH_ITERATIONS; i++) {
      double third = (high - low) / 3;
      if (otherCore.distanceTo(pose.position().plus(along.times(low + third)))
          < otherCore.distanceTo(pose.position().plus(along.times(high - third)))) {
        high -= third;
      } else {
        low += third;
      }
    }
    return roundingRadius(round)
        + roundingRadius(other)
        - otherCore.distanceTo(pose.position().plus(along.times(low)));
  }

  /** Returns the least overlap along the 15 axes that can separate two boxes. */
  private static double boxDepth(Form box, Pose pose, Form other) {
    double least = Double.POSITIVE_INFINITY;
    for (var axis : AXES) {
      var turned = pose.rotation().rotate(axis);
      least = Math.min(least, overlapAlong(axis, box, pose, other));
      least = Math.min(least, overlapAlong(turned, box, pose, other));
      for (var second : AXES) {
        var across = turned.cross(second);
        if (across.length() > 1e-6) {
          least = Math.min(least, overlapAlong(across.unit(), box, pose, other));
        }
      }
    }
    return least;
  }

  private static double overlapAlong(Vec3 direction, Form box, Pose pose, Form other) {
    return SupportFunction.reach(box, pose.rotation(), direction)
        + other.reach(direction)
        - Math.abs(pose.position().dot(direction));
  }
}
