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
import org.tagmata.exchange.internal.robot.Drive;
import org.tagmata.exchange.internal.robot.Freedom;
import org.tagmata.exchange.internal.robot.Link;
import org.tagmata.exchange.internal.robot.Robot;
import org.tagmata.exchange.internal.robot.Turns;
import org.tagmata.exchange.internal.xml.Element;
import org.tagmata.exchange.internal.xml.Refusal;
import org.tagmata.exchange.internal.xml.Warnings;

/**
 * Reads a URDF model into a {@link RobotModel}. It also accepts PyBullet's additions: capsules, spherical joints and contact friction.
 */
public final class UrdfReader {
  private final Element model;
  private final Warnings warnings;
  private final Map<String, Link> links = new LinkedHashMap<>();
  private final Map<Link, Element> elements = new HashMap<>();
  private final Set<Link> hanging = new HashSet<>();
  private final Set<Link> floating = new HashSet<>();

  /**
   * The hardware interface of each joint that has a transmission, by the joint's name. It says whether position, velocity or effort is controlled.
   */
  private final Map<String, String> controls = new HashMap<>();

  private UrdfReader(Element model, Warnings warnings) {
    this.model = model;
    this.warnings = warnings;
  }

  /**
   * Reads the model's largest tree of links, and warns of all that it leaves out.
   * @param defaultName the robot's name if the model states none
   */
  public static Robot read(Element model, String unnamed, Warnings warnings) {
    var robot = new UrdfReader(model, warnings).robot(model.text("name", unnamed));
    warnings.addUnread(model, Set.of("name", "version"));
    return robot;
  }

  private Robot robot(String name) {
    refuseMacros(model);
    for (var element : model.all("link")) {
      var link = new Link(element.text("name"), element.place());
      var twin = links.put(link.name, link);
      if (twin != null) {
        throw element.refusal(
            "line %s has a link %s already".formatted(twin.place.line(), link.title()));
      }
      elements.put(link, element);
    }
    for (var transmission : model.all("transmission")) {
      transmission.settle();
      for (var joint : transmission.all("joint")) {
        controls.put(
            joint.text("name", ""),
            joint.first("hardwareInterface").map(Element::content).orElse(""));
      }
    }
    model.all("joint").forEach(this::join);
    var robot = new Robot(name, root());
    var reader = new Links(model, warnings);
    for (var link : robot.root.all()) {
      boolean wheel = isWheel(link);
      reader.fill(
          link,
          Objects.requireNonNull(elements.get(link)),
          wheel ? link.freedoms.get(0).axis : Vec3.ZERO);
      if (wheel
          && link.shapes.size() == 1
          && link.shapes.get(0).form() instanceof Form.Sphere
          && controls.isEmpty()) {
        link.freedoms
            .get(0)
            .drives
            .replaceAll(drive -> Drive.motor(drive.strength(), drive.speed()));
      }
    }
    return robot;
  }

  private static boolean isWheel(Link link) {
    return link.children.isEmpty()
        && link.freedoms.size() == 1
        && !link.freedoms.get(0).sliding
        && !link.freedoms.get(0).limits.isFinite();
  }

  private static void refuseMacros(Element element) {
    if (element.tag().startsWith("xacro:")) {
      throw element.refusal(
          "this is a macro of xacro; expand the file first, with 'xacro FILE > robot.urdf'");
    }
    for (var child : element.children()) {
      refuseMacros(child);
    }
  }

  private Link root() {
    if (links.isEmpty()) {
      throw model.refusal("this robot has no <link>");
    }
    var tops =
        links.values().stream()
            .filter(link -> !hanging.contains(link) || floating.contains(link))
            .toList();
    var reached = tops.stream().flatMap(top -> top.all().stream()).collect(Collectors.toSet());
    for (var link : links.values()) {
      if (!reached.contains(link)) {
        throw new Refusal(
            link.place,
            "the joints above %s form a loop, and a robot must be a tree".formatted(link.title()));
      }
    }
    // Of two trees of equal size, the one on a floating joint is the robot, and the other is its
    // world.
    var root =
        Collections.max(
            tops,
            Comparator.comparingInt(
                top -> 2 * top.all().size() + (floating.contains(top) ? 1 : 0)));
    for (var top : tops) {
      if (!top.equals(root)) {
        top.all().forEach(link -> Objects.requireNonNull(elements.get(link)).settle());
        warnings.add(
            top.place,
            "the link %s is not joined to %s, and is left out with all below it"
                .formatted(top.title(), root.title()));
      }
    }
    return root;
  }

