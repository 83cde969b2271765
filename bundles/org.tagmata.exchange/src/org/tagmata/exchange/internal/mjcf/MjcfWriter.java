package org.tagmata.exchange.internal.mjcf;

import java.util.Set;
import org.tagmata.core.body.Form;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.exchange.internal.robot.Drive;
import org.tagmata.exchange.internal.robot.Freedom;
import org.tagmata.exchange.internal.robot.Link;
import org.tagmata.exchange.internal.robot.Namer;
import org.tagmata.exchange.internal.robot.Pairing;
import org.tagmata.exchange.internal.robot.Robot;
import org.tagmata.exchange.internal.robot.Shape;
import org.tagmata.exchange.internal.robot.Turns;
import org.tagmata.exchange.internal.xml.Tag;

/**
 * Writes a {@link RobotModel} as MJCF. Each body has the frame of its part, and a control of 0 holds the rest pose.
 */
public final class MjcfWriter {
  /**
   * The error in speed at which a servo or a motor applies its whole strength, in rad/s.
   */
  private static final double SLIP = 0.5;

  private final Robot robot;
  private final Tag model = new Tag("mujoco");
  private final Set<String> warnings;

  private MjcfWriter(Robot robot, Set<String> warnings) {
    this.robot = robot;
    this.warnings = warnings;
  }

  /**
   * Returns the text of the MJCF file. Whatever the file cannot hold is added to the warnings.
   */
  public static String write(Robot robot, Set<String> warnings) {
    return new MjcfWriter(robot, warnings).write();
  }

  private String write() {
    var landscape = robot.landscape;
    var compiler = model.set("model", robot.name).add("compiler").set("angle", "radian");
    for (var link : robot.root.all()) {
      if (!link.mass.principal().isPhysical()) {
        compiler.set("balanceinertia", "true");
        warnings.add(
            "no matter has the inertia of " + link.title() + ", so MuJoCo evens its moments out");
        break;
      }
    }
    var option = model.add("option").set("timestep", 0.001).set("gravity", landscape.gravity());
    option.set("integrator", "implicitfast").set("cone", "elliptic").set("impratio", 10);
    if (landscape.drag() > 0) {
      option.set("density", 4 * landscape.drag());
      warnings.add(
          "MuJoCo's drag grows with the square of the speed, and equals the water's at 1 m/s");
    }
    var rule = Pairing.of(robot);
    if (rule.mode() == Pairing.Mode.ALL) {
      option.add("flag").set("filterparent", "disable");
    }
    boolean masked = rule.mode() == Pairing.Mode.ALL || rule.mode() == Pairing.Mode.DISTANT;
    var defaults = model.add("default");
    // Joint limits are as stiff as the time step allows. Contacts keep the default time constant,
    // because quicker ones make sliding feet hop.
    defaults.add("joint").set("solreflimit", 0.002, 1).set("solimplimit", 0.99, 0.999, 0.001);
    hard(defaults.add("geom")).set("conaffinity", masked ? 1 : 0).set("priority", 1);
    var world = model.add("worldbody");
    world.add("light").set("dir", -0.3, 0.3, -1).set("directional", "true");
    if (landscape.ground()) {
      terrain(world).set("name", "floor").set("type", "plane").set("size", 0, 0, 1);
    }
    for (var obstacle : landscape.obstacles()) {
      place(terrain(world).set("type", "box").set("size", obstacle.half()), obstacle.pose());
    }
    body(world, robot.root);
    if (!rule.pairs().isEmpty()) {
      hard(defaults.add("pair"));
      var contact = model.add("contact");
      rule.pairs().forEach(pair -> pair(contact, pair.get(0), pair.get(1)));
    }
    actuators();
    return model.document();
  }

  private static Tag hard(Tag contact) {
    return contact.set("solimp", 0.95, 0.99, 0.001);
  }

  private Tag terrain(Tag world) {
    var geom = world.add("geom").set("conaffinity", 1).set("priority", 0);
    return geom.set("friction", robot.landscape.friction());
  }

  private void body(Tag parent, Link link) {
    var body = place(parent.add("body").set("name", link.name), link.pose);
    if (link.equals(robot.root)) {
      base(body);
    }
    joints(body, link);
    var principal = link.mass.principal();
    place(body.add("inertial"), new Pose(link.mass.centre(), principal.axes()))
        .set("mass", link.mass.kg())
        .set(
            "diaginertia",
            principal.moments().x(),
            principal.moments().y(),
            principal.moments().z());
    for (int i = 0; i < link.shapes.size(); i++) {
      geom(body.add("geom").set("name", geomName(link, i)), link.shapes.get(i))
          .set("friction", Math.sqrt(link.friction * robot.landscape.friction()))
          .setColour("rgba", link.colour);
    }
    link.sites.forEach((name, point) -> body.add("site").set("name", name).set("pos", point));
    for (var child : link.children) {
      body(body, child);
    }
  }

