package org.tagmata.exchange.internal.urdf;

import java.util.Set;
import org.tagmata.core.body.Form;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.exchange.internal.robot.Drive;
import org.tagmata.exchange.internal.robot.Freedom;
import org.tagmata.exchange.internal.robot.Link;
import org.tagmata.exchange.internal.robot.Mass;
import org.tagmata.exchange.internal.robot.Namer;
import org.tagmata.exchange.internal.robot.Robot;
import org.tagmata.exchange.internal.robot.Shape;
import org.tagmata.exchange.internal.robot.Turns;
import org.tagmata.exchange.internal.xml.Tag;

/**
 * Writes a {@link RobotModel} as URDF. A joint with several axes becomes a chain of single-axis joints through tiny links.
 */
public final class UrdfWriter {
  /**
   * The share of a link's mass that each tiny link in its chain of joints gets. Simulators reject a moving link with no mass.
   */
  private static final double TINY = 1e-4;

  private final Tag model = new Tag("robot");
  private final Namer links = new Namer();
  private final Robot robot;
  private final Set<String> warnings;

  private UrdfWriter(Robot robot, Set<String> warnings) {
    this.robot = robot;
    this.warnings = warnings;
  }

  /**
   * Returns the text of the URDF file. Whatever the file cannot hold is added to the warnings.
   */
  public static String write(Robot robot, Set<String> warnings) {
    return new UrdfWriter(robot, warnings).write();
  }

  private String write() {
    model.set("name", robot.name);
    if (!robot.muscles.isEmpty()) {
      warnings.add("URDF has no muscles, so they are left out; MJCF (.xml) keeps them");
    }
    var all = robot.root.all();
    for (var link : all) {
      links.take(link.name);
      // URDF requires each link's frame to be at its joint.
      link.freedoms.stream().findFirst().ifPresent(first -> link.reframe(Pose.at(first.anchor)));
    }
    if (robot.base == Robot.Base.PLANAR) {
      var root = robot.root;
      root.freedoms.add(new Freedom("root.x", root.place, true, Vec3.ZERO, Vec3.X));
      root.freedoms.add(new Freedom("root.z", root.place, true, Vec3.ZERO, Vec3.Z));
      root.freedoms.add(new Freedom("root.y", root.place, false, Vec3.ZERO, Vec3.Y));
      model.add("link").set("name", "world");
      hang("world", root);
    }
    var parents = robot.parents();
    for (var link : all) {
      var parent = parents.get(link);
      if (parent != null) {
        hang(parent.name, link);
      }
      link(link);
    }
    for (var freedom : robot.freedoms()) {
      if (!freedom.drives.isEmpty()) {
        var transmission = model.add("transmission").set("name", freedom.name);
        transmission.add("type").text("transmission_interface/SimpleTransmission");
        transmission
            .add("joint")
            .set("name", freedom.name)
            .add("hardwareInterface")
            .text("hardware_interface/" + control(freedom.drives.get(0)) + "JointInterface");
        transmission.add("actuator").set("name", freedom.name);
      }
    }
    return model.document();
  }

  private static String control(Drive drive) {
    return switch (drive.kind()) {
      case SERVO -> "Position";
      case MOTOR -> "Velocity";
      default -> "Effort";
    };
  }

  private void hang(String parent, Link link) {
    if (link.freedoms.isEmpty()) {
      joint(link.joint, "fixed", parent, link.name, link.pose);
    }
    var above = parent;
    for (int i = 0; i < link.freedoms.size(); i++) {
      var freedom = link.freedoms.get(i);
      var below = i == link.freedoms.size() - 1 ? link.name : links.take(freedom.name + "_link");
      if (!below.equals(link.name)) {
        inertial(model.add("link").set("name", below), link.mass.times(TINY));
      }
      var type =
          freedom.sliding ? "prismatic" : freedom.limits.isFinite() ? "revolute" : "continuous";
      axis(joint(freedom.name, type, above, below, i == 0 ? link.pose : Pose.IDENTITY), freedom);
      above = below;
    }
  }

  private Tag joint(String name, String type, String parent, String child, Pose pose) {
    var joint = model.add("joint").set("name", name).set("type", type);
    joint.add("parent").set("link", parent);
    joint.add("child").set("link", child);
    origin(joint, pose);
    return joint;
  }

  private void axis(Tag joint, Freedom freedom) {
    joint.add("axis").set("xyz", freedom.axis);
    var limit = joint.add("limit");
    if (freedom.limits.isFinite()) {
      limit.set("lower", freedom.limits.low()).set("upper", freedom.limits.high());
    } else if (freedom.sliding) {
      limit.set("lower", -1e6).set("upper", 1e6);
    }
    var geared = freedom.drives.stream().filter(drive -> drive.kind() != GrownActuator.Kind.TORQUE);
    limit.set("effort", freedom.drives.stream().mapToDouble(Drive::strength).sum());
    limit.set(
        "velocity", geared.mapToDouble(drive -> Math.abs(drive.speed())).findFirst().orElse(100));
    if (freedom.damping > 0) {
      joint.add("dynamics").set("damping", freedom.damping);
    }
    if (freedom.spring > 0 || freedom.armature > 0) {
      warnings.add(
          "URDF has no joint springs or armature, so they are left out; MJCF (.xml) keeps them");
    }
  }

  private void link(Link link) {
    var tag = model.add("link").set("name", link.name);
    inertial(tag, link.mass.times(1 - TINY * Math.max(0, link.freedoms.size() - 1)));
    tag.add("contact").add("lateral_friction").set("value", link.friction);
    for (var shape : link.shapes) {
      var visual = shape(tag.add("visual"), shape);
      visual.add("material").set("name", link.name).add("color").setColour("rgba", link.colour);
      shape(tag.add("collision"), shape);
    }
  }

  private Tag shape(Tag tag, Shape shape) {
    boolean lying = shape.form() instanceof Form.Capsule;
    origin(tag, lying ? shape.pose().apply(Shape.UPRIGHT.inverse()) : shape.pose());
    var geometry = tag.add("geometry").add(shape.word());
    if (shape.form() instanceof Form.Capsule capsule) {
      geometry.set("radius", capsule.radius()).set("length", capsule.length());
      warnings.add("capsules are PyBullet's addition to URDF, which not every program reads");
    } else if (shape.form() instanceof Form.Box box) {
      geometry.set("size", box.half().times(2));
    } else {
      geometry.set("radius", shape.form().reach(Vec3.X));
    }
    return tag;
  }

  private static void inertial(Tag link, Mass mass) {
    var inertial = link.add("inertial");
    var i = mass.inertia();
    double noise = 1e-12 * (i.xx() + i.yy() + i.zz());
    origin(inertial, Pose.at(mass.centre()));
    inertial.add("mass").set("value", mass.kg());
    var tag = inertial.add("inertia").set("ixx", i.xx()).set("iyy", i.yy()).set("izz", i.zz());
    tag.set("ixy", Math.abs(i.xy()) < noise ? 0 : i.xy());
    tag.set("ixz", Math.abs(i.xz()) < noise ? 0 : i.xz());
    tag.set("iyz", Math.abs(i.yz()) < noise ? 0 : i.yz());
  }

  private static void origin(Tag tag, Pose pose) {
    tag.add("origin").set("xyz", pose.position()).set("rpy", Turns.rollPitchYaw(pose.rotation()));
  }
}
