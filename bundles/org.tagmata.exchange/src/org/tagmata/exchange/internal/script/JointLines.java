package org.tagmata.exchange.internal.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.dsl.internal.syntax.Names;
import org.tagmata.exchange.internal.robot.Drive;
import org.tagmata.exchange.internal.robot.Freedom;
import org.tagmata.exchange.internal.robot.Jointing;
import org.tagmata.exchange.internal.robot.Link;
import org.tagmata.exchange.internal.robot.Namer;
import org.tagmata.exchange.internal.robot.Robot;
import org.tagmata.exchange.internal.xml.Warnings;

/**
 * Writes the joints of a creature script with their actuators and muscles, and adds each of those to the {@link StarterScripts}.
 */
final class JointLines {
  private final Lines out;
  private final Naming names;
  private final Starter brain;
  private final Map<Link, Pose> poses;
  private final Map<String, Vec3> sites;
  private final Map<Link, List<Robot.Muscle>> muscles = new HashMap<>();

  /**
   * Creates the writer and assigns each muscle to the joint that it crosses. A muscle that does not cross exactly one joint is left out with a warning.
   */
  JointLines(Robot robot, Lines out, Naming names, Starter brain, Warnings warnings) {
    this.out = out;
    this.names = names;
    this.brain = brain;
    poses = robot.poses();
    sites = robot.sites();
    var owners = new HashMap<String, Link>();
    poses.keySet().forEach(link -> link.sites.keySet().forEach(site -> owners.put(site, link)));
    var parents = robot.parents();
    var bodies = robot.bodies();
    for (var muscle : robot.muscles) {
      var turned =
          new Robot.Muscle(
              muscle.name(),
              muscle.place(),
              muscle.to(),
              muscle.from(),
              muscle.stiffness(),
              muscle.slack(),
              muscle.damping());
      boolean placed = false;
      for (var each : List.of(muscle, turned)) {
        var from = owners.get(each.from());
        var to = owners.get(each.to());
        var child = Objects.equals(parents.get(to), from) ? to : bodies.get(to);
        if (!placed
            && child != null
            && from != null
            && Objects.equals(bodies.get(parents.get(child)), bodies.get(from))) {
          muscles.computeIfAbsent(child, key -> new ArrayList<>()).add(each);
          placed = true;
        }
      }
      if (!placed) {
        warnings.add(
            muscle.place(), "this muscle is left out, as it does not cross exactly one joint");
      }
    }
  }

  /**
   * Returns whether there is any actuator or muscle for a brain to drive.
   */
  boolean hasOutputs() {
    return !muscles.isEmpty()
        || poses.keySet().stream()
            .flatMap(link -> link.freedoms.stream())
            .anyMatch(each -> !each.drives.isEmpty());
  }

  /**
   * Writes the joint between a parent and its child link.
   */
  void write(Link parent, Link link) {
    var freedoms = link.freedoms;
    var pivot = freedoms.isEmpty() ? Vec3.ZERO : freedoms.get(0).anchor;
    out.about(freedoms.isEmpty() ? link.place : freedoms.get(0).place);
    var head = "joint %s: %s -> %s {".formatted(names.joint(link), type(link), names.segment(link));
    var place =
        "at %s%s pivot %s"
            .formatted(
                Spelling.metres(link.pose.apply(pivot)),
                Spelling.turned(link.pose.rotation()),
                Spelling.metres(pivot));
    if (freedoms.isEmpty() && !muscles.containsKey(link)) {
      out.add(head + " " + place + " }");
      return;
    }
    out.add(head);
    out.add(place);
    var outputs = new Namer();
    Stream.of("servo", "motor", "torque", "angle", "speed", "travel").forEach(outputs::take);
    for (int i = 0; i < freedoms.size(); i++) {
      outputs.take(Names.read(names.axis(freedoms.get(i))));
      if (!freedoms.get(i).drives.isEmpty()) {
        actuator(link, i);
      }
    }
    for (var muscle : muscles.getOrDefault(link, List.of())) {
      // An export puts the joint's name before a muscle's own. That prefix is removed again.
      var own =
          muscle.name().replaceFirst("^" + Pattern.quote(Names.read(names.joint(link)) + "_"), "");
      muscle(parent, link, muscle, Spelling.name(outputs.take(Spelling.plain(own, "pull"))));
    }
    out.add("}");
  }

