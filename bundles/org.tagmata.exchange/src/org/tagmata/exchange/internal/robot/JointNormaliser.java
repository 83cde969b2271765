package org.tagmata.exchange.internal.robot;

import java.util.List;
import org.tagmata.core.body.Form;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Pose;
import org.tagmata.exchange.internal.xml.ImportWarnings;
import org.tagmata.model.value.Numbers;

/**
 * The last pass of an import, which turns each link's degrees of freedom into one joint that a
 * script can state. It fits the limits, leaves at most one drive on each axis, and inserts tiny
 * links where no single joint moves as the model's do.
 */
public final class JointNormaliser {
  /** The share of a link's mass that goes to a link inserted between two of its joints. */
  private static final double INTERMEDIATE_MASS_SHARE = 0.01;

  /** The longest travel each way that a script allows a slide, in metres. */
  private static final double MAX_SLIDE = 100;

  /**
   * The angle at which the second axis of a spherical joint stops, short of gimbal lock, in
   * radians.
   */
  private static final double GIMBAL_LIMIT = Math.toRadians(85);

  private static final double TOLERANCE = 1e-4;

  private final ImportWarnings warnings;
  private final double robotSize;
  private final double robotWeight;

  private JointNormaliser(RobotModel robot, ImportWarnings warnings) {
    this.warnings = warnings;
    robotSize = robot.size();
    robotWeight = 9.81 * robot.totalMass();
  }

  /**
   * Normalises all joints. Afterwards each link's degrees of freedom have a {@link #jointKeyword},
   * and each has at most one drive.
   */
  public static void apply(RobotModel robot, ImportWarnings warnings) {
    var normaliser = new JointNormaliser(robot, warnings);
    var parents = robot.parents();
    for (var link : robot.root.subtree()) {
      var parent = parents.get(link);
      if (parent != null) {
        for (int i = 0; i < link.dofs.size(); i++) {
          normaliser.fitLimits(link, i);
          normaliser.keepOneDrive(link.dofs.get(i));
        }
        normaliser.splitCompoundJoint(parent, link);
      }
    }
  }

  /**
   * Returns the script's keyword for the joint that has exactly these degrees of freedom, or an
   * empty string if there is no such joint.
   */
  public static String jointKeyword(List<DegreeOfFreedom> dofs) {
    if (dofs.size() < 2) {
      return dofs.isEmpty() ? "fixed" : dofs.get(0).sliding ? "prismatic" : "revolute";
    }
    var first = dofs.get(0);
    var second = dofs.get(1);
    if (dofs.size() == 2 && !first.sliding && second.sliding) {
      boolean coaxial = first.axis.cross(second.axis).length() < 1e-6;
      return coaxial && second.rest == 0 ? "cylindrical" : "";
    }
    for (var one : dofs) {
      if (one.sliding || one.anchor.minus(first.anchor).length() > 1e-6) {
        return "";
      }
      for (var other : dofs) {
        if (!one.equals(other)
            && Math.abs(one.axis.dot(other.axis)) > RootNormaliser.AXIS_TOLERANCE) {
          return "";
        }
      }
    }
    // A script limits either all axes of a joint or none.
    if (dofs.stream().map(each -> each.limits.isFinite()).distinct().count() > 1) {
      return "";
    }
    return dofs.size() == 2 ? "universal" : "spherical";
  }