  private void base(Tag body) {
    if (robot.base == Robot.Base.PLANAR) {
      body.add("joint").set("name", "root.x").set("type", "slide").set("axis", Vec3.X);
      body.add("joint").set("name", "root.z").set("type", "slide").set("axis", Vec3.Z);
      body.add("joint").set("name", "root.y").set("axis", Vec3.Y);
    } else {
      body.add("freejoint");
    }
  }

  private static void joints(Tag body, Link link) {
    if (link.freedoms.size() == 3
        && link.freedoms.stream()
            .allMatch(each -> each.isLoose() && each.damping == link.freedoms.get(0).damping)) {
      var first = link.freedoms.get(0);
      body.add("joint")
          .set("name", link.joint)
          .set("type", "ball")
          .set("pos", first.anchor)
          .setIfAny("damping", first.damping);
      return;
    }
    for (var freedom : link.freedoms) {
      var joint = body.add("joint").set("name", freedom.name);
      joint
          .set("type", freedom.sliding ? "slide" : "hinge")
          .set("pos", freedom.anchor)
          .set("axis", freedom.axis);
      if (freedom.limits.isFinite()) {
        range(joint, "range", freedom.limits);
      }
      joint.setIfAny("stiffness", freedom.spring).setIfAny("springref", freedom.rest);
      joint.setIfAny("damping", freedom.damping).setIfAny("armature", freedom.armature);
    }
  }

  private static Tag geom(Tag geom, Shape shape) {
    geom.set("type", shape.word());
    if (shape.form() instanceof Form.Capsule capsule) {
      var from = shape.pose().apply(Vec3.X.times(capsule.length() / 2));
      var to = shape.pose().apply(Vec3.X.times(-capsule.length() / 2));
      return geom.set("size", capsule.radius()).set("fromto", from, to);
    } else if (shape.form() instanceof Form.Box box) {
      return place(geom.set("size", box.half()), shape.pose());
    }
    return geom.set("size", shape.form().reach(Vec3.X)).set("pos", shape.pose().position());
  }

  private static void pair(Tag contact, Link one, Link other) {
    double friction = Math.sqrt(one.friction * other.friction);
    for (int i = 0; i < one.shapes.size(); i++) {
      for (int k = 0; k < other.shapes.size(); k++) {
        contact
            .add("pair")
            .set("geom1", geomName(one, i))
            .set("geom2", geomName(other, k))
            .set("friction", friction, friction);
      }
    }
  }

  private void actuators() {
    if (!robot.muscles.isEmpty()) {
      var tendons = model.add("tendon");
      for (var muscle : robot.muscles) {
        var tendon = tendons.add("spatial").set("name", muscle.name());
        tendon.add("site").set("site", muscle.from());
        tendon.add("site").set("site", muscle.to());
      }
    }
    var actuators = model.add("actuator");
    var names = new Namer();
    for (var muscle : robot.muscles) {
      // A negative force pulls, so the force is control * -(stiffness * (length - slack) + damping
      // * speed).
      actuators
          .add("general")
          .set("name", names.take(muscle.name()))
          .set("tendon", muscle.name())
          .set("gaintype", "affine")
          .set(
              "gainprm",
              muscle.stiffness() * muscle.slack(),
              -muscle.stiffness(),
              -muscle.damping())
          .set("ctrlrange", 0, 1)
          .set("forcerange", -1e9, 0);
    }
    for (var freedom : robot.freedoms()) {
      for (var drive : freedom.drives) {
        var tag =
            drive.kind() == GrownActuator.Kind.SERVO
                ? "position"
                : drive.kind() == GrownActuator.Kind.MOTOR ? "velocity" : "motor";
        drive(
            actuators.add(tag).set("name", names.take(freedom.name)).set("joint", freedom.name),
            freedom,
            drive);
      }
    }
  }

  private static void drive(Tag tag, Freedom freedom, Drive drive) {
    if (drive.kind() == GrownActuator.Kind.TORQUE) {
      tag.set("gear", drive.strength()).set("ctrlrange", -1, 1);
      return;
    }
    double damping = drive.strength() / (freedom.sliding ? SLIP / 10 : SLIP);
    if (drive.kind() == GrownActuator.Kind.SERVO) {
      tag.set("kp", drive.gain() * damping);
      range(
          tag,
          "ctrlrange",
          freedom.limits.isFinite() ? freedom.limits : new Interval(-Math.PI, Math.PI));
    } else {
      range(tag, "ctrlrange", new Interval(-Math.abs(drive.speed()), Math.abs(drive.speed())));
    }
    range(tag.set("kv", damping), "forcerange", new Interval(-drive.strength(), drive.strength()));
  }

  /**
   * Sets a range, widened slightly if it has no width, because MuJoCo rejects such a range.
   */
  private static void range(Tag tag, String name, Interval range) {
    tag.set(name, range.low(), Math.max(range.high(), range.low() + 1e-8));
  }

  private static Tag place(Tag tag, Pose pose) {
    tag.set("pos", pose.position());
    return Turns.isNone(pose.rotation()) ? tag : tag.set("quat", pose.rotation());
  }

  private static String geomName(Link link, int index) {
    return link.name + "." + (index + 1);
  }
}
