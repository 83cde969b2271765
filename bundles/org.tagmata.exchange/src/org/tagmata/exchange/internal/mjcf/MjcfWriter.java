package org.tagmata.exchange.internal.mjcf;

import java.util.Set;
import org.tagmata.core.body.Form;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.exchange.internal.robot.CollisionRule;
import org.tagmata.exchange.internal.robot.DegreeOfFreedom;
import org.tagmata.exchange.internal.robot.JointDrive;
import org.tagmata.exchange.internal.robot.LinkShape;
import org.tagmata.exchange.internal.robot.RobotLink;
import org.tagmata.exchange.internal.robot.RobotModel;
import org.tagmata.exchange.internal.robot.Rotations;
import org.tagmata.exchange.internal.robot.UniqueNames;
import org.tagmata.exchange.internal.xml.XmlBuilder;

/**
 * Writes a {@link RobotModel} as MJCF. Each body has the frame of its part, and a control of 0
 * holds the rest pose.
 */
public final class MjcfWriter {
  /** The error in speed at which a servo or a motor applies its whole strength, in rad/s. */
  private static final double FULL_STRENGTH_SPEED_ERROR = 0.5;

  private final RobotModel robot;
  private final XmlBuilder model = new XmlBuilder("mujoco");
  private final Set<String> warnings;

  private MjcfWriter(RobotModel robot, Set<String> warnings) {
    this.robot = robot;
    this.warnings = warnings;
  }

  /** Returns the text of the MJCF file. Whatever the file cannot hold is added to the warnings. */
  public static String write(RobotModel robot, Set<String> warnings) {
    return new MjcfWriter(robot, warnings).write();
  }

