package org.tagmata.exchange.internal.mjcf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Inertia;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.exchange.internal.robot.Freedom;
import org.tagmata.exchange.internal.robot.Link;
import org.tagmata.exchange.internal.robot.Mass;
import org.tagmata.exchange.internal.xml.Element;
import org.tagmata.exchange.internal.xml.Warnings;

/**
 * Reads an MJCF {@code <body>} and all bodies below it into a tree of links, with their joints, geoms, sites and masses.
 */
final class Bodies {
  /**
   * The tags of elements that MuJoCo expands into further bodies. They are left out.
   */
  static final Set<String> GENERATORS = Set.of("composite", "flexcomp", "replicate", "attach");

  private final Compiler compiler;
  private final Classes classes;
  private final Surfaces surfaces;
  private final Warnings warnings;
  private final Map<String, List<Freedom>> joints = new HashMap<>();
  private final Map<String, Element> sites = new HashMap<>();
  private final Set<Link> free = new HashSet<>();

  /**
   * An element in its context.
   * @param element a body, or something in a body
   * @param inheritedClass the default class that applies unless the element names its own
   * @param frame the frame in which the element's pose is given, relative to the enclosing body
   */
  record Item(Element element, String inherited, Pose frame) {}

  Bodies(Compiler compiler, Classes classes, Surfaces surfaces, Warnings warnings) {
    this.compiler = compiler;
    this.classes = classes;
    this.surfaces = surfaces;
    this.warnings = warnings;
  }

  /**
   * Returns the degrees of freedom of a named joint, or none if the joint is free or unknown.
   */
  List<Freedom> joint(String name) {
    return joints.getOrDefault(name, List.of());
  }

  /**
   * Records that a muscle uses a site, so that the site is not reported as left out.
   */
  void useSite(String name) {
    Optional.ofNullable(sites.get(name)).ifPresent(Element::settle);
  }

  boolean isFree(Link link) {
    return free.contains(link);
  }

  /**
   * Returns the elements in a body, with each {@code <frame>} replaced by its contents.
   */
  static List<Item> items(Item body, Compiler compiler, Classes classes) {
    var items = new ArrayList<Item>();
    addItems(body, compiler, classes, items);
    return items;
  }

  private static void addItems(Item body, Compiler compiler, Classes classes, List<Item> items) {
    var inherited = classes.within(body.element(), body.inherited());
    for (var child : body.element().children()) {
      if (child.tag().equals("frame")) {
        var frame = body.frame().apply(compiler.pose(new Settings(List.of(child.visit()))));
        addItems(new Item(child, child.text("class", inherited), frame), compiler, classes, items);
      } else {
        items.add(new Item(child, inherited, body.frame()));
      }
    }
  }

  /**
   * Reads a body and all bodies below it.
   */
  Link read(Item body) {
    var element = body.element().visit();
    var link = new Link(element.text("name", ""), element.place());
    var given = compiler.pose(new Settings(List.of(element)));
    link.pose = body.frame().apply(given);
    var frame = compiler.isGlobal() ? given.inverse() : Pose.IDENTITY;
    var items = items(new Item(element, body.inherited(), frame), compiler, classes);
    fill(link, items);
    for (var item : items) {
      if (item.element().tag().equals("body")) {
        link.children.add(read(item));
      }
    }
    return link;
  }

  private void fill(Link link, List<Item> items) {
    if (link.name.isEmpty()) {
      link.name =
          items.stream()
              .filter(item -> Set.of("geom", "joint").contains(item.element().tag()))
              .sorted(Comparator.comparing(item -> item.element().tag()))
              .map(item -> item.element().text("name", "").replaceFirst("_geom$", ""))
              .filter(name -> !name.isEmpty())
              .findFirst()
              .orElse("body");
    }
    var geoms = new ArrayList<Geom>();
    Mass stated = null;
    for (var item : items) {
      var element = item.element();
      switch (element.tag()) {
        case "geom" -> geoms.add(Geom.read(settings(item), item.frame(), compiler));
        case "joint" -> joint(link, settings(item), item.frame());
        case "inertial" -> stated = inertial(element.visit()).placed(item.frame());
        case "freejoint" -> {
          element.visit();
          free.add(link);
        }
        case "site" -> site(link, item);
        default -> {
          if (GENERATORS.contains(element.tag())) {
            warnings.leaveOut(
                element,
                "this <%s> is left out, with all that it would add".formatted(element.tag()));
          }
        }
      }
    }
    surfaces.cover(link, geoms);
    weigh(link, geoms, stated);
  }

  private Settings settings(Item item) {
    return classes.settings(item.element(), item.inherited());
  }

  /**
   * Adds a named site to a link. The site is still reported as left out, unless a muscle comes to use it.
   */
  private void site(Link link, Item item) {
    var name = item.element().text("name", "");
    if (!name.isEmpty()) {
      var position = classes.peek(item.element(), item.inherited()).vector("pos", Vec3.ZERO);
      link.sites.put(name, item.frame().apply(position));
      sites.put(name, item.element());
    }
  }

