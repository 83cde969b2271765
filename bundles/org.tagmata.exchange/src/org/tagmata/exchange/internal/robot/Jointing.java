package org.tagmata.exchange.internal.robot;

import java.util.List;
import org.tagmata.core.body.Form;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Pose;
import org.tagmata.exchange.internal.xml.Warnings;
import org.tagmata.model.value.Numbers;

/**
 * The last pass of an import, which turns each link's degrees of freedom into one joint that a script can state. It fits the limits, leaves at most one drive on each axis, and inserts tiny links where no single joint moves as the model's do.
 */
public final class Jointing {
  /**
   * The share of a link's mass that goes to a link inserted between two of its joints.
   */
  private static final double SHARE = 0.01;

  /**
   * The longest travel each way that a script allows a slide, in metres.
   */
  private static final double LONGEST = 100;

  /**
   * The angle at which the second axis of a spherical joint stops, short of gimbal lock, in radians.
   */
  private static final double GIMBAL = Math.toRadians(85);

  private static final double ROUNDING = 1e-4;

  private final Warnings warnings;
  private final double span;
  private final double weight;

  private Jointing(Robot robot, Warnings warnings) {
    this.warnings = warnings;
    span = robot.span();
    weight = 9.81 * robot.kg();
  }

  /**
   * Normalises all joints. Afterwards each link's degrees of freedom have a {@link #jointKeyword}, and each has at most one drive.
   */
  public static void apply(Robot robot, Warnings warnings) {
    var jointing = new Jointing(robot, warnings);
    var parents = robot.parents();
    for (var link : robot.root.all()) {
      var parent = parents.get(link);
      if (parent != null) {
        for (int i = 0; i < link.freedoms.size(); i++) {
          jointing.pose(link, i);
          jointing.drive(link.freedoms.get(i));
        }
        jointing.split(parent, link);
      }
    }
  }

  /**
   * Returns the script's keyword for the joint that has exactly these degrees of freedom, or an empty string if there is no such joint.
   */
  public static String word(List<Freedom> freedoms) {
    if (freedoms.size() < 2) {
      return freedoms.isEmpty() ? "fixed" : freedoms.get(0).sliding ? "prismatic" : "revolute";
    }
    var first = freedoms.get(0);
    var second = freedoms.get(1);
    if (freedoms.size() == 2 && !first.sliding && second.sliding) {
      boolean along = first.axis.cross(second.axis).length() < 1e-6;
      return along && second.rest == 0 ? "cylindrical" : "";
    }
    for (var one : freedoms) {
      if (one.sliding || one.anchor.minus(first.anchor).length() > 1e-6) {
        return "";
      }
      for (var other : freedoms) {
        if (!one.equals(other) && Math.abs(one.axis.dot(other.axis)) > Standing.SKEW) {
          return "";
        }
      }
    }
    // A script limits either all axes of a joint or none.
    if (freedoms.stream().map(each -> each.limits.isFinite()).distinct().count() > 1) {
      return "";
    }
    return freedoms.size() == 2 ? "universal" : "spherical";
  }

