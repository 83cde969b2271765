package org.tagmata.exchange.internal.urdf;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.tagmata.core.body.Form;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;
import org.tagmata.exchange.internal.robot.DegreeOfFreedom;
import org.tagmata.exchange.internal.robot.JointDrive;
import org.tagmata.exchange.internal.robot.RobotLink;
import org.tagmata.exchange.internal.robot.RobotModel;
import org.tagmata.exchange.internal.robot.Rotations;
import org.tagmata.exchange.internal.xml.ImportException;
import org.tagmata.exchange.internal.xml.ImportWarnings;
import org.tagmata.exchange.internal.xml.XmlElement;

/**
 * Reads a URDF model into a {@link RobotModel}. It also accepts PyBullet's additions: capsules,
 * spherical joints and contact friction.
 */
public final class UrdfReader {
  private final XmlElement model;
  private final ImportWarnings warnings;
  private final Map<String, RobotLink> links = new LinkedHashMap<>();
  private final Map<RobotLink, XmlElement> elements = new HashMap<>();
  private final Set<RobotLink> linksWithParent = new HashSet<>();
  private final Set<RobotLink> floatingLinks = new HashSet<>();

  /**
   * The hardware interface of each joint that has a transmission, by the joint's name. It says
   * whether position, velocity or effort is controlled.
   */
  private final Map<String, String> hardwareInterfaces = new HashMap<>();

  private UrdfReader(XmlElement model, ImportWarnings warnings) {
    this.model = model;
    this.warnings = warnings;
  }

  /**
   * Reads the model's largest tree of links, and warns of all that it leaves out.
   *
   * @param defaultName the robot's name if the model states none
   */
  public static RobotModel read(XmlElement model, String defaultName, ImportWarnings warnings) {
    var robot = new UrdfReader(model, warnings).readRobot(model.text("name", defaultName));
    warnings.addUnread(model, Set.of("name", "version"));
    return robot;
  }

  private RobotModel readRobot(String name) {
    rejectXacroMacros(model);
    for (var element : model.childrenNamed("link")) {
      var link = new RobotLink(element.text("name"), element.source());
      var duplicate = links.put(link.name, link);
      if (duplicate != null) {
        throw element.error(
            "line %s has a link %s already".formatted(duplicate.source.line(), link.quotedName()));
      }
      elements.put(link, element);
    }
    for (var transmission : model.childrenNamed("transmission")) {
      transmission.markAccountedFor();
      for (var joint : transmission.childrenNamed("joint")) {
        hardwareInterfaces.put(
            joint.text("name", ""),
            joint.firstChild("hardwareInterface").map(XmlElement::content).orElse(""));
      }
    }
    model.childrenNamed("joint").forEach(this::readJoint);
    var robot = new RobotModel(name, chooseRoot());
    var reader = new UrdfLinkReader(model, warnings);
    for (var link : robot.root.subtree()) {
      boolean wheel = isWheel(link);
      reader.readContents(
          link,
          Objects.requireNonNull(elements.get(link)),
          wheel ? link.dofs.get(0).axis : Vec3.ZERO);
      // A wheel must keep turning, so it gets a motor unless transmissions say otherwise.
      if (wheel
          && link.shapes.size() == 1
          && link.shapes.get(0).form() instanceof Form.Sphere
          && hardwareInterfaces.isEmpty()) {
        link.dofs
            .get(0)
            .drives
            .replaceAll(drive -> JointDrive.motor(drive.strength(), drive.speed()));
      }
    }
    return robot;
  }

  /**
   * Returns whether a link may be a wheel: it ends a chain and turns without limits about one axis.
   */
  private static boolean isWheel(RobotLink link) {
    return link.children.isEmpty()
        && link.dofs.size() == 1
        && !link.dofs.get(0).sliding
        && !link.dofs.get(0).limits.isFinite();
  }

  private static void rejectXacroMacros(XmlElement element) {
    if (element.tag().startsWith("xacro:")) {
      throw element.error(
          "this is a xacro macro; expand the file first, with 'xacro FILE > robot.urdf'");
    }
    for (var child : element.children()) {
      rejectXacroMacros(child);
    }
  }

  /** Returns the root of the largest tree of links, and warns of the other trees. */
  private RobotLink chooseRoot() {
    if (links.isEmpty()) {
      throw model.error("this robot has no <link>");
    }
    var tops =
        links.values().stream()
            .filter(link -> !linksWithParent.contains(link) || floatingLinks.contains(link))
            .toList();
    var reached = tops.stream().flatMap(top -> top.subtree().stream()).collect(Collectors.toSet());
    for (var link : links.values()) {
      if (!reached.contains(link)) {
        throw new ImportException(
            link.source,
            "the joints above %s form a loop, and a robot must be a tree"
                .formatted(link.quotedName()));
      }
    }
    // Of two trees of equal size, the one on a floating joint is the robot, and the other is its
    // world.
    var root =
        Collections.max(
            tops,
            Comparator.comparingInt(
                top -> 2 * top.subtree().size() + (floatingLinks.contains(top) ? 1 : 0)));
    for (var top : tops) {
      if (!top.equals(root)) {
        top.subtree()
            .forEach(link -> Objects.requireNonNull(elements.get(link)).markAccountedFor());
        warnings.add(
            top.source,
            "the link %s is not joined to %s, and is left out with all below it"
                .formatted(top.quotedName(), root.quotedName()));
      }
    }
    return root;
  }

