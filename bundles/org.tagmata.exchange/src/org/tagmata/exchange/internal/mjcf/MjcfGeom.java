package org.tagmata.exchange.internal.mjcf;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Form;
import org.tagmata.core.body.Inertia;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.exchange.internal.robot.LinkMass;
import org.tagmata.exchange.internal.robot.LinkShape;
import org.tagmata.exchange.internal.robot.Rotations;

/**
 * The shape and the mass that an MJCF {@code <geom>} adds to its body.
 *
 * @param attributes the geom's attributes, with their defaults
 * @param type the geom's MJCF type, such as "capsule"
 * @param nearestShape the nearest shape that a creature can have, or null if there is none, as for
 *     a mesh
 * @param mass the mass of the geom's true shape, in the body's frame
 * @param approximationWarning the warning to give if the shape is used, or empty if the shape is
 *     exact
 */
record MjcfGeom(
    InheritedAttributes attributes,
    String type,
    @Nullable LinkShape nearestShape,
    LinkMass mass,
    String approximationWarning) {
  /**
   * Reads a geom.
   *
   * @param frame the frame in which the geom's pose is given, relative to its body
   */
  static MjcfGeom read(InheritedAttributes geom, Pose frame, CompilerOptions compiler) {
    var type =
        geom.choice(
            "type",
            "sphere",
            "capsule",
            "ellipsoid",
            "cylinder",
            "box",
            "plane",
            "hfield",
            "mesh",
            "sdf");
    var size = geom.layeredNumbers("size", 3);
    var pose = frame.apply(compiler.pose(geom));
    double density = geom.nonNegative("density", 1000);
    int sizeCount =
        switch (type) {
          case "sphere" -> 1;
          case "capsule", "cylinder" -> 2;
          case "box", "ellipsoid" -> 3;
          default -> 0;
        };
    if (sizeCount == 0 || !geom.text("mesh").isEmpty()) {
      var pointMass = new LinkMass(geom.nonNegative("mass", 0), pose.position(), Inertia.ZERO);
      return new MjcfGeom(geom, sizeCount == 0 ? type : "mesh", null, pointMass, "");
    }
    if (geom.has("fromto") && sizeCount > 1) {
      var ends = geom.ownerOf("fromto").numbers("fromto", 6, 6);
      var line = Vec3.of(ends, 0).minus(Vec3.of(ends, 3));
      var rotation = Rotations.between(Vec3.Z, geom.ownerOf("fromto").direction("fromto", line));
      pose = frame.apply(new Pose(Vec3.of(ends, 3).plus(line.times(0.5)), rotation));
      size[1] = size[0];
      size[sizeCount - 1] = line.length() / 2;
    }
    if (Arrays.stream(size, 0, sizeCount).anyMatch(each -> each < 1e-15)) {
      throw geom.element()
          .error(
              "a %s needs %s above 0"
                  .formatted(type, sizeCount == 1 ? "a size" : sizeCount + " sizes"));
    }
    var shape = nearestShape(type, size);
    var solid = unitDensityMass(type, size, shape);
    double kg =
        geom.nonNegative("mass", density * (isShell(geom) ? surfaceArea(type, size) : solid.kg()));
    boolean exact = !type.equals("cylinder") && !type.equals("ellipsoid");
    return new MjcfGeom(
        geom,
        type,
        shape.transformed(pose),
        solid.times(kg / solid.kg()).transformed(pose),
        exact
            ? ""
            : "%s becomes a %s of the same mass and inertia"
                .formatted(geom.element().describe(type), shape.keyword()));
  }

  static boolean isShell(InheritedAttributes geom) {
    return geom.choice("shellinertia", "false", "true").equals("true");
  }

  /** Returns the bit mask in the attribute contype or conaffinity. */
  int collisionMask(String name) {
    return (int) (long) attributes.number(name, 1);
  }

  private static LinkShape nearestShape(String type, double[] size) {
    return switch (type) {
      case "sphere" -> LinkShape.capsule(size[0], 0);
      case "capsule" -> LinkShape.capsule(size[0], 2 * size[1]);
      case "cylinder" -> LinkShape.approximateCylinder(size[0], 2 * size[1]);
      case "ellipsoid" -> LinkShape.approximateEllipsoid(Vec3.of(size, 0));
      default -> new LinkShape(new Form.Box(Vec3.of(size, 0)), Pose.IDENTITY);
    };
  }

  /** Returns the mass and inertia of the geom's true shape at a density of 1 kg/m³. */
  private static LinkMass unitDensityMass(String type, double[] size, LinkShape shape) {
    double square = size[0] * size[0];
    if (type.equals("cylinder")) {
      double across = square / 4 + size[1] * size[1] / 3;
      return new LinkMass(1, Vec3.ZERO, new Inertia(across, across, square / 2, 0, 0, 0))
          .times(2 * Math.PI * square * size[1]);
    } else if (type.equals("ellipsoid")) {
      return new LinkMass(1, Vec3.ZERO, new Form.Box(Vec3.of(size, 0)).unitInertia().times(0.6))
          .times(4 * Math.PI / 3 * size[0] * size[1] * size[2]);
    }
    return LinkMass.uniform(List.of(shape), shape.form().volume());
  }

  private static double surfaceArea(String type, double[] size) {
    var faces = DoubleStream.of(size[0] * size[1], size[0] * size[2], size[1] * size[2]);
    return switch (type) {
      case "sphere" -> 4 * Math.PI * size[0] * size[0];
      case "capsule" -> 4 * Math.PI * size[0] * (size[0] + size[1]);
      case "cylinder" -> 2 * Math.PI * size[0] * (size[0] + 2 * size[1]);
      case "box" -> 8 * faces.sum();
      // This is Knud Thomsen's approximation of the area of an ellipsoid.
      default ->
          4
              * Math.PI
              * StrictMath.pow(faces.map(f -> StrictMath.pow(f, 1.6075)).sum() / 3, 1 / 1.6075);
    };
  }
}