  /**
   * Sets a link's mass from its {@code <inertial>} or from its geoms, as {@code <compiler>} directs, and applies the compiler's lower bounds.
   */
  private void weigh(Link link, List<Geom> geoms, @Nullable Mass stated) {
    var rules = compiler.settings();
    var source = rules.choice("inertiafromgeom", "auto", "true", "false");
    var groups = rules.overlay("inertiagrouprange", 2, 0, 5);
    link.mass = stated == null ? Mass.NONE : stated;
    if (source.equals("true") || (source.equals("auto") && stated == null)) {
      var sum = Mass.NONE;
      for (var geom : geoms) {
        var settings = geom.settings();
        if (!new Interval(groups[0], groups[1]).contains(settings.number("group", 0))) {
          continue;
        }
        sum = sum.plus(geom.mass());
        if (geom.shape() == null && !settings.has("mass") && settings.number("density", 1) > 0) {
          warnings.add(
              settings.own().place(),
              "%s lacks the mass of this %s; give the body an <inertial>"
                  .formatted(link.title(), geom.type()));
        } else if (Geom.isShell(settings)) {
          warnings.add(
              settings.own().place(), "this shell gets the inertia of a solid of its mass");
        }
      }
      link.mass = sum.kg() > 0 ? sum : link.mass;
    }
    double least = rules.amount("boundinertia", 0);
    var principal = link.mass.principal();
    var moments = principal.moments();
    var bounded =
        new Inertia(
            Math.max(moments.x(), least),
            Math.max(moments.y(), least),
            Math.max(moments.z(), least),
            0,
            0,
            0);
    link.mass =
        new Mass(
            Math.max(link.mass.kg(), rules.amount("boundmass", 0)),
            link.mass.centre(),
            least > 0 ? bounded.rotated(principal.axes()) : link.mass.inertia());
  }

  private Mass inertial(Element inertial) {
    var n = inertial.has("fullinertia") ? inertial.numbers("fullinertia", 6, 6) : new double[6];
    if (inertial.has("diaginertia")) {
      n = Arrays.copyOf(inertial.numbers("diaginertia", 3, 3), 6);
    }
    return new Mass(
            inertial.amount("mass"), Vec3.ZERO, new Inertia(n[0], n[1], n[2], n[3], n[4], n[5]))
        .placed(compiler.pose(new Settings(List.of(inertial))));
  }

  private void joint(Link link, Settings joint, Pose frame) {
    var type = joint.choice("type", "hinge", "slide", "ball", "free");
    var element = joint.own();
    var name = element.text("name", "").isEmpty() ? link.name : element.text("name");
    var anchor = frame.apply(joint.vector("pos", Vec3.ZERO));
    double unit = type.equals("slide") ? 1 : compiler.radians();
    double zero = joint.number("ref", 0) * unit;
    double rest = joint.number("springref", 0) * unit;
    var range = joint.range("range", "limited");
    List<Freedom> freedoms;
    if (type.equals("free")) {
      free.add(link);
      if (Stream.of("stiffness", "damping", "armature").anyMatch(n -> joint.number(n, 0) != 0)) {
        warnings.add(
            element.place(), "the spring, damping and armature of a free joint are left out");
      }
      element.settle();
      return;
    } else if (type.equals("ball")) {
      freedoms = Freedom.ball(name, element.place(), anchor);
      if (range.isFinite()) {
        warnings.add(
            element.place(),
            "the limit of the ball joint '%s' holds for each of its three axes, and not as a cone"
                .formatted(name));
        double most = Math.min(Math.abs(range.high()) * unit, Math.PI);
        freedoms.forEach(freedom -> freedom.limits = new Interval(-most, most));
      }
    } else {
      var axis =
          frame.rotation().rotate(joint.of("axis").direction("axis", joint.vector("axis", Vec3.Z)));
      var freedom = new Freedom(name, element.place(), type.equals("slide"), anchor, axis);
      freedom.limits = new Interval(range.low() * unit - zero, range.high() * unit - zero);
      freedom.rest = rest - zero;
      freedom.zero = zero;
      freedom.strongest = Actuators.greatest(joint.range("actuatorfrcrange", "actuatorfrclimited"));
      freedoms = List.of(freedom);
    }
    for (var freedom : freedoms) {
      freedom.spring = joint.amount("stiffness", 0);
      freedom.damping = joint.amount("damping", 0);
      freedom.armature = joint.amount("armature", 0);
    }
    if (joint.amount("frictionloss", 0) > 0) {
      warnings.add(element.place(), "the dry friction of the joint '" + name + "' is left out");
    }
    if (joint.overlay("springdamper", 2)[0] > 0) {
      warnings.add(
          element.place(),
          "the springdamper of the joint '%s' is left out; give its stiffness and damping"
              .formatted(name));
    }
    link.joint = link.freedoms.isEmpty() ? name : "";
    link.freedoms.addAll(freedoms);
    joints.put(element.text("name", ""), freedoms);
  }
}
