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
import org.tagmata.exchange.internal.robot.Drive;
import org.tagmata.exchange.internal.robot.Freedom;
import org.tagmata.exchange.internal.robot.Robot;
import org.tagmata.exchange.internal.xml.Element;
import org.tagmata.exchange.internal.xml.Warnings;
import org.tagmata.model.value.Numbers;

/**
 * Reads the actuators and tendons of an MJCF model. An actuator on a joint becomes a servo, a motor or a torque drive, and one on a straight tendon becomes a muscle.
 */
final class Actuators {
  private final Robot robot;
  private final Bodies bodies;
  private final Classes classes;
  private final Warnings warnings;
  private final Map<String, Element> tendons = new LinkedHashMap<>();
  private final Map<String, Vec3> sites;
  private final Set<Freedom> kept;

  /**
   * The affine law that MuJoCo's actuators share: force = gain * control - stiffness * length - damping * speed.
   */
  private record Law(double gain, double stiffness, double damping) {}

  Actuators(Robot robot, Bodies bodies, Classes classes, Warnings warnings) {
    this.robot = robot;
    this.bodies = bodies;
    this.classes = classes;
    this.warnings = warnings;
    sites = robot.sites();
    kept = new HashSet<>(robot.freedoms());
  }

  /**
   * Returns the greater absolute value of a range's two ends.
   */
  static double greatest(Interval range) {
    return Math.max(Math.abs(range.low()), Math.abs(range.high()));
  }

  /**
   * Adds the model's actuators to the robot. If that leaves it without any, every joint is marked as needing a default servo.
   */
  void read(Element model) {
    var all = model.all("tendon").stream().flatMap(each -> each.children().stream()).toList();
    all.forEach(tendon -> tendons.put(tendon.text("name", ""), tendon));
    for (var section : model.all("actuator")) {
      section.children().forEach(each -> add(classes.settings(each, Classes.MAIN)));
    }
    for (var tendon : all) {
      if (!tendon.isVisited()) {
        warnings.leaveOut(tendon, tendon.title("tendon") + " is left out");
      }
    }
    if (robot.muscles.isEmpty() && kept.stream().allMatch(freedom -> freedom.drives.isEmpty())) {
      kept.forEach(freedom -> freedom.wantsDrive = true);
    }
  }

  private void add(Settings actuator) {
    var element = actuator.own();
    var tendon = element.has("tendon") ? tendons.get(element.text("tendon")) : null;
    var joint = element.text("joint", element.text("jointinparent", ""));
    var freedoms = joint.isEmpty() ? List.<Freedom>of() : bodies.joint(joint);
    var title = element.title("actuator");
    if (tendon != null) {
      if (!addMuscle(actuator, tendon)) {
        warnings.leaveOut(element, title + " is left out with its tendon");
        tendon.all("joint").stream()
            .flatMap(each -> bodies.joint(each.text("joint", "")).stream())
            .forEach(freedom -> freedom.wantsDrive = true);
      }
    } else if (freedoms.isEmpty() || !kept.contains(freedoms.get(0))) {
      warnings.leaveOut(element, title + " drives no joint of the creature, and is left out");
    } else {
      var gears = actuator.overlay("gear", 6, 1);
      if (Arrays.stream(gears).anyMatch(gear -> gear < 0)) {
        warnings.add(
            element.place(), title + " works along its joint's axis, though its gear is negative");
      }
      if (freedoms.size() == 1) {
        drive(actuator, freedoms.get(0), Math.abs(gears[0]));
      }
      for (int i = 0; i < 3 && freedoms.size() == 3; i++) {
        // A ball joint's degrees of freedom are in the order y, x, z, but its gears in the order x,
        // y, z.
        drive(actuator, freedoms.get(i), Math.abs(gears[i == 2 ? 2 : 1 - i]));
      }
    }
  }

  /**
   * Adds the drive that is nearest to an actuator's force law: a servo if the law has stiffness, a motor if it has only damping, and otherwise a plain torque.
   */
  private void drive(Settings actuator, Freedom freedom, double gear) {
    if (gear == 0) {
      return;
    }
    var element = actuator.own();
    var title = element.title("actuator");
    var law = law(actuator);
    if (law == null) {
      warnings.leaveOut(
          element, title + " is of a kind that a creature does not have, and is left out");
      freedom.wantsDrive = true;
      return;
    }
    var control = actuator.range("ctrlrange", "ctrllimited");
    double cap =
        Math.min(freedom.strongest, gear * greatest(actuator.range("forcerange", "forcelimited")));
    double full = gear * law.gain() * (control.isFinite() ? greatest(control) : 1);
    if (law.stiffness() > 0) {
      double stiffness = law.stiffness() * gear * gear;
      double damping = law.damping() * gear * gear + freedom.damping;
      var reach =
          control.isFinite()
              ? scaled(control, law.gain() / law.stiffness() / gear, freedom)
              : freedom.limits;
      double strength =
          Double.isFinite(cap) ? cap : stiffness * (reach.isFinite() ? reach.width() / 2 : 1);
      freedom.drives.add(
          Drive.servo(strength, Drive.SPEED, damping > 0 ? stiffness / damping : Drive.GAIN));
      warnings.add(
          element.place(),
          title
              + " becomes a servo, which goes to its target with up to %s %s%s"
                  .formatted(
                      Numbers.format(strength, 3),
                      freedom.sliding ? "N" : "Nm",
                      isSame(reach, freedom.limits)
                          ? ""
                          : "; it covers the joint's limits, and not the ctrlrange"));
    } else if (law.damping() > 0) {
      freedom.drives.add(
          Drive.motor(Double.isFinite(cap) ? cap : full, full / (law.damping() * gear * gear)));
      warnings.add(
          element.place(),
          title + " becomes a motor, which keeps its speed as long as its strength allows");
    } else {
      double strength = control.isFinite() || !Double.isFinite(cap) ? Math.min(full, cap) : cap;
      freedom.drives.add(Drive.torque(strength));
      if (control.isFinite() ? control.low() != -control.high() : !Double.isFinite(cap)) {
        warnings.add(
            element.place(),
            "%s has no ctrlrange around 0, and gets a strength of %s each way"
                .formatted(title, Numbers.format(strength, 3)));
      }
    }
  }

