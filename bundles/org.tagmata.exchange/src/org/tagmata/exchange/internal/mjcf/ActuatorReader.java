package org.tagmata.exchange.internal.mjcf;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;
import org.tagmata.exchange.internal.robot.DegreeOfFreedom;
import org.tagmata.exchange.internal.robot.JointDrive;
import org.tagmata.exchange.internal.robot.RobotModel;
import org.tagmata.exchange.internal.xml.ImportWarnings;
import org.tagmata.exchange.internal.xml.XmlElement;
import org.tagmata.model.value.Numbers;

/**
 * Reads the actuators and tendons of an MJCF model. An actuator on a joint becomes a servo, a motor
 * or a torque drive, and one on a straight tendon becomes a muscle.
 */
final class ActuatorReader {
  private final RobotModel robot;
  private final BodyTreeReader bodies;
  private final DefaultClasses classes;
  private final ImportWarnings warnings;
  private final Map<String, XmlElement> tendons = new LinkedHashMap<>();
  private final Map<String, Vec3> sites;
  private final Set<DegreeOfFreedom> keptDofs;

  /**
   * The affine law that MuJoCo's actuators share: force = gain * control - stiffness * length -
   * damping * speed.
   */
  private record ForceLaw(double gain, double stiffness, double damping) {}

  ActuatorReader(
      RobotModel robot, BodyTreeReader bodies, DefaultClasses classes, ImportWarnings warnings) {
    this.robot = robot;
    this.bodies = bodies;
    this.classes = classes;
    this.warnings = warnings;
    sites = robot.sites();
    keptDofs = new HashSet<>(robot.dofs());
  }

  /** Returns the greater absolute value of a range's two ends. */
  static double maxMagnitude(Interval range) {
    return Math.max(Math.abs(range.low()), Math.abs(range.high()));
  }

  /**
   * Adds the model's actuators to the robot. If that leaves it without any, every joint is marked
   * as needing a default servo.
   */
  void read(XmlElement model) {
    var allTendons =
        model.childrenNamed("tendon").stream().flatMap(each -> each.children().stream()).toList();
    allTendons.forEach(tendon -> tendons.put(tendon.text("name", ""), tendon));
    for (var section : model.childrenNamed("actuator")) {
      section.children().forEach(each -> add(classes.attributesOf(each, DefaultClasses.MAIN)));
    }
    for (var tendon : allTendons) {
      if (!tendon.isRead()) {
        warnings.addOmitted(tendon, tendon.describe("tendon") + " is left out");
      }
    }
    if (robot.muscles.isEmpty() && keptDofs.stream().allMatch(dof -> dof.drives.isEmpty())) {
      keptDofs.forEach(dof -> dof.needsDefaultDrive = true);
    }
  }

  private void add(InheritedAttributes actuator) {
    var element = actuator.element();
    var tendon = element.has("tendon") ? tendons.get(element.text("tendon")) : null;
    var joint = element.text("joint", element.text("jointinparent", ""));
    var dofs = joint.isEmpty() ? List.<DegreeOfFreedom>of() : bodies.joint(joint);
    var description = element.describe("actuator");
    if (tendon != null) {
      if (!addMuscle(actuator, tendon)) {
        warnings.addOmitted(element, description + " is left out with its tendon");
        tendon.childrenNamed("joint").stream()
            .flatMap(each -> bodies.joint(each.text("joint", "")).stream())
            .forEach(dof -> dof.needsDefaultDrive = true);
      }
    } else if (dofs.isEmpty() || !keptDofs.contains(dofs.get(0))) {
      warnings.addOmitted(
          element, description + " drives no joint of the creature, and is left out");
    } else {
      var gears = actuator.layeredNumbers("gear", 6, 1);
      if (Arrays.stream(gears).anyMatch(gear -> gear < 0)) {
        warnings.add(
            element.source(),
            description + " works along its joint's axis, though its gear is negative");
      }
      if (dofs.size() == 1) {
        addDrive(actuator, dofs.get(0), Math.abs(gears[0]));
      }
      for (int i = 0; i < 3 && dofs.size() == 3; i++) {
        // A ball joint's degrees of freedom are in the order y, x, z, but its gears in the order x,
        // y, z.
        addDrive(actuator, dofs.get(i), Math.abs(gears[i == 2 ? 2 : 1 - i]));
      }
    }
  }

  /**
   * Adds the drive that is nearest to an actuator's force law: a servo if the law has stiffness, a
   * motor if it has only damping, and otherwise a plain torque.
   */
  private void addDrive(InheritedAttributes actuator, DegreeOfFreedom dof, double gear) {
    if (gear == 0) {
      return;
    }
    var element = actuator.element();
    var description = element.describe("actuator");
    var law = forceLaw(actuator);
    if (law == null) {
      warnings.addOmitted(
          element, description + " is of a kind that a creature does not have, and is left out");
      dof.needsDefaultDrive = true;
      return;
    }
    var control = actuator.range("ctrlrange", "ctrllimited");
    double forceLimit =
        Math.min(dof.maxEffort, gear * maxMagnitude(actuator.range("forcerange", "forcelimited")));
    double fullForce = gear * law.gain() * (control.isFinite() ? maxMagnitude(control) : 1);
    if (law.stiffness() > 0) {
      double stiffness = law.stiffness() * gear * gear;
      double damping = law.damping() * gear * gear + dof.damping;
      var targetRange =
          control.isFinite()
              ? toJointRange(control, law.gain() / law.stiffness() / gear, dof)
              : dof.limits;
      double strength =
          Double.isFinite(forceLimit)
              ? forceLimit
              : stiffness * (targetRange.isFinite() ? targetRange.width() / 2 : 1);
      dof.drives.add(
          JointDrive.servo(
              strength,
              JointDrive.DEFAULT_SPEED,
              damping > 0 ? stiffness / damping : JointDrive.DEFAULT_GAIN));
      warnings.add(
          element.source(),
          description
              + " becomes a servo, which goes to its target with up to %s %s%s"
                  .formatted(
                      Numbers.format(strength, 3),
                      dof.sliding ? "N" : "Nm",
                      nearlyEqual(targetRange, dof.limits)
                          ? ""
                          : "; it covers the joint's limits, and not the ctrlrange"));
    } else if (law.damping() > 0) {
      dof.drives.add(
          JointDrive.motor(
              Double.isFinite(forceLimit) ? forceLimit : fullForce,
              fullForce / (law.damping() * gear * gear)));
      warnings.add(
          element.source(),
          description + " becomes a motor, which keeps its speed as long as its strength allows");
    } else {
      double strength =
          control.isFinite() || !Double.isFinite(forceLimit)
              ? Math.min(fullForce, forceLimit)
              : forceLimit;
      dof.drives.add(JointDrive.torque(strength));
      if (control.isFinite() ? control.low() != -control.high() : !Double.isFinite(forceLimit)) {
        warnings.add(
            element.source(),
            "%s has no ctrlrange around 0, and gets a strength of %s each way"
                .formatted(description, Numbers.format(strength, 3)));
      }
    }
  }

