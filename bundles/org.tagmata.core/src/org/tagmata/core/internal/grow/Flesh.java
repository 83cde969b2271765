package org.tagmata.core.internal.grow;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.body.Form;
import org.tagmata.core.body.Inertia;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.internal.catalog.Spot;
import org.tagmata.core.internal.check.Limits;
import org.tagmata.core.internal.check.Malformed;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * The shapes, mass and material of one grown part, in its segment's frame and before any mirroring.
 * @param boundsCentre the centre of the bounding box of the shapes
 * @param halfSizes the half-sizes of that box
 * @param scale the product of the scales of all joints from the root to this part
 * @param colour the colour as 0xRRGGBB
 */
record Flesh(
    List<Piece> pieces,
    Vec3 bounds,
    Vec3 half,
    double scale,
    Lump lump,
    double friction,
    int colour) {
  /**
   * The density of a segment that has neither a mass nor a density, in kg/m³.
   */
  private static final double DENSITY = 200;
  private static final List<Vec3> AXES = List.of(Vec3.X, Vec3.Y, Vec3.Z);

  /**
   * One shape with its pose in the segment's frame.
   */
  record Piece(Form form, Pose pose) {
    double reach(Vec3 direction) {
      return pose.position().dot(direction)
          + form.reach(pose.rotation().inverse().rotate(direction));
    }
  }

  /**
   * Evaluates one part's geometry for the given genes.
   * @param defaults the creature's properties, which apply where the segment has none of its own
   * @param colour the colour to use if neither the segment nor the creature has one
   */
  static Flesh of(Node node, double scale, Arguments defaults, int colour, double[] genes) {
    var joint = node.joint();
    var pieces = new ArrayList<Piece>();
    for (var shape : node.segment().shapes()) {
      var form = pieces.isEmpty() && joint != null ? joint.childForm() : shape.form();
      var placing = shape.placing().at(genes);
      var pose = new Pose(placing.vector("at").times(scale), Placing.rotation(placing));
      pieces.add(new Piece(form(form.at(genes), scale), pose));
    }
    var centre = new double[3];
    var half = new double[3];
    for (int i = 0; i < 3; i++) {
      double most = Double.NEGATIVE_INFINITY;
      double least = Double.POSITIVE_INFINITY;
      for (var piece : pieces) {
        most = Math.max(most, piece.reach(AXES.get(i)));
        least = Math.min(least, -piece.reach(AXES.get(i).times(-1)));
      }
      centre[i] = (most + least) / 2;
      half[i] = (most - least) / 2;
    }
    var own = node.segment().properties().at(genes);
    var painted = own.has("colour") ? own : defaults;
    return new Flesh(
        pieces,
        Vec3.of(centre, 0),
        Vec3.of(half, 0),
        scale,
        lump(node, pieces, own, inherited("density", own, defaults, DENSITY), scale),
        inherited("friction", own, defaults, 1),
        painted.has("colour") ? Palette.of(painted.text("colour")) : colour);
  }

  Vec3 at(Spot spot) {
    return spot.on(bounds, half, scale);
  }

  private static double inherited(String name, Arguments own, Arguments defaults, double none) {
    return own.has(name) ? own.number(name) : defaults.has(name) ? defaults.number(name) : none;
  }

  private static Form form(Arguments shape, double scale) {
    return switch (shape.word().name()) {
      case "sphere" -> new Form.Sphere(size(shape, "radius", scale));
      case "capsule" ->
          new Form.Capsule(size(shape, "radius", scale), size(shape, "length", scale));
      default ->
          new Form.Box(
              new Vec3(
                      size(shape, "length", scale),
                      size(shape, "width", scale),
                      size(shape, "height", scale))
                  .times(0.5));
    };
  }

  private static double size(Arguments shape, String name, double scale) {
    return Limits.SIZE.clamp(shape.number(name) * scale);
  }

  private static Lump lump(
      Node node, List<Piece> pieces, Arguments own, double density, double scale) {
    var lumps = new ArrayList<Lump>();
    for (var piece : pieces) {
      double mass = density * piece.form().volume();
      lumps.add(
          new Lump(mass, Vec3.ZERO, piece.form().unitInertia().times(mass)).placed(piece.pose()));
    }
    var shapes = Lump.sum(lumps);
    double cube = scale * scale * scale;
    double mass = own.has("mass") ? own.number("mass") * cube : shapes.mass();
    return new Lump(
        mass,
        own.has("centre") ? own.vector("centre").times(scale) : shapes.centre(),
        own.has("inertia")
            ? inertia(node, own.list("inertia", Double.class)).times(cube * scale * scale)
            : shapes.inertia().times(mass / shapes.mass()));
  }

  private static Inertia inertia(Node node, List<Double> given) {
    var site =
        node.segment().model().getProperties().stream()
            .filter(property -> property.getName().equals("inertia"))
            .map(Site::of)
            .findFirst()
            .orElseThrow();
    if (given.size() != 3 && given.size() != 6) {
      throw new Malformed(site, "inertia needs (xx, yy, zz) or (xx, yy, zz, xy, xz, yz)");
    }
    var n = new double[6];
    for (int i = 0; i < given.size(); i++) {
      n[i] = given.get(i);
    }
    var inertia = new Inertia(n[0], n[1], n[2], n[3], n[4], n[5]);
    double determinant =
        inertia.times(Vec3.X).dot(inertia.times(Vec3.Y).cross(inertia.times(Vec3.Z)));
    // An inertia tensor must be positive definite, which Sylvester's criterion tests.
    if (n[0] <= 0 || n[0] * n[1] <= n[3] * n[3] || determinant <= 0) {
      throw new Malformed(
          site, "no body has this inertia; its moments must be above 0 and outweigh the products");
    }
    return inertia;
  }
}