  /**
   * Makes the limits of one degree of freedom fit a script, in which they include 0 and reach at most half a turn each way. Where needed, the link is moved to a new starting position.
   */
  private void pose(Link link, int index) {
    var freedom = link.freedoms.get(index);
    double most = freedom.sliding ? LONGEST : Math.PI;
    if (!(freedom.limits.width() <= 2 * most + ROUNDING)) {
      if (freedom.sliding) {
        double way = new Interval(0.01, LONGEST).clamp(span);
        freedom.limits = new Interval(-way, way);
        warnings.add(
            freedom.place,
            "%s may slide %s m each way, as a slider needs limits"
                .formatted(freedom.title(), Numbers.format(way, 3)));
      } else if (freedom.limits.isFinite()) {
        freedom.limits = Interval.ALL;
        warnings.add(
            freedom.place,
            freedom.title() + " turns freely, as its limits are more than a turn apart");
      }
      return;
    }
    if (freedom.limits.width() < ROUNDING) {
      freedom.limits = new Interval(freedom.limits.low(), freedom.limits.low() + ROUNDING);
      warnings.add(
          freedom.place, freedom.title() + " can hardly move, as its two limits are the same");
    }
    var limits = freedom.limits;
    double start =
        new Interval(
                Math.max(limits.low(), limits.high() - most),
                Math.min(limits.high(), limits.low() + most))
            .clamp(0);
    if (Math.abs(start) > ROUNDING / 10) {
      var motion = freedom.motion(start);
      link.pose = link.pose.apply(motion);
      link.freedoms.subList(0, index).forEach(earlier -> earlier.transform(motion.inverse()));
      freedom.rest -= start;
      freedom.zero += start;
      warnings.add(
          freedom.place,
          "%s starts at %s to be within its limits, which now count from there"
              .formatted(
                  freedom.title(),
                  freedom.sliding
                      ? Numbers.format(freedom.zero, 4) + " m"
                      : Numbers.format(Math.toDegrees(freedom.zero), 4) + "deg"));
    } else {
      start = 0;
    }
    freedom.limits =
        new Interval(
            new Interval(-most, 0).clamp(limits.low() - start),
            new Interval(0, most).clamp(limits.high() - start));
  }

  private void drive(Freedom freedom) {
    if (freedom.drives.size() > 1) {
      freedom.drives.subList(1, freedom.drives.size()).clear();
      warnings.add(freedom.place, freedom.title() + " keeps only its first actuator");
    } else if (freedom.drives.isEmpty() && freedom.wantsDrive) {
      // The servo is strong enough to hold the robot's weight on a lever of an eighth of its size.
      double strength =
          Double.parseDouble(Numbers.format(freedom.sliding ? weight : weight * span / 8, 2));
      freedom.drives.add(Drive.servo(strength, freedom.sliding ? 1 : Drive.SPEED, Drive.GAIN));
      warnings.add(
          freedom.place,
          "%s would have no actuator, and gets a servo of %s %s"
              .formatted(freedom.title(), Numbers.format(strength), freedom.sliding ? "N" : "Nm"));
    }
  }

  /**
   * Inserts tiny links between a link's degrees of freedom until each group of them is one joint.
   */
  private void split(Link parent, Link link) {
    var above = parent;
    while (word(link.freedoms).isEmpty()) {
      int count = Math.min(3, link.freedoms.size() - 1);
      while (word(link.freedoms.subList(0, count)).isEmpty()) {
        count--;
      }
      var taken = link.freedoms.subList(0, count);
      var first = taken.get(0);
      var between = new Link(first.name + "_link", first.place);
      between.freedoms.addAll(taken);
      taken.clear();
      between.pose = link.pose;
      between.shapes.add(new Shape(new Form.Sphere(0.001), Pose.at(first.anchor)));
      double kg = Math.max(1e-6, SHARE * link.mass.kg());
      between.mass = link.mass.times(kg / link.mass.kg());
      link.mass = link.mass.times(Math.max(1e-6, link.mass.kg() - kg) / link.mass.kg());
      between.colour = link.colour;
      between.friction = link.friction;
      between.children.add(link);
      above.children.set(above.children.indexOf(link), between);
      link.pose = Pose.IDENTITY;
      link.joint = "";
      above = between;
      warnings.add(
          first.place,
          "no one joint moves like those of %s, so a tiny segment with 1%% of its mass goes between them"
              .formatted(link.title()));
      warnOfGimbal(between);
    }
    warnOfGimbal(link);
  }

  private void warnOfGimbal(Link link) {
    if (link.freedoms.size() == 3 && !link.freedoms.stream().allMatch(Freedom::isLoose)) {
      var second = link.freedoms.get(1);
      if (second.limits.low() < -GIMBAL - ROUNDING || second.limits.high() > GIMBAL + ROUNDING) {
        warnings.add(
            second.place,
            second.title() + " stops at 85deg, as the second axis of a spherical joint");
      }
    }
  }
}