  private static Interval toJointRange(Interval control, double factor, DegreeOfFreedom dof) {
    return new Interval(
        control.low() * factor - dof.referencePosition,
        control.high() * factor - dof.referencePosition);
  }

  private static boolean nearlyEqual(Interval one, Interval other) {
    return one.equals(other)
        || Math.abs(one.low() - other.low()) + Math.abs(one.high() - other.high()) < 1e-3;
  }

  /**
   * Returns an actuator's force law, or null if it is of a kind that creatures do not have.
   * Shortcut elements such as {@code <position>} set the parameters of {@code <general>}, in
   * defaults too, so the defaults are applied from the most distant to the nearest.
   */
  private static @Nullable ForceLaw forceLaw(InheritedAttributes actuator) {
    double gain = 1;
    double stiffness = 0;
    double damping = 0;
    boolean biased = false;
    boolean supported = true;
    for (int i = actuator.chain().size() - 1; i >= 0; i--) {
      var each = actuator.chain().get(i);
      switch (each.tag()) {
        case "motor" -> {
          gain = 1;
          biased = false;
          supported = true;
        }
        case "position", "intvelocity" -> {
          gain = each.nonNegative("kp", gain);
          stiffness = gain;
          damping = each.nonNegative("kv", damping);
          biased = true;
          supported = true;
        }
        case "velocity" -> {
          gain = each.nonNegative("kv", gain);
          stiffness = 0;
          damping = gain;
          biased = true;
          supported = true;
        }
        case "general" -> {
          var ownAttributes = new InheritedAttributes(List.of(each));
          var bias = ownAttributes.layeredNumbers("biasprm", 10, 0, -stiffness, -damping);
          gain = ownAttributes.layeredNumbers("gainprm", 10, gain)[0];
          stiffness = -bias[1];
          damping = -bias[2];
          biased = each.text("biastype", biased ? "affine" : "none").equals("affine");
          supported = each.text("gaintype", supported ? "fixed" : "").equals("fixed");
        }
        default -> supported = false;
      }
    }
    return supported
        ? new ForceLaw(Math.abs(gain), biased ? stiffness : 0, biased ? damping : 0)
        : null;
  }

  /**
   * Adds a muscle for an actuator whose tendon runs straight from one site to another. Returns
   * false for any other tendon.
   */
  private boolean addMuscle(InheritedAttributes actuator, XmlElement tendon) {
    var ends = tendon.children().stream().map(end -> end.text("site", "")).toList();
    var from = ends.size() == 2 ? sites.get(ends.get(0)) : null;
    var to = ends.size() == 2 ? sites.get(ends.get(1)) : null;
    if (from == null || to == null || to.minus(from).length() < 1e-6) {
      return false;
    }
    var element = actuator.element();
    double gear = Math.abs(actuator.layeredNumbers("gear", 6, 1)[0]);
    var gains = actuator.layeredNumbers("gainprm", 10, 1);
    double control = maxMagnitude(actuator.range("ctrlrange", "ctrllimited"));
    double forceLimit = maxMagnitude(actuator.range("forcerange", "forcelimited"));
    double slack = to.minus(from).length() / 2;
    double stiffness;
    double damping = 0;
    if (actuator.text("gaintype").equals("affine") && gains[0] >= 0 && gains[1] < 0 && gear == 1) {
      stiffness = -gains[1];
      slack = gains[0] / stiffness;
      damping = Math.max(0, -gains[2]);
    } else {
      var law = forceLaw(actuator);
      double force =
          law == null
              ? actuator.number("force", gains[2])
              : law.gain() * (Double.isFinite(control) ? control : 1);
      // MuJoCo derives an unstated force from the model's masses. About the robot's weight stands
      // in for that.
      double pull = force > 0 ? gear * Math.min(force, forceLimit) : 10 * robot.totalMass();
      stiffness = pull / slack;
      warnings.add(
          element.source(),
          "%s becomes a spring muscle, which pulls with %s N in the rest pose"
              .formatted(element.describe("actuator"), Numbers.format(pull, 3)));
    }
    tendon.markRead().children().forEach(XmlElement::markAccountedFor);
    ends.forEach(bodies::markSiteUsed);
    robot.muscles.add(
        new RobotModel.SiteMuscle(
            element.text("name", tendon.text("name", "")),
            element.source(),
            ends.get(0),
            ends.get(1),
            stiffness,
            slack,
            damping));
    return true;
  }
}
