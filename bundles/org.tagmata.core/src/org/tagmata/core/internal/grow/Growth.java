package org.tagmata.core.internal.grow;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Axis;
import org.tagmata.core.body.Collisions;
import org.tagmata.core.body.Form;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.body.GrownJoint;
import org.tagmata.core.body.GrownMuscle;
import org.tagmata.core.body.Part;
import org.tagmata.core.body.RigidBody;
import org.tagmata.core.body.Solid;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.internal.catalog.Spot;
import org.tagmata.core.internal.check.Limits;
import org.tagmata.core.internal.check.Malformed;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.internal.grow.JointPlan.MusclePlan;
import org.tagmata.core.internal.grow.JointPlan.Output;
import org.tagmata.core.internal.grow.Node.Edge;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * Grows an unfolded body into an {@link Anatomy} for one set of genes. It places the parts, fuses those on fixed joints into rigid bodies, adds joints and actuators, and routes soft muscles. This runs for every creature of a run, so it only reads the compiled tree and a few plain attributes of the model.
 */
public final class Growth {
  private static final Interval SCALES = new Interval(1e-3, 1e3);

  private final BodyTree tree;
  private final boolean planar;
  private final double[] genes;
  private final List<Limb> limbs = new ArrayList<>();
  private final int[] bodyOf;
  private final List<Lump> bodies = new ArrayList<>();
  private final List<Part> parts = new ArrayList<>();
  private final List<Solid> solids = new ArrayList<>();
  private final List<GrownJoint> joints = new ArrayList<>();
  private final List<Axis> axes = new ArrayList<>();
  private final List<GrownActuator> actuators = new ArrayList<>();
  private final List<GrownMuscle> muscles = new ArrayList<>();
  private final List<Soft> soft = new ArrayList<>();

  /**
   * A soft muscle that stands in the list as a spring until the whole skeleton is there to route it around.
   */
  private record Soft(int index, Arguments call, double area) {}

  private Growth(BodyTree tree, double[] genes) {
    this.tree = tree;
    this.planar = tree.graph().model().isPlanar();
    this.genes = genes;
    this.bodyOf = new int[tree.nodes().size()];
  }

  /**
   * Returns the body that the given genes describe.
   * @throws MalformedGenotypeException if they describe no valid body
   */
  public static Anatomy grow(BodyTree tree, Collisions collisions, double[] genes) {
    var growth = new Growth(tree, genes);
    growth.place();
    growth.fuse();
    var origin = growth.origin();
    tree.nodes().forEach(node -> growth.add(node, origin));
    var bodies =
        growth.bodies.stream()
            .map(body -> new RigidBody(body.mass(), body.centre().minus(origin), body.inertia()))
            .toList();
    if (!growth.soft.isEmpty()) {
      var routing = new Routing(bodies, growth.solids);
      for (var each : growth.soft) {
        var spring = growth.muscles.get(each.index());
        growth.muscles.set(each.index(), routing.soften(spring, each.call(), each.area()));
      }
    }
    return new Anatomy(
        tree.graph().model().getName(),
        growth.planar,
        bodies,
        growth.parts,
        growth.solids,
        growth.joints,
        growth.axes,
        growth.actuators,
        growth.muscles,
        collisions);
  }

  private void place() {
    var defaults = tree.graph().defaults().at(genes);
    var order = List.copyOf(tree.graph().segments().keySet());
    for (var node : tree.nodes()) {
      int colour = Palette.forSegment(order.indexOf(node.segment().name()));
      var edge = node.edge();
      if (edge == null) {
        limbs.add(Limb.root(Flesh.of(node, 1, defaults, colour, genes)));
      } else {
        var parent = limbs.get(edge.parent().index());
        var placing = edge.joint().placing().at(genes);
        double scale = SCALES.clamp(parent.flesh().scale() * placing.number("scale"));
        var flesh = Flesh.of(node, scale, defaults, colour, genes);
        limbs.add(parent.child(flesh, edge, placing, planar));
      }
    }
  }

  private void fuse() {
    var groups = new ArrayList<List<Lump>>();
    for (var node : tree.nodes()) {
      var edge = node.edge();
      if (edge == null || edge.joint().kind() != null) {
        bodyOf[node.index()] = groups.size();
        groups.add(new ArrayList<>());
      } else {
        bodyOf[node.index()] = bodyOf[edge.parent().index()];
      }
      var limb = limbs.get(node.index());
      groups
          .get(bodyOf[node.index()])
          .add(limb.flesh().lump().mirror(limb.mirrored()).placed(limb.pose()));
    }
    groups.forEach(group -> bodies.add(Lump.sum(group)));
  }

  /**
   * Returns the origin of the creature's frame, which is below the centre of mass at the height of the lowest point.
   */
  private Vec3 origin() {
    double lowest = Double.POSITIVE_INFINITY;
    for (var limb : limbs) {
      var down = limb.pose().rotation().inverse().rotate(new Vec3(0, 0, -1));
      for (var piece : limb.flesh().pieces()) {
        double reach = piece.reach(Placing.mirror(down, limb.mirrored()));
        lowest = Math.min(lowest, limb.pose().position().z() - reach);
      }
    }
    var centre = Lump.sum(bodies).centre();
    return new Vec3(centre.x(), centre.y(), lowest);
  }

