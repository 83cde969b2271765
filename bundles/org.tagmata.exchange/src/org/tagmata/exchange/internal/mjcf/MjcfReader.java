package org.tagmata.exchange.internal.mjcf;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.exchange.internal.robot.Robot;
import org.tagmata.exchange.internal.xml.Element;
import org.tagmata.exchange.internal.xml.Refusal;
import org.tagmata.exchange.internal.xml.Warnings;
import org.tagmata.model.value.Numbers;

/**
 * Reads an MJCF model into a {@link RobotModel}, following MuJoCo's XML reference.
 */
public final class MjcfReader {
  /**
   * The least density of a medium that counts as a liquid and not as air, in kg/m³.
   */
  private static final double LIQUID = 100;

  private final Element model;
  private final Warnings warnings;
  private final Compiler compiler;
  private final Classes classes;

  private MjcfReader(Element model, Warnings warnings) {
    this.model = model;
    this.warnings = warnings;
    compiler = new Compiler(model);
    classes = new Classes(model);
  }

  /**
   * Reads the model's largest tree of bodies, and warns of all that it leaves out.
   * @param defaultName the robot's name if the model states none
   * @param inputs a list to which the included files are added
   */
  public static Robot read(Element model, String unnamed, Warnings warnings, List<Path> inputs) {
    new Includes(model.place().file(), warnings, inputs).expand(model, 0);
    var robot = new MjcfReader(model, warnings).robot(model.text("model", unnamed));
    warnings.addUnread(model, Set.of("name", "class", "group"));
    return robot;
  }

  private Robot robot(String name) {
    var items = new ArrayList<Bodies.Item>();
    for (var world : model.all("worldbody")) {
      items.addAll(
          Bodies.items(new Bodies.Item(world, Classes.MAIN, Pose.IDENTITY), compiler, classes));
    }
    var floor = floor(items);
    var surfaces = new Surfaces(model, classes, floor, warnings);
    var tops = items.stream().filter(item -> item.element().tag().equals("body")).toList();
    var chosen =
        tops.stream()
            .max(Comparator.comparingInt(top -> size(top.element())))
            .orElseThrow(() -> model.refusal("this model has no <body> in a <worldbody>"));
    var bodies = new Bodies(compiler, classes, surfaces, warnings);
    var robot = new Robot(name, bodies.read(chosen));
    robot.base = bodies.isFree(robot.root) ? Robot.Base.FREE : Robot.Base.JOINTED;
    for (var link : robot.root.all()) {
      if (bodies.isFree(link) && !link.equals(robot.root)) {
        throw new Refusal(link.place, "only a body in <worldbody> itself can have a free joint");
      }
    }
    double all = robot.kg();
    var unheard = new Warnings();
    var others =
        new Bodies(compiler, classes, new Surfaces(model, classes, floor, unheard), unheard);
    for (var top : tops) {
      if (!top.equals(chosen)) {
        var other = new Robot("", others.read(top));
        all += other.kg();
        warnings.leaveOut(
            top.element(),
            "the body %s (%s kg) is no part of %s, and is left out"
                .formatted(other.root.title(), Numbers.format(other.kg(), 4), robot.root.title()));
      }
    }
    double total = compiler.settings().number("settotalmass", -1);
    for (var link : robot.root.all()) {
      link.mass = total > 0 && all > 0 ? link.mass.times(total / all) : link.mass;
    }
    var options = model.all("option");
    var flags =
        Compiler.section(
            options.stream().flatMap(each -> each.all("flag").stream()).toList(), model);
    robot.collisions = surfaces.collisions(robot, flags);
    robot.landscape =
        landscape(
            Compiler.section(options, model),
            flags,
            floor != null,
            surfaces.floorFriction(),
            robot);
    new Actuators(robot, bodies, classes, warnings).read(model);
    for (var section : model.all("equality")) {
      section
          .children()
          .forEach(each -> warnings.leaveOut(each, each.title("equality") + " is left out"));
    }
    return robot;
  }

  /**
   * Returns the first level plane in the world, which becomes the ground, or null if there is none. Warns of the world's other geoms.
   */
  private @Nullable Settings floor(List<Bodies.Item> items) {
    Settings floor = null;
    for (var item : items) {
      var element = item.element();
      if (element.tag().equals("geom")) {
        var geom = classes.peek(element, item.inherited());
        if (floor == null
            && geom.text("type").equals("plane")
            && item.frame().apply(compiler.pose(geom)).rotation().rotate(Vec3.Z).z() > 0.999) {
          floor = geom;
          element.settle();
        } else {
          warnings.leaveOut(
              element, element.title("geom") + " belongs to the world, and is left out");
        }
      } else if (Bodies.GENERATORS.contains(element.tag())) {
        warnings.leaveOut(
            element, "this <%s> is left out, with all that it would add".formatted(element.tag()));
      }
    }
    return floor;
  }

  private Landscape landscape(
      Settings option, Settings flags, boolean floor, double friction, Robot robot) {
    var gravity = option.vector("gravity", robot.landscape.gravity());
    if (flags.text("gravity").equals("disable")) {
      gravity = Vec3.ZERO;
    }
    double density = option.amount("density", 0);
    double viscosity = option.amount("viscosity", 0);
    boolean weightless = gravity.length() == 0;
    if (density >= LIQUID || (density + viscosity > 0 && (weightless || !floor))) {
      // The linear drag matches MuJoCo's at 1 m/s. MuJoCo's is half the density times the squared
      // speed, on one of two opposite faces, plus the Stokes drag of a sphere. A limb's radius is
      // taken as a twentieth of the robot's size.
      double drag = density / 4 + 4.5 * viscosity / Math.max(0.01, robot.span() / 20);
      warnings.add(
          option.of(density > 0 ? "density" : "viscosity").place(),
          "the medium becomes water with no ground or gravity, whose drag is linear and the same at 1 m/s");
      return new Landscape(Vec3.ZERO, false, 1, List.of(), new Interval(1e-3, 1e6).clamp(drag));
    } else if (density + viscosity > 0) {
      warnings.add(
          option.of(density > 0 ? "density" : "viscosity").place(),
          "the drag of this thin medium is left out");
    }
    return new Landscape(gravity, floor || !weightless, friction, List.of());
  }

  /**
   * Counts the bodies and joints in an element, itself included.
   */
  private static int size(Element element) {
    int size = Set.of("body", "joint", "freejoint").contains(element.tag()) ? 1 : 0;
    for (var child : element.children()) {
      size += size(child);
    }
    return size;
  }
}
