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
import org.tagmata.dsl.syntax.Identifiers;
import org.tagmata.exchange.internal.robot.DegreeOfFreedom;
import org.tagmata.exchange.internal.robot.JointDrive;
import org.tagmata.exchange.internal.robot.JointNormaliser;
import org.tagmata.exchange.internal.robot.RobotLink;
import org.tagmata.exchange.internal.robot.RobotModel;
import org.tagmata.exchange.internal.robot.UniqueNames;
import org.tagmata.exchange.internal.xml.ImportWarnings;

/**
 * Writes the joints of a creature script with their actuators and muscles, and adds each of those
 * to the {@link StarterScripts}.
 */
final class JointScriptWriter {
  private final MappedScript out;
  private final ScriptNames names;
  private final StarterScripts brain;
  private final Map<RobotLink, Pose> poses;
  private final Map<String, Vec3> sites;
  private final Map<RobotLink, List<RobotModel.SiteMuscle>> muscles = new HashMap<>();

  /**
   * Creates the writer and assigns each muscle to the joint that it crosses. A muscle that does not
   * cross exactly one joint is left out with a warning.
   */
  JointScriptWriter(
      RobotModel robot,
      MappedScript out,
      ScriptNames names,
      StarterScripts brain,
      ImportWarnings warnings) {
    this.out = out;
    this.names = names;
    this.brain = brain;
    poses = robot.poses();
    sites = robot.sites();
    var linksBySite = new HashMap<String, RobotLink>();
    poses
        .keySet()
        .forEach(link -> link.sites.keySet().forEach(site -> linksBySite.put(site, link)));
    var parents = robot.parents();
    var bodies = robot.rigidBodyRoots();
    for (var muscle : robot.muscles) {
      var reversed =
          new RobotModel.SiteMuscle(
              muscle.name(),
              muscle.source(),
              muscle.to(),
              muscle.from(),
              muscle.stiffness(),
              muscle.slack(),
              muscle.damping());
      boolean placed = false;
      for (var each : List.of(muscle, reversed)) {
        var from = linksBySite.get(each.from());
        var to = linksBySite.get(each.to());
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
            muscle.source(), "this muscle is left out, as it does not cross exactly one joint");
      }
    }
  }

  /** Returns whether there is any actuator or muscle for a brain to drive. */
  boolean hasOutputs() {
    return !muscles.isEmpty()
        || poses.keySet().stream()
            .flatMap(link -> link.dofs.stream())
            .anyMatch(each -> !each.drives.isEmpty());
  }

  /** Writes the joint between a parent and its child link. */
  void write(RobotLink parent, RobotLink link) {
    var dofs = link.dofs;
    var pivot = dofs.isEmpty() ? Vec3.ZERO : dofs.get(0).anchor;
    out.attributeTo(dofs.isEmpty() ? link.source : dofs.get(0).source);
    var header =
        "joint %s: %s -> %s {".formatted(names.joint(link), jointCall(link), names.segment(link));
    var placement =
        "at %s%s pivot %s"
            .formatted(
                ScriptLiterals.pointInMetres(link.pose.apply(pivot)),
                ScriptLiterals.turnedClause(link.pose.rotation()),
                ScriptLiterals.pointInMetres(pivot));
    if (dofs.isEmpty() && !muscles.containsKey(link)) {
      out.add(header + " " + placement + " }");
      return;
    }
    out.add(header);
    out.add(placement);
    var outputs = new UniqueNames();
    Stream.of("servo", "motor", "torque", "angle", "speed", "travel").forEach(outputs::claim);
    for (int i = 0; i < dofs.size(); i++) {
      outputs.claim(Identifiers.unquote(names.axis(dofs.get(i))));
      if (!dofs.get(i).drives.isEmpty()) {
        writeActuator(link, i);
      }
    }
    for (var muscle : muscles.getOrDefault(link, List.of())) {
      // An export puts the joint's name before a muscle's own. That prefix is removed again.
      var muscleName =
          muscle
              .name()
              .replaceFirst("^" + Pattern.quote(Identifiers.unquote(names.joint(link)) + "_"), "");
      writeMuscle(
          parent,
          link,
          muscle,
          ScriptLiterals.quoteIfNeeded(outputs.claim(ScriptLiterals.sanitise(muscleName, "pull"))));
    }
    out.add("}");
  }

  /**
   * Returns a joint's kind with its arguments, such as {@code revolute(axis: y)}. Arguments of 0
   * are left out.
   */
  private static String jointCall(RobotLink link) {
    var keyword = JointNormaliser.jointKeyword(link.dofs);
    if (link.dofs.isEmpty()) {
      return keyword;
    }
    var arguments = new ArrayList<String>();
    boolean cylindrical = keyword.equals("cylindrical");
    var rotaryDofs = cylindrical ? link.dofs.subList(0, 1) : link.dofs;
    arguments.add(
        "axis: "
            + perAxis(
                rotaryDofs, one -> ScriptLiterals.axis(link.pose.rotation().rotate(one.axis))));
    if (rotaryDofs.get(0).limits.isFinite()) {
      arguments.add("limits: " + perAxis(rotaryDofs, one -> formatRange(one, one.limits)));
    }
    if (cylindrical) {
      var slide = link.dofs.get(1);
      boolean reversed = slide.axis.dot(rotaryDofs.get(0).axis) < 0;
      var limits = slide.limits;
      arguments.add(
          "travel: "
              + formatRange(
                  slide, reversed ? new Interval(-limits.high(), -limits.low()) : limits));
    }
    var optional = new LinkedHashMap<String, String>();
    optional.put("spring", perAxis(link.dofs, one -> ScriptLiterals.number(one.spring)));
    optional.put(
        "rest", perAxis(rotaryDofs, one -> formatPosition(one, one.spring == 0 ? 0 : one.rest)));
    optional.put("damping", perAxis(link.dofs, one -> ScriptLiterals.number(one.damping)));
    optional.put("armature", perAxis(link.dofs, one -> ScriptLiterals.number(one.armature)));
    optional.values().removeAll(Set.of("0", "0deg", "0m"));
    optional.forEach((name, value) -> arguments.add(name + ": " + value));
    var line = String.join(", ", arguments);
    return keyword + "(" + line + ")";
  }

  /** Returns one value if it is the same for all axes, and otherwise a list of values. */
  private static String perAxis(
      List<DegreeOfFreedom> dofs, Function<DegreeOfFreedom, String> value) {
    var values = dofs.stream().map(value).toList();
    return Set.copyOf(values).size() == 1 ? values.get(0) : "[" + String.join(", ", values) + "]";
  }

  private static String formatRange(DegreeOfFreedom dof, Interval range) {
    return formatPosition(dof, range.low()) + " .. " + formatPosition(dof, range.high());
  }

  private static String formatPosition(DegreeOfFreedom dof, double position) {
    return dof.sliding
        ? ScriptLiterals.sixDecimals(position) + "m"
        : ScriptLiterals.degrees(position);
  }

  private void writeActuator(RobotLink link, int index) {
    var dof = link.dofs.get(index);
    var drive = dof.drives.get(0);
    boolean multiAxis = link.dofs.size() > 1;
    var keyword = drive.kind().name().toLowerCase(Locale.ROOT);
    var call =
        (drive.kind() == GrownActuator.Kind.TORQUE ? "strength: " : "torque: ")
            + ScriptLiterals.number(drive.strength());
    if (drive.kind() == GrownActuator.Kind.MOTOR || drive.speed() != JointDrive.DEFAULT_SPEED) {
      call += ", speed: " + ScriptLiterals.number(drive.speed());
    }
    if (!ScriptLiterals.number(drive.gain())
        .equals(ScriptLiterals.number(JointDrive.DEFAULT_GAIN))) {
      call += ", gain: " + ScriptLiterals.number(drive.gain());
    }
    out.add(
        multiAxis
            ? "%s: %s(%s, axis: %s)".formatted(names.axis(dof), keyword, call, index + 1)
            : keyword + "(" + call + ")");
    var joint = names.joint(link) + ".";
    // A cylindrical joint has one angle and one travel, which take no index, but two speeds, which
    // do.
    boolean hasSlide = link.dofs.stream().anyMatch(each -> each.sliding);
    brain.addOutput(
        joint + (multiAxis ? names.axis(dof) : keyword),
        drive.kind(),
        signal ->
            joint
                + signal
                + (multiAxis && (!hasSlide || signal.equals("speed"))
                    ? "[" + (index + 1) + "]"
                    : ""),
        dof.sliding);
  }

  /**
   * Writes a spring muscle, with its stiffness, slack length and damping converted to the arguments
   * of {@code spring}.
   */
  private void writeMuscle(
      RobotLink parent, RobotLink link, RobotModel.SiteMuscle muscle, String name) {
    var from = Objects.requireNonNull(sites.get(muscle.from()));
    var to = Objects.requireNonNull(sites.get(muscle.to()));
    double length = to.minus(from).length();
    double slack = Math.min(0.95, muscle.slack() / length);
    double damping =
        Math.min(1, muscle.stiffness() > 0 ? muscle.damping() / muscle.stiffness() : 0);
    var call = "strength: " + ScriptLiterals.number(muscle.stiffness() * length * (1 - slack));
    call +=
        ScriptLiterals.number(slack).equals("0.5")
            ? ""
            : ", slack: " + ScriptLiterals.number(100 * slack) + "%";
    call +=
        ScriptLiterals.number(damping).equals("0.02")
            ? ""
            : ", damping: " + ScriptLiterals.number(damping) + "s";
    out.attributeTo(muscle.source())
        .add(
            "muscle %s: spring(%s) from %s to %s"
                .formatted(name, call, formatAttachment(parent, from), formatAttachment(link, to)));
    brain.addOutput(
        names.joint(link) + "." + name, GrownActuator.Kind.MUSCLE, signal -> signal, false);
  }

  private String formatAttachment(RobotLink link, Vec3 point) {
    return ScriptLiterals.pointInMetres(
        Objects.requireNonNull(poses.get(link)).inverse().apply(point));
  }
}