  private static Interval scaled(Interval control, double factor, Freedom freedom) {
    return new Interval(
        control.low() * factor - freedom.zero, control.high() * factor - freedom.zero);
  }

  private static boolean isSame(Interval one, Interval other) {
    return one.equals(other)
        || Math.abs(one.low() - other.low()) + Math.abs(one.high() - other.high()) < 1e-3;
  }

  /**
   * Returns an actuator's force law, or null if it is of a kind that creatures do not have. Shortcut elements such as {@code <position>} set the parameters of {@code <general>}, in defaults too, so the defaults are applied from the most distant to the nearest.
   */
  private static @Nullable Law law(Settings actuator) {
    double gain = 1;
    double stiffness = 0;
    double damping = 0;
    boolean biased = false;
    boolean known = true;
    for (int i = actuator.chain().size() - 1; i >= 0; i--) {
      var each = actuator.chain().get(i);
      switch (each.tag()) {
        case "motor" -> {
          gain = 1;
          biased = false;
          known = true;
        }
        case "position", "intvelocity" -> {
          gain = each.amount("kp", gain);
          stiffness = gain;
          damping = each.amount("kv", damping);
          biased = true;
          known = true;
        }
        case "velocity" -> {
          gain = each.amount("kv", gain);
          stiffness = 0;
          damping = gain;
          biased = true;
          known = true;
        }
        case "general" -> {
          var alone = new Settings(List.of(each));
          var bias = alone.overlay("biasprm", 10, 0, -stiffness, -damping);
          gain = alone.overlay("gainprm", 10, gain)[0];
          stiffness = -bias[1];
          damping = -bias[2];
          biased = each.text("biastype", biased ? "affine" : "none").equals("affine");
          known = each.text("gaintype", known ? "fixed" : "").equals("fixed");
        }
        default -> known = false;
      }
    }
    return known ? new Law(Math.abs(gain), biased ? stiffness : 0, biased ? damping : 0) : null;
  }

  /**
   * Adds a muscle for an actuator whose tendon runs straight from one site to another. Returns false for any other tendon.
   */
  private boolean addMuscle(Settings actuator, Element tendon) {
    var ends = tendon.children().stream().map(end -> end.text("site", "")).toList();
    var from = ends.size() == 2 ? sites.get(ends.get(0)) : null;
    var to = ends.size() == 2 ? sites.get(ends.get(1)) : null;
    if (from == null || to == null || to.minus(from).length() < 1e-6) {
      return false;
    }
    var element = actuator.own();
    double gear = Math.abs(actuator.overlay("gear", 6, 1)[0]);
    var gains = actuator.overlay("gainprm", 10, 1);
    double control = greatest(actuator.range("ctrlrange", "ctrllimited"));
    double cap = greatest(actuator.range("forcerange", "forcelimited"));
    double slack = to.minus(from).length() / 2;
    double stiffness;
    double damping = 0;
    if (actuator.text("gaintype").equals("affine") && gains[0] >= 0 && gains[1] < 0 && gear == 1) {
      stiffness = -gains[1];
      slack = gains[0] / stiffness;
      damping = Math.max(0, -gains[2]);
    } else {
      var law = law(actuator);
      double force =
          law == null
              ? actuator.number("force", gains[2])
              : law.gain() * (Double.isFinite(control) ? control : 1);
      // MuJoCo derives an unstated force from the model's masses. About the robot's weight stands
      // in for that.
      double pull = force > 0 ? gear * Math.min(force, cap) : 10 * robot.kg();
      stiffness = pull / slack;
      warnings.add(
          element.place(),
          "%s becomes a spring muscle, which pulls with %s N in the rest pose"
              .formatted(element.title("actuator"), Numbers.format(pull, 3)));
    }
    tendon.visit().children().forEach(Element::settle);
    ends.forEach(bodies::useSite);
    robot.muscles.add(
        new Robot.Muscle(
            element.text("name", tendon.text("name", "")),
            element.place(),
            ends.get(0),
            ends.get(1),
            stiffness,
            slack,
            damping));
    return true;
  }
}
