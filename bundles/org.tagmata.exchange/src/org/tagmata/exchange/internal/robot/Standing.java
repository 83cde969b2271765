package org.tagmata.exchange.internal.robot;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Form;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.exchange.internal.xml.Place;
import org.tagmata.exchange.internal.xml.Warnings;

/**
 * The second pass of an import. It removes the joints between a robot and its world, and rotates the robot so that z is up. A robot whose root moves in a plane becomes planar, in the x-z plane.
 */
public final class Standing {
  /**
   * The angle within which two axes count as parallel or perpendicular, in radians. It admits axes that were written with three or four digits.
   */
  static final double SKEW = 1.5e-3;

  private Standing() {}

  /**
   * Normalises the root. Afterwards it has no degrees of freedom, and its frame is the creature's.
   */
  public static void apply(Robot robot, Warnings warnings) {
    var root = robot.root;
    var gravity = robot.landscape.gravity();
    var upright =
        gravity.length() < 1e-9 ? Quat.IDENTITY : Turns.between(gravity.unit(), Vec3.Z.times(-1));
    root.transform(Turns.pose(upright.times(root.pose.rotation())));
    root.pose = Pose.IDENTITY;
    var own = List.copyOf(root.freedoms);
    root.freedoms.clear();
    var normal = normal(own);
    if (normal != null) {
      robot.base =
          flatten(robot, normal, own.get(0).place, warnings) ? Robot.Base.PLANAR : Robot.Base.FREE;
    } else if (own.isEmpty() && robot.base == Robot.Base.JOINTED) {
      warnings.add(
          root.place, root.title() + " is fixed to the world, but a creature moves freely");
    }
    for (var freedom : own) {
      if (normal == null && own.size() < 6) {
        warnings.add(
            freedom.place,
            freedom.title() + " holds the root, and is left out, as a creature moves freely");
      } else if (freedom.spring + freedom.damping + freedom.armature > 0
          || !freedom.drives.isEmpty()
          || freedom.limits.width() < 1000) {
        warnings.add(
            freedom.place,
            freedom.title()
                + " moves the root, so its limits, spring, damping, armature and actuator are left out");
      }
    }
  }

  /**
   * Returns the normal of the plane in which the root moves, if it has one hinge and two slides perpendicular to that hinge. Otherwise returns null.
   */
  private static @Nullable Vec3 normal(List<Freedom> freedoms) {
    var slides = freedoms.stream().filter(each -> each.sliding).map(each -> each.axis).toList();
    var hinges = freedoms.stream().filter(each -> !each.sliding).map(each -> each.axis).toList();
    if (slides.size() != 2 || hinges.size() != 1) {
      return null;
    }
    var across = slides.get(0).cross(slides.get(1));
    return across.length() > 0.1 && across.unit().cross(hinges.get(0)).length() < SKEW
        ? hinges.get(0)
        : null;
  }

  /**
   * Rotates the robot so that its plane is the x-z plane. Returns false, with a warning, if the robot cannot be planar.
   */
  private static boolean flatten(Robot robot, Vec3 given, Place place, Warnings warnings) {
    if (robot.landscape.ground() && Math.abs(given.z()) > SKEW) {
      warnings.add(
          place, "the root's plane is not upright, so the creature moves in 3D, on the ground");
      return false;
    }
    var poses = robot.poses();
    for (var entry : poses.entrySet()) {
      for (var freedom : entry.getKey().freedoms) {
        var axis = entry.getValue().rotation().rotate(freedom.axis);
        if ((freedom.sliding ? Math.abs(axis.dot(given)) : axis.cross(given).length()) > SKEW) {
          warnings.add(
              freedom.place,
              freedom.title() + " leaves the root's plane, so the creature moves in 3D");
          return false;
        }
      }
    }
    // The normal can be turned to +y or to -y. This choice keeps +x forward, or else makes +y
    // forward.
    boolean reversed = Math.abs(given.y()) > 0.5 ? given.y() < 0 : given.x() > 0.5;
    robot.root.transform(Turns.pose(Turns.between(given.times(reversed ? -1 : 1), Vec3.Y)));
    robot
        .poses()
        .forEach(
            (link, pose) -> link.shapes.replaceAll(shape -> flat(link, pose, shape, warnings)));
    return true;
  }

  /**
   * Rotates a shape as little as it takes for one of its axes to lie along y.
   */
  private static Shape flat(Link link, Pose pose, Shape shape, Warnings warnings) {
    var y = pose.apply(shape.pose()).rotation().inverse().rotate(Vec3.Y);
    var candidates =
        shape.form() instanceof Form.Box
            ? List.of(Vec3.X, Vec3.Y, Vec3.Z)
            : List.of(Vec3.X, new Vec3(0, y.y(), y.z()).unit());
    var nearest =
        Collections.max(candidates, Comparator.comparingDouble(axis -> Math.abs(axis.dot(y))));
    if (shape.form() instanceof Form.Sphere) {
      return shape;
    } else if (nearest.cross(y).length() > SKEW) {
      warnings.add(
          link.place, "a shape of " + link.title() + " is turned into the creature's plane");
    }
    var turn = Turns.between(nearest.times(Math.signum(nearest.dot(y))), y);
    return new Shape(shape.form(), shape.pose().apply(Turns.pose(turn)));
  }
}
