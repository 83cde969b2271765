package org.tagmata.exchange.internal.urdf;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tagmata.core.body.Form;
import org.tagmata.core.body.Inertia;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.exchange.internal.robot.Link;
import org.tagmata.exchange.internal.robot.Mass;
import org.tagmata.exchange.internal.robot.Shape;
import org.tagmata.exchange.internal.robot.Turns;
import org.tagmata.exchange.internal.xml.Element;
import org.tagmata.exchange.internal.xml.Warnings;

/**
 * Reads the mass, friction, colour and shapes of the {@code <link>} elements of a URDF model.
 */
final class Links {
  private final Warnings warnings;
  private final Map<String, Integer> colours = new HashMap<>();

  Links(Element model, Warnings warnings) {
    this.warnings = warnings;
    model.all("material").forEach(this::colour);
  }

  /**
   * Returns the pose in an element's {@code <origin>}, or the identity if it has none.
   */
  static Pose origin(Element element) {
    return element
        .first("origin")
        .map(
            origin ->
                new Pose(
                    origin.vector("xyz", Vec3.ZERO),
                    Quat.rollPitchYaw(origin.vector("rpy", Vec3.ZERO))))
        .orElse(Pose.IDENTITY);
  }

  /**
   * Reads a {@code <link>} into a link. Its visual shapes are used only if it has no usable collision shape.
   * @param wheelAxis the axis of the link's joint if the link may be a wheel, and otherwise the zero vector
   */
  void fill(Link link, Element element, Vec3 axle) {
    element.first("inertial").ifPresent(inertial -> link.mass = mass(inertial));
    element
        .first("contact")
        .flatMap(contact -> contact.first("lateral_friction"))
        .ifPresent(friction -> link.friction = friction.amount("value", 1));
    element.all("collision").forEach(collision -> add(link, collision, axle));
    boolean solid = !link.shapes.isEmpty();
    for (var visual : element.all("visual")) {
      /**
       * Returns a material's colour as 0xRRGGBB, or -1 if it has none. The colour is remembered for later references to the material's name.
       */
      int colour = visual.first("material").map(this::colour).orElse(-1);
      link.colour = link.colour < 0 ? colour : link.colour;
      if (!solid) {
        add(link, visual, axle);
      } else if (element.all("collision").stream().anyMatch(each -> isAlike(each, visual))) {
        visual.settle();
      } else {
        var kind =
            visual.first("geometry").flatMap(each -> each.first("mesh")).isPresent()
                ? "mesh"
                : "shape";
        warnings.leaveOut(visual, "this visual %s of %s is left out".formatted(kind, link.title()));
      }
    }
  }

  private static boolean isAlike(Element collision, Element visual) {
    var offset = origin(collision).inverse().apply(origin(visual));
    return offset.position().length() < 1e-9
        && Turns.isNone(offset.rotation())
        && outline(collision).equals(outline(visual));
  }

  private static List<String> outline(Element holder) {
    return holder.require("geometry").children().stream()
        .map(
            each ->
                each.tag()
                    + Stream.of("size", "radius", "length", "filename")
                        .map(name -> each.text(name, ""))
                        .toList())
        .toList();
  }

  private int colour(Element material) {
    var name = material.text("name", "");
    material
        .first("color")
        .filter(color -> color.has("rgba"))
        .ifPresent(color -> colours.put(name, color.colour("rgba")));
    return colours.getOrDefault(name, -1);
  }

  private static Mass mass(Element inertial) {
    var inertia =
        inertial
            .first("inertia")
            .map(
                i ->
                    new Inertia(
                        i.number("ixx", 0),
                        i.number("iyy", 0),
                        i.number("izz", 0),
                        i.number("ixy", 0),
                        i.number("ixz", 0),
                        i.number("iyz", 0)))
            .orElse(Inertia.ZERO);
    return new Mass(inertial.require("mass").amount("value"), Vec3.ZERO, inertia)
        .placed(origin(inertial));
  }

  private void add(Link link, Element holder, Vec3 axle) {
    var pose = origin(holder);
    var geometry = holder.require("geometry");
    if (geometry.children().isEmpty()) {
      throw geometry.refusal("<geometry> needs a <box>, <sphere>, <cylinder>, <capsule> or <mesh>");
    }
    var form = geometry.children().get(0).visit();
    Shape shape;
    switch (form.tag()) {
      case "sphere" -> shape = Shape.capsule(form.amount("radius"), 0);
      case "capsule" -> shape = Shape.capsule(form.amount("radius"), form.amount("length"));
      case "box" -> {
        var size = form.numbers("size", 3, 3);
        if (Arrays.stream(size).anyMatch(side -> side < 0)) {
          throw form.refusal(form.quoted("size") + " must not be negative");
        }
        shape = new Shape(new Form.Box(Vec3.of(size, 0).times(0.5)), Pose.IDENTITY);
      }
      case "cylinder" -> {
        double radius = form.amount("radius");
        double length = form.amount("length");
        boolean rolls =
            Math.abs(pose.rotation().rotate(Vec3.Z).dot(axle)) > 0.99 && length < 2 * radius;
        shape = rolls ? Shape.capsule(radius, 0) : Shape.nearCylinder(radius, length);
        warnings.add(
            form.place(),
            "the cylinder of %s becomes a %s of the same mass and inertia"
                .formatted(link.title(), shape.word()));
      }
      default -> {
        var file = form.text("filename", "");
        link.meshed = true;
        warnings.leaveOut(
            form,
            "the %s%s of %s is left out"
                .formatted(form.tag(), file.isEmpty() ? "" : " '" + file + "'", link.title()));
        return;
      }
    }
    link.shapes.add(shape.placed(pose));
  }
}