  private String write() {
    var landscape = robot.landscape;
    var compiler = model.set("model", robot.name).add("compiler").set("angle", "radian");
    for (var link : robot.root.subtree()) {
      if (!link.mass.principal().satisfiesTriangleInequality()) {
        compiler.set("balanceinertia", "true");
        warnings.add(
            "the inertia of "
                + link.quotedName()
                + " is physically impossible, so MuJoCo averages its moments");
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
    var collisionRule = CollisionRule.of(robot);
    if (collisionRule.mode() == CollisionRule.Mode.ALL) {
      option.add("flag").set("filterparent", "disable");
    }
    boolean collidesByMask =
        collisionRule.mode() == CollisionRule.Mode.ALL
            || collisionRule.mode() == CollisionRule.Mode.NON_ADJACENT;
    var defaults = model.add("default");
    // Joint limits are as stiff as the time step allows. Contacts keep the default time constant,
    // because quicker ones make sliding feet hop.
    defaults.add("joint").set("solreflimit", 0.002, 1).set("solimplimit", 0.99, 0.999, 0.001);
    stiffenContact(defaults.add("geom"))
        .set("conaffinity", collidesByMask ? 1 : 0)
        .set("priority", 1);
    var world = model.add("worldbody");
    world.add("light").set("dir", -0.3, 0.3, -1).set("directional", "true");
    if (landscape.ground()) {
      addTerrainGeom(world).set("name", "floor").set("type", "plane").set("size", 0, 0, 1);
    }
    for (var obstacle : landscape.obstacles()) {
      setPose(
          addTerrainGeom(world).set("type", "box").set("size", obstacle.half()), obstacle.pose());
    }
    addBody(world, robot.root);
    if (!collisionRule.pairs().isEmpty()) {
      stiffenContact(defaults.add("pair"));
      var contact = model.add("contact");
      collisionRule.pairs().forEach(pair -> addContactPairs(contact, pair.get(0), pair.get(1)));
    }
    addActuators();
    return model.toDocument();
  }

  private static XmlBuilder stiffenContact(XmlBuilder contact) {
    return contact.set("solimp", 0.95, 0.99, 0.001);
  }

  private XmlBuilder addTerrainGeom(XmlBuilder world) {
    var geom = world.add("geom").set("conaffinity", 1).set("priority", 0);
    return geom.set("friction", robot.landscape.friction());
  }

  private void addBody(XmlBuilder parent, RobotLink link) {
    var body = setPose(parent.add("body").set("name", link.name), link.pose);
    if (link.equals(robot.root)) {
      addRootJoints(body);
    }
    addJoints(body, link);
    var principal = link.mass.principal();
    setPose(body.add("inertial"), new Pose(link.mass.centre(), principal.axes()))
        .set("mass", link.mass.kg())
        .set(
            "diaginertia",
            principal.moments().x(),
            principal.moments().y(),
            principal.moments().z());
    for (int i = 0; i < link.shapes.size(); i++) {
      setShape(body.add("geom").set("name", geomName(link, i)), link.shapes.get(i))
          .set("friction", Math.sqrt(link.friction * robot.landscape.friction()))
          .setColour("rgba", link.colour);
    }
    link.sites.forEach((name, point) -> body.add("site").set("name", name).set("pos", point));
    for (var child : link.children) {
      addBody(body, child);
    }
  }

  private void addRootJoints(XmlBuilder body) {
    if (robot.rootMobility == RobotModel.RootMobility.PLANAR) {
      body.add("joint").set("name", "root.x").set("type", "slide").set("axis", Vec3.X);
      body.add("joint").set("name", "root.z").set("type", "slide").set("axis", Vec3.Z);
      body.add("joint").set("name", "root.y").set("axis", Vec3.Y);
    } else {
      body.add("freejoint");
    }
  }

  /**
   * Adds a link's joints: a ball joint for three unconstrained hinges, and otherwise a joint for
   * each degree of freedom.
   */
  private static void addJoints(XmlBuilder body, RobotLink link) {
    if (link.dofs.size() == 3
        && link.dofs.stream()
            .allMatch(each -> each.isUnconstrained() && each.damping == link.dofs.get(0).damping)) {
      var first = link.dofs.get(0);
      body.add("joint")
          .set("name", link.jointName)
          .set("type", "ball")
          .set("pos", first.anchor)
          .setIfNonZero("damping", first.damping);
      return;
    }
    for (var dof : link.dofs) {
      var joint = body.add("joint").set("name", dof.name);
      joint
          .set("type", dof.sliding ? "slide" : "hinge")
          .set("pos", dof.anchor)
          .set("axis", dof.axis);
      if (dof.limits.isFinite()) {
        setRange(joint, "range", dof.limits);
      }
      joint.setIfNonZero("stiffness", dof.spring).setIfNonZero("springref", dof.rest);
      joint.setIfNonZero("damping", dof.damping).setIfNonZero("armature", dof.armature);
    }
  }

  private static XmlBuilder setShape(XmlBuilder geom, LinkShape shape) {
    geom.set("type", shape.keyword());
    if (shape.form() instanceof Form.Capsule capsule) {
      var from = shape.pose().apply(Vec3.X.times(capsule.length() / 2));
      var to = shape.pose().apply(Vec3.X.times(-capsule.length() / 2));
      return geom.set("size", capsule.radius()).set("fromto", from, to);
    } else if (shape.form() instanceof Form.Box box) {
      return setPose(geom.set("size", box.half()), shape.pose());
    }
    return geom.set("size", shape.form().reach(Vec3.X)).set("pos", shape.pose().position());
  }

  private static void addContactPairs(XmlBuilder contact, RobotLink one, RobotLink other) {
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

  private void addActuators() {
    if (!robot.muscles.isEmpty()) {
      var tendons = model.add("tendon");
      for (var muscle : robot.muscles) {
        var tendon = tendons.add("spatial").set("name", muscle.name());
        tendon.add("site").set("site", muscle.from());
        tendon.add("site").set("site", muscle.to());
      }
    }
    var actuators = model.add("actuator");
    var names = new UniqueNames();
    for (var muscle : robot.muscles) {
      // A negative force pulls, so the force is control * -(stiffness * (length - slack) + damping
      // * speed).
      actuators
          .add("general")
          .set("name", names.claim(muscle.name()))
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
    for (var dof : robot.dofs()) {
      for (var drive : dof.drives) {
        var tag =
            drive.kind() == GrownActuator.Kind.SERVO
                ? "position"
                : drive.kind() == GrownActuator.Kind.MOTOR ? "velocity" : "motor";
        setDrive(
            actuators.add(tag).set("name", names.claim(dof.name)).set("joint", dof.name),
            dof,
            drive);
      }
    }
  }

  /**
   * Sets an actuator's gains and ranges. A servo or a motor becomes a strong damper whose force is
   * limited to the drive's strength.
   */
  private static void setDrive(XmlBuilder tag, DegreeOfFreedom dof, JointDrive drive) {
    if (drive.kind() == GrownActuator.Kind.TORQUE) {
      tag.set("gear", drive.strength()).set("ctrlrange", -1, 1);
      return;
    }
    double damping =
        drive.strength()
            / (dof.sliding ? FULL_STRENGTH_SPEED_ERROR / 10 : FULL_STRENGTH_SPEED_ERROR);
    if (drive.kind() == GrownActuator.Kind.SERVO) {
      tag.set("kp", drive.gain() * damping);
      setRange(
          tag, "ctrlrange", dof.limits.isFinite() ? dof.limits : new Interval(-Math.PI, Math.PI));
    } else {
      setRange(tag, "ctrlrange", new Interval(-Math.abs(drive.speed()), Math.abs(drive.speed())));
    }
    setRange(
        tag.set("kv", damping), "forcerange", new Interval(-drive.strength(), drive.strength()));
  }

  /** Sets a range, widened slightly if it has no width, because MuJoCo rejects such a range. */
  private static void setRange(XmlBuilder tag, String name, Interval range) {
    tag.set(name, range.low(), Math.max(range.high(), range.low() + 1e-8));
  }

  private static XmlBuilder setPose(XmlBuilder tag, Pose pose) {
    tag.set("pos", pose.position());
    return Rotations.isIdentity(pose.rotation()) ? tag : tag.set("quat", pose.rotation());
  }

  private static String geomName(RobotLink link, int index) {
    return link.name + "." + (index + 1);
  }
}
