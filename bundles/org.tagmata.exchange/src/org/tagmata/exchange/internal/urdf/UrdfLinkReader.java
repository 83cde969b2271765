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
import org.tagmata.exchange.internal.robot.LinkMass;
import org.tagmata.exchange.internal.robot.LinkShape;
import org.tagmata.exchange.internal.robot.RobotLink;
import org.tagmata.exchange.internal.robot.Rotations;
import org.tagmata.exchange.internal.xml.ImportWarnings;
import org.tagmata.exchange.internal.xml.XmlElement;

/** Reads the mass, friction, colour and shapes of the {@code <link>} elements of a URDF model. */
final class UrdfLinkReader {
  private final ImportWarnings warnings;
  private final Map<String, Integer> colours = new HashMap<>();

  UrdfLinkReader(XmlElement model, ImportWarnings warnings) {
    this.warnings = warnings;
    model.childrenNamed("material").forEach(this::readColour);
  }

  /** Returns the pose in an element's {@code <origin>}, or the identity if it has none. */
  static Pose origin(XmlElement element) {
    return element
        .firstChild("origin")
        .map(
            origin ->
                new Pose(
                    origin.vector("xyz", Vec3.ZERO),
                    Quat.rollPitchYaw(origin.vector("rpy", Vec3.ZERO))))
        .orElse(Pose.IDENTITY);
  }

  /**
   * Reads a {@code <link>} into a link. Its visual shapes are used only if it has no usable
   * collision shape.
   *
   * @param wheelAxis the axis of the link's joint if the link may be a wheel, and otherwise the
   *     zero vector
   */
  void readContents(RobotLink link, XmlElement element, Vec3 wheelAxis) {
    element.firstChild("inertial").ifPresent(inertial -> link.mass = readMass(inertial));
    element
        .firstChild("contact")
        .flatMap(contact -> contact.firstChild("lateral_friction"))
        .ifPresent(friction -> link.friction = friction.nonNegative("value", 1));
    element.childrenNamed("collision").forEach(collision -> addShape(link, collision, wheelAxis));
    boolean hasCollisionShape = !link.shapes.isEmpty();
    for (var visual : element.childrenNamed("visual")) {
      int colour = visual.firstChild("material").map(this::readColour).orElse(-1);
      link.colour = link.colour < 0 ? colour : link.colour;
      if (!hasCollisionShape) {
        addShape(link, visual, wheelAxis);
      } else if (element.childrenNamed("collision").stream()
          .anyMatch(each -> hasSameGeometry(each, visual))) {
        visual.markAccountedFor();
      } else {
        var kind =
            visual.firstChild("geometry").flatMap(each -> each.firstChild("mesh")).isPresent()
                ? "mesh"
                : "shape";
        warnings.addOmitted(
            visual, "this visual %s of %s is left out".formatted(kind, link.quotedName()));
      }
    }
  }

  private static boolean hasSameGeometry(XmlElement collision, XmlElement visual) {
    var offset = origin(collision).inverse().apply(origin(visual));
    return offset.position().length() < 1e-9
        && Rotations.isIdentity(offset.rotation())
        && geometrySignature(collision).equals(geometrySignature(visual));
  }

  private static List<String> geometrySignature(XmlElement holder) {
    return holder.requireChild("geometry").children().stream()
        .map(
            each ->
                each.tag()
                    + Stream.of("size", "radius", "length", "filename")
                        .map(name -> each.text(name, ""))
                        .toList())
        .toList();
  }

  /**
   * Returns a material's colour as 0xRRGGBB, or -1 if it has none. The colour is remembered for
   * later references to the material's name.
   */
  private int readColour(XmlElement material) {
    var name = material.text("name", "");
    material
        .firstChild("color")
        .filter(color -> color.has("rgba"))
        .ifPresent(color -> colours.put(name, color.colour("rgba")));
    return colours.getOrDefault(name, -1);
  }

  private static LinkMass readMass(XmlElement inertial) {
    var inertia =
        inertial
            .firstChild("inertia")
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
    return new LinkMass(inertial.requireChild("mass").nonNegative("value"), Vec3.ZERO, inertia)
        .transformed(origin(inertial));
  }

  private void addShape(RobotLink link, XmlElement holder, Vec3 wheelAxis) {
    var pose = origin(holder);
    var geometry = holder.requireChild("geometry");
    if (geometry.children().isEmpty()) {
      throw geometry.error("<geometry> needs a <box>, <sphere>, <cylinder>, <capsule> or <mesh>");
    }
    var form = geometry.children().get(0).markRead();
    LinkShape shape;
    switch (form.tag()) {
      case "sphere" -> shape = LinkShape.capsule(form.nonNegative("radius"), 0);
      case "capsule" ->
          shape = LinkShape.capsule(form.nonNegative("radius"), form.nonNegative("length"));
      case "box" -> {
        var size = form.numbers("size", 3, 3);
        if (Arrays.stream(size).anyMatch(side -> side < 0)) {
          throw form.error(form.quoted("size") + " must not be negative");
        }
        shape = new LinkShape(new Form.Box(Vec3.of(size, 0).times(0.5)), Pose.IDENTITY);
      }
      case "cylinder" -> {
        double radius = form.nonNegative("radius");
        double length = form.nonNegative("length");
        boolean rolls =
            Math.abs(pose.rotation().rotate(Vec3.Z).dot(wheelAxis)) > 0.99 && length < 2 * radius;
        shape =
            rolls ? LinkShape.capsule(radius, 0) : LinkShape.approximateCylinder(radius, length);
        warnings.add(
            form.source(),
            "the cylinder of %s becomes a %s of the same mass and inertia"
                .formatted(link.quotedName(), shape.keyword()));
      }
      default -> {
        var file = form.text("filename", "");
        link.hasOmittedShape = true;
        warnings.addOmitted(
            form,
            "the %s%s of %s is left out"
                .formatted(form.tag(), file.isEmpty() ? "" : " '" + file + "'", link.quotedName()));
        return;
      }
    }
    link.shapes.add(shape.transformed(pose));
  }
}