  private void readJoint(XmlElement joint) {
    var name = joint.text("name");
    joint.requireAttribute("type");
    var type =
        joint.choice(
            "type",
            "revolute",
            "continuous",
            "prismatic",
            "fixed",
            "floating",
            "planar",
            "spherical");
    var parent = referencedLink(joint.requireChild("parent"));
    var child = referencedLink(joint.requireChild("child"));
    if (!linksWithParent.add(child)) {
      throw joint.error(
          "the link %s has a parent already, and a robot must be a tree"
              .formatted(child.quotedName()));
    }
    child.pose = UrdfLinkReader.origin(joint);
    child.jointName = name;
    if (type.equals("floating")) {
      floatingLinks.add(child);
    } else {
      parent.children.add(child);
    }
    if (type.equals("fixed") || type.equals("floating")) {
      joint.markAccountedFor();
      return;
    }
    child.dofs.addAll(readDofs(joint, name, type));
    for (var dof : child.dofs) {
      joint.firstChild("limit").ifPresent(limit -> readLimit(dof, limit, type));
      dof.needsDefaultDrive = hardwareInterfaces.isEmpty() || hardwareInterfaces.containsKey(name);
      joint
          .firstChild("dynamics")
          .ifPresent(dynamics -> dof.damping = dynamics.nonNegative("damping", 0));
    }
    joint
        .firstChild("dynamics")
        .filter(dynamics -> dynamics.number("friction", 0) != 0)
        .ifPresent(
            dynamics ->
                warnings.add(
                    dynamics.source(), "the dry friction of the joint '" + name + "' is left out"));
    joint
        .firstChild("mimic")
        .ifPresent(
            mimic ->
                warnings.addOmitted(
                    mimic,
                    "the joint '%s' moves independently, and does not mimic '%s'"
                        .formatted(name, mimic.text("joint", ""))));
  }

  private static List<DegreeOfFreedom> readDofs(XmlElement joint, String name, String type) {
    var source = joint.source();
    if (type.equals("spherical")) {
      return DegreeOfFreedom.ofBallJoint(name, source, Vec3.ZERO);
    }
    var axis =
        joint
            .firstChild("axis")
            .map(each -> each.direction("xyz", each.vector("xyz", Vec3.X)))
            .orElse(Vec3.X);
    var mainDof = new DegreeOfFreedom(name, source, type.equals("prismatic"), Vec3.ZERO, axis);
    if (!type.equals("planar")) {
      return List.of(mainDof);
    }
    var across = Rotations.between(Vec3.Z, axis);
    return List.of(
        new DegreeOfFreedom(name + "_u", source, true, Vec3.ZERO, across.rotate(Vec3.X)),
        new DegreeOfFreedom(name + "_v", source, true, Vec3.ZERO, across.rotate(Vec3.Y)),
        mainDof);
  }

  /**
   * Reads a {@code <limit>}. Its effort and velocity give the joint a drive, whose kind the joint's
   * transmission chooses.
   */
  private void readLimit(DegreeOfFreedom dof, XmlElement limit, String type) {
    var range = new Interval(limit.number("lower", 0), limit.number("upper", 0));
    if (type.equals("revolute") || type.equals("prismatic")) {
      if (!limit.has("lower") && !limit.has("upper")) {
        warnings.add(
            limit.source(),
            dof.description() + " states no limits, so it is unlimited, as in PyBullet");
      } else if (range.low() <= range.high()) {
        // PyBullet reads a lower limit above the upper one as no limit.
        dof.limits = range;
      }
    }
    double effort = Math.abs(limit.number("effort", 0));
    double velocity = Math.abs(limit.number("velocity", 0));
    double speed = velocity > 0 ? velocity : JointDrive.DEFAULT_SPEED;
    var control = hardwareInterfaces.getOrDefault(dof.name, "");
    if (effort > 0) {
      dof.drives.add(
          control.contains("Velocity")
              ? JointDrive.motor(effort, speed)
              : control.contains("Effort")
                  ? JointDrive.torque(effort)
                  : JointDrive.servo(effort, speed, JointDrive.DEFAULT_GAIN));
    }
  }

  private RobotLink referencedLink(XmlElement reference) {
    var link = links.get(reference.text("link"));
    if (link == null) {
      throw reference.error("there is no link '" + reference.text("link") + "'");
    }
    return link;
  }
}