  private void join(Element joint) {
    var name = joint.text("name");
    joint.text("type");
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
    var parent = link(joint.require("parent"));
    var child = link(joint.require("child"));
    if (!hanging.add(child)) {
      throw joint.refusal(
          "the link %s has a parent already, and a robot must be a tree".formatted(child.title()));
    }
    child.pose = Links.origin(joint);
    child.joint = name;
    if (type.equals("floating")) {
      floating.add(child);
    } else {
      parent.children.add(child);
    }
    if (type.equals("fixed") || type.equals("floating")) {
      joint.settle();
      return;
    }
    child.freedoms.addAll(freedoms(joint, name, type));
    for (var freedom : child.freedoms) {
      joint.first("limit").ifPresent(limit -> limit(freedom, limit, type));
      freedom.wantsDrive = controls.isEmpty() || controls.containsKey(name);
      joint
          .first("dynamics")
          .ifPresent(dynamics -> freedom.damping = dynamics.amount("damping", 0));
    }
    joint
        .first("dynamics")
        .filter(dynamics -> dynamics.number("friction", 0) != 0)
        .ifPresent(
            dynamics ->
                warnings.add(
                    dynamics.place(), "the dry friction of the joint '" + name + "' is left out"));
    joint
        .first("mimic")
        .ifPresent(
            mimic ->
                warnings.leaveOut(
                    mimic,
                    "the joint '%s' moves by itself, and does not mimic '%s'"
                        .formatted(name, mimic.text("joint", ""))));
  }

  private static List<Freedom> freedoms(Element joint, String name, String type) {
    var place = joint.place();
    if (type.equals("spherical")) {
      return Freedom.ball(name, place, Vec3.ZERO);
    }
    var axis =
        joint
            .first("axis")
            .map(each -> each.direction("xyz", each.vector("xyz", Vec3.X)))
            .orElse(Vec3.X);
    var own = new Freedom(name, place, type.equals("prismatic"), Vec3.ZERO, axis);
    if (!type.equals("planar")) {
      return List.of(own);
    }
    var across = Turns.between(Vec3.Z, axis);
    return List.of(
        new Freedom(name + "_u", place, true, Vec3.ZERO, across.rotate(Vec3.X)),
        new Freedom(name + "_v", place, true, Vec3.ZERO, across.rotate(Vec3.Y)),
        own);
  }

  private void limit(Freedom freedom, Element limit, String type) {
    var range = new Interval(limit.number("lower", 0), limit.number("upper", 0));
    if (type.equals("revolute") || type.equals("prismatic")) {
      if (!limit.has("lower") && !limit.has("upper")) {
        warnings.add(
            limit.place(), freedom.title() + " states no limits, and has none, as in PyBullet");
      } else if (range.low() <= range.high()) {
        // PyBullet reads a lower limit above the upper one as no limit.
        freedom.limits = range;
      }
    }
    double effort = Math.abs(limit.number("effort", 0));
    double velocity = Math.abs(limit.number("velocity", 0));
    double speed = velocity > 0 ? velocity : Drive.SPEED;
    var control = controls.getOrDefault(freedom.name, "");
    if (effort > 0) {
      freedom.drives.add(
          control.contains("Velocity")
              ? Drive.motor(effort, speed)
              : control.contains("Effort")
                  ? Drive.torque(effort)
                  : Drive.servo(effort, speed, Drive.GAIN));
    }
  }

  private Link link(Element end) {
    var link = links.get(end.text("link"));
    if (link == null) {
      throw end.refusal("there is no link '" + end.text("link") + "'");
    }
    return link;
  }
}