  private static String type(Link link) {
    var word = Jointing.word(link.freedoms);
    if (link.freedoms.isEmpty()) {
      return word;
    }
    var arguments = new ArrayList<String>();
    boolean cylinder = word.equals("cylindrical");
    var turning = cylinder ? link.freedoms.subList(0, 1) : link.freedoms;
    arguments.add(
        "axis: " + each(turning, one -> Spelling.axis(link.pose.rotation().rotate(one.axis))));
    if (turning.get(0).limits.isFinite()) {
      arguments.add("limits: " + each(turning, one -> range(one, one.limits)));
    }
    if (cylinder) {
      var slide = link.freedoms.get(1);
      boolean reversed = slide.axis.dot(turning.get(0).axis) < 0;
      var limits = slide.limits;
      arguments.add(
          "travel: "
              + range(slide, reversed ? new Interval(-limits.high(), -limits.low()) : limits));
    }
    var optional = new LinkedHashMap<String, String>();
    optional.put("spring", each(link.freedoms, one -> Spelling.number(one.spring)));
    optional.put("rest", each(turning, one -> position(one, one.spring == 0 ? 0 : one.rest)));
    optional.put("damping", each(link.freedoms, one -> Spelling.number(one.damping)));
    optional.put("armature", each(link.freedoms, one -> Spelling.number(one.armature)));
    optional.values().removeAll(Set.of("0", "0deg", "0m"));
    optional.forEach((name, value) -> arguments.add(name + ": " + value));
    var line = String.join(", ", arguments);
    return word + "(" + line + ")";
  }

  /**
   * Returns one value if it is the same for all axes, and otherwise a list of values.
   */
  private static String each(List<Freedom> freedoms, Function<Freedom, String> value) {
    var values = freedoms.stream().map(value).toList();
    return Set.copyOf(values).size() == 1 ? values.get(0) : "[" + String.join(", ", values) + "]";
  }

  private static String range(Freedom freedom, Interval range) {
    return position(freedom, range.low()) + " .. " + position(freedom, range.high());
  }

  private static String position(Freedom freedom, double position) {
    return freedom.sliding ? Spelling.fixed(position) + "m" : Spelling.degrees(position);
  }

  private void actuator(Link link, int index) {
    var freedom = link.freedoms.get(index);
    var drive = freedom.drives.get(0);
    boolean several = link.freedoms.size() > 1;
    var word = drive.kind().name().toLowerCase(Locale.ROOT);
    var call =
        (drive.kind() == GrownActuator.Kind.TORQUE ? "strength: " : "torque: ")
            + Spelling.number(drive.strength());
    if (drive.kind() == GrownActuator.Kind.MOTOR || drive.speed() != Drive.SPEED) {
      call += ", speed: " + Spelling.number(drive.speed());
    }
    if (!Spelling.number(drive.gain()).equals(Spelling.number(Drive.GAIN))) {
      call += ", gain: " + Spelling.number(drive.gain());
    }
    out.add(
        several
            ? "%s: %s(%s, axis: %s)".formatted(names.axis(freedom), word, call, index + 1)
            : word + "(" + call + ")");
    var joint = names.joint(link) + ".";
    // A cylindrical joint has one angle and one travel, which take no index, but two speeds, which
    // do.
    boolean mixed = link.freedoms.stream().anyMatch(each -> each.sliding);
    brain.drive(
        joint + (several ? names.axis(freedom) : word),
        drive.kind(),
        signal ->
            joint
                + signal
                + (several && (!mixed || signal.equals("speed")) ? "[" + (index + 1) + "]" : ""),
        freedom.sliding);
  }

  private void muscle(Link parent, Link link, Robot.Muscle muscle, String name) {
    var from = Objects.requireNonNull(sites.get(muscle.from()));
    var to = Objects.requireNonNull(sites.get(muscle.to()));
    double length = to.minus(from).length();
    double slack = Math.min(0.95, muscle.slack() / length);
    double damping =
        Math.min(1, muscle.stiffness() > 0 ? muscle.damping() / muscle.stiffness() : 0);
    var call = "strength: " + Spelling.number(muscle.stiffness() * length * (1 - slack));
    call +=
        Spelling.number(slack).equals("0.5")
            ? ""
            : ", slack: " + Spelling.number(100 * slack) + "%";
    call +=
        Spelling.number(damping).equals("0.02")
            ? ""
            : ", damping: " + Spelling.number(damping) + "s";
    out.about(muscle.place())
        .add(
            "muscle %s: spring(%s) from %s to %s"
                .formatted(name, call, on(parent, from), on(link, to)));
    brain.drive(names.joint(link) + "." + name, GrownActuator.Kind.MUSCLE, signal -> signal, false);
  }

  private String on(Link link, Vec3 point) {
    return Spelling.metres(Objects.requireNonNull(poses.get(link)).inverse().apply(point));
  }
}