  private void add(Node node, Vec3 origin) {
    var limb = limbs.get(node.index());
    var flesh = limb.flesh();
    var edge = node.edge();
    int body = bodyOf[node.index()];
    var pose = new Pose(inBody(node, limb.pose().position()), limb.pose().rotation());
    parts.add(
        new Part(
            tree.nameOf(node),
            node.segment().name(),
            edge == null ? -1 : edge.parent().index(),
            body,
            edge == null || edge.joint().kind() == null ? -1 : joints.size(),
            pose,
            Placing.mirror(flesh.bounds(), limb.mirrored()),
            flesh.half(),
            flesh.lump().mass(),
            limb.mirrored()));
    for (var piece : flesh.pieces()) {
      var placed = pose.apply(Placing.mirror(piece.pose(), limb.mirrored()));
      if (planar) {
        checkFlat(node, piece.form(), placed);
      }
      solids.add(
          new Solid(node.index(), body, piece.form(), placed, flesh.friction(), flesh.colour()));
    }
    if (edge != null) {
      connect(node, edge, origin);
    }
  }

  private void connect(Node node, Edge edge, Vec3 origin) {
    var plan = edge.joint();
    var limb = limbs.get(node.index());
    var kind = plan.kind();
    if (kind != null) {
      var anchor = limb.own(plan.placing().at(genes).get("pivot", Spot.class)).minus(origin);
      axes.addAll(new Axes(plan, plan.type().at(genes), limb).grow(joints.size(), planar));
      joints.add(
          new GrownJoint(
              kind,
              node.index(),
              bodyOf[edge.parent().index()],
              bodyOf[node.index()],
              anchor,
              node.offsets().axis(),
              plan.axes()));
    }
    double area = limb.flesh().scale() * limb.flesh().scale();
    plan.muscles().forEach(muscle -> muscles.add(muscle(muscle, node, edge.parent(), area)));
    plan.outputs().forEach(output -> actuators.add(actuator(output, node, area)));
  }

  private GrownActuator actuator(Output output, Node node, double area) {
    var call = output.call().at(genes);
    var kind = output.kind();
    boolean geared = kind == GrownActuator.Kind.MOTOR || kind == GrownActuator.Kind.SERVO;
    int first = kind == GrownActuator.Kind.MUSCLE ? node.offsets().muscle() : node.offsets().axis();
    return new GrownActuator(
        tree.outputNames().get(actuators.size()),
        kind,
        node.index(),
        first + output.index(),
        call.number(geared ? "torque" : "strength") * area,
        geared ? call.number("speed") : 0,
        kind == GrownActuator.Kind.SERVO ? call.number("gain") : 0);
  }

  private GrownMuscle muscle(MusclePlan plan, Node node, Node parent, double area) {
    var limb = limbs.get(node.index());
    var ends = plan.ends().at(genes);
    var from = limb.on(limbs.get(parent.index()), ends.get("from", Spot.class));
    var to = limb.own(ends.get("to", Spot.class));
    double length = to.minus(from).length();
    // The least length shrinks with the part, so that recursion cannot turn a valid muscle into an
    // error.
    if (length < Limits.SIZE.low() * Math.min(1, limb.flesh().scale())) {
      throw new Malformed(
          Site.name(plan.model()), "both ends of this muscle are at one point; move them apart");
    }
    var call = plan.call().at(genes);
    if (call.word().name().equals(Routing.SOFT)) {
      soft.add(new Soft(muscles.size(), call, area));
    }
    double slack = length * call.number("slack");
    double stiffness = call.number("strength") * area / (length - slack);
    return new GrownMuscle(
        bodyOf[parent.index()],
        inBody(parent, from),
        bodyOf[node.index()],
        inBody(node, to),
        length,
        slack,
        stiffness,
        stiffness * call.number("damping"));
  }

  private Vec3 inBody(Node node, Vec3 point) {
    return point.minus(bodies.get(bodyOf[node.index()]).centre());
  }

  /**
   * Refuses a shape of a planar creature that is turned out of the x-z plane.
   */
  private static void checkFlat(Node node, Form form, Pose pose) {
    var y = pose.rotation().inverse().rotate(Vec3.Y);
    double most = Math.max(Math.abs(y.x()), Math.max(Math.abs(y.y()), Math.abs(y.z())));
    boolean roundInPlane = form instanceof Form.Capsule && Math.abs(y.x()) < 1e-3;
    if (most < 1 - 1e-6 && !roundInPlane && !(form instanceof Form.Sphere)) {
      var joint = node.joint();
      throw new Malformed(
          Site.name(joint == null ? node.segment().model() : joint.model()),
          "this turns a shape out of the x-z plane; turn it about y only, or remove 'planar'");
    }
  }
}