  /**
   * Makes the limits of one degree of freedom fit a script, in which they include 0 and reach at
   * most half a turn each way. Where needed, the link is moved to a new starting position.
   */
  private void fitLimits(RobotLink link, int index) {
    var dof = link.dofs.get(index);
    double maxReach = dof.sliding ? MAX_SLIDE : Math.PI;
    if (!(dof.limits.width() <= 2 * maxReach + TOLERANCE)) {
      if (dof.sliding) {
        double travel = new Interval(0.01, MAX_SLIDE).clamp(robotSize);
        dof.limits = new Interval(-travel, travel);
        warnings.add(
            dof.source,
            "%s may slide %s m each way, as a slider needs limits"
                .formatted(dof.description(), Numbers.format(travel, 3)));
      } else if (dof.limits.isFinite()) {
        dof.limits = Interval.ALL;
        warnings.add(
            dof.source,
            dof.description() + " turns freely, as its limits are more than a turn apart");
      }
      return;
    }
    if (dof.limits.width() < TOLERANCE) {
      dof.limits = new Interval(dof.limits.low(), dof.limits.low() + TOLERANCE);
      warnings.add(
          dof.source, dof.description() + " can hardly move, as its two limits are the same");
    }
    var limits = dof.limits;
    double start =
        new Interval(
                Math.max(limits.low(), limits.high() - maxReach),
                Math.min(limits.high(), limits.low() + maxReach))
            .clamp(0);
    if (Math.abs(start) > TOLERANCE / 10) {
      var motion = dof.displacement(start);
      link.pose = link.pose.apply(motion);
      link.dofs.subList(0, index).forEach(earlier -> earlier.transform(motion.inverse()));
      dof.rest -= start;
      dof.referencePosition += start;
      warnings.add(
          dof.source,
          "%s starts at %s to be within its limits, which now count from there"
              .formatted(
                  dof.description(),
                  dof.sliding
                      ? Numbers.format(dof.referencePosition, 4) + " m"
                      : Numbers.format(Math.toDegrees(dof.referencePosition), 4) + "deg"));
    } else {
      start = 0;
    }
    dof.limits =
        new Interval(
            new Interval(-maxReach, 0).clamp(limits.low() - start),
            new Interval(0, maxReach).clamp(limits.high() - start));
  }

  /** Drops all drives but the first, or adds a default servo where one is needed. */
  private void keepOneDrive(DegreeOfFreedom dof) {
    if (dof.drives.size() > 1) {
      dof.drives.subList(1, dof.drives.size()).clear();
      warnings.add(dof.source, dof.description() + " keeps only its first actuator");
    } else if (dof.drives.isEmpty() && dof.needsDefaultDrive) {
      // The servo is strong enough to hold the robot's weight on a lever of an eighth of its size.
      double strength =
          Double.parseDouble(
              Numbers.format(dof.sliding ? robotWeight : robotWeight * robotSize / 8, 2));
      dof.drives.add(
          JointDrive.servo(
              strength, dof.sliding ? 1 : JointDrive.DEFAULT_SPEED, JointDrive.DEFAULT_GAIN));
      warnings.add(
          dof.source,
          "%s would have no actuator, and gets a servo of %s %s"
              .formatted(dof.description(), Numbers.format(strength), dof.sliding ? "N" : "Nm"));
    }
  }

  /**
   * Inserts tiny links between a link's degrees of freedom until each group of them is one joint.
   */
  private void splitCompoundJoint(RobotLink parent, RobotLink link) {
    var above = parent;
    while (jointKeyword(link.dofs).isEmpty()) {
      int count = Math.min(3, link.dofs.size() - 1);
      while (jointKeyword(link.dofs.subList(0, count)).isEmpty()) {
        count--;
      }
      var taken = link.dofs.subList(0, count);
      var first = taken.get(0);
      var intermediate = new RobotLink(first.name + "_link", first.source);
      intermediate.dofs.addAll(taken);
      taken.clear();
      intermediate.pose = link.pose;
      intermediate.shapes.add(new LinkShape(new Form.Sphere(0.001), Pose.at(first.anchor)));
      double kg = Math.max(1e-6, INTERMEDIATE_MASS_SHARE * link.mass.kg());
      intermediate.mass = link.mass.times(kg / link.mass.kg());
      link.mass = link.mass.times(Math.max(1e-6, link.mass.kg() - kg) / link.mass.kg());
      intermediate.colour = link.colour;
      intermediate.friction = link.friction;
      intermediate.children.add(link);
      above.children.set(above.children.indexOf(link), intermediate);
      link.pose = Pose.IDENTITY;
      link.jointName = "";
      above = intermediate;
      warnings.add(
          first.source,
          "the joints of %s cannot be merged into one, so a tiny segment with 1%% of its mass is put between them"
              .formatted(link.quotedName()));
      warnOfGimbalLimit(intermediate);
    }
    warnOfGimbalLimit(link);
  }

  private void warnOfGimbalLimit(RobotLink link) {
    if (link.dofs.size() == 3 && !link.dofs.stream().allMatch(DegreeOfFreedom::isUnconstrained)) {
      var second = link.dofs.get(1);
      if (second.limits.low() < -GIMBAL_LIMIT - TOLERANCE
          || second.limits.high() > GIMBAL_LIMIT + TOLERANCE) {
        warnings.add(
            second.source,
            second.description()
                + " is limited to 85deg, because it becomes the second axis of a spherical joint");
      }
    }
  }
}
