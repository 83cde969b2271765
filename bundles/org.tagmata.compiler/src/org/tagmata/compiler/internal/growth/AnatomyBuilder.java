package org.tagmata.compiler.internal.growth;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.compiler.body.BodyTree;
import org.tagmata.compiler.body.BodyWords;
import org.tagmata.compiler.body.JointPlan.MusclePlan;
import org.tagmata.compiler.body.JointPlan.Output;
import org.tagmata.compiler.body.PartNode;
import org.tagmata.compiler.body.PartNode.Edge;
import org.tagmata.compiler.check.ScriptLimits;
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
import org.tagmata.core.failure.MalformedGenotypeException;
import org.tagmata.core.failure.ModelLocation;
import org.tagmata.core.geometry.SegmentPoint;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * Grows an unfolded body into an {@link Anatomy} for one set of genes. It places the parts, fuses
 * those on fixed joints into rigid bodies, adds joints and actuators, and routes soft muscles. This
 * runs for every creature of a run, so it only reads the compiled tree and a few plain attributes
 * of the model.
 */
public final class AnatomyBuilder {
  private static final Interval SCALE_RANGE = new Interval(1e-3, 1e3);

  private final BodyTree tree;
  private final boolean planar;
  private final double[] genes;
  private final List<PlacedPart> placedParts = new ArrayList<>();
  private final int[] bodyOf;
  private final List<MassProperties> bodies = new ArrayList<>();
  private final List<Part> parts = new ArrayList<>();
  private final List<Solid> solids = new ArrayList<>();
  private final List<GrownJoint> joints = new ArrayList<>();
  private final List<Axis> axes = new ArrayList<>();
  private final List<GrownActuator> actuators = new ArrayList<>();
  private final List<GrownMuscle> muscles = new ArrayList<>();
  private final List<PendingSoftMuscle> pendingSoftMuscles = new ArrayList<>();

  /**
   * A soft muscle that stands in the list as a spring until the whole skeleton is there to route it
   * around.
   */
  private record PendingSoftMuscle(int index, Arguments call, double areaScale) {}

  private AnatomyBuilder(BodyTree tree, double[] genes) {
    this.tree = tree;
    this.planar = tree.graph().model().isPlanar();
    this.genes = genes;
    this.bodyOf = new int[tree.nodes().size()];
  }

  /**
   * Returns the body that the given genes describe.
   *
   * @throws MalformedGenotypeException if they describe no valid body
   */
  public static Anatomy grow(BodyTree tree, Collisions collisions, double[] genes) {
    var builder = new AnatomyBuilder(tree, genes);
    builder.placeParts();
    builder.fuseFixedJoints();
    var origin = builder.origin();
    tree.nodes().forEach(node -> builder.addPart(node, origin));
    var bodies =
        builder.bodies.stream()
            .map(body -> new RigidBody(body.mass(), body.centre().minus(origin), body.inertia()))
            .toList();
    if (!builder.pendingSoftMuscles.isEmpty()) {
      var router = new SoftMuscleRouter(bodies, builder.solids);
      for (var each : builder.pendingSoftMuscles) {
        var spring = builder.muscles.get(each.index());
        builder.muscles.set(each.index(), router.route(spring, each.call(), each.areaScale()));
      }
    }
    return new Anatomy(
        tree.graph().model().getName(),
        builder.planar,
        bodies,
        builder.parts,
        builder.solids,
        builder.joints,
        builder.axes,
        builder.actuators,
        builder.muscles,
        collisions);
  }

  private void placeParts() {
    var defaults = tree.graph().defaults().evaluate(genes);
    var order = List.copyOf(tree.graph().segments().keySet());
    for (var node : tree.nodes()) {
      int colour = SegmentColours.forSegment(order.indexOf(node.segment().name()));
      var edge = node.edge();
      if (edge == null) {
        placedParts.add(PlacedPart.root(PartGeometry.of(node, 1, defaults, colour, genes)));
      } else {
        var parent = placedParts.get(edge.parent().index());
        var placement = edge.joint().placement().evaluate(genes);
        double scale = SCALE_RANGE.clamp(parent.geometry().scale() * placement.number("scale"));
        var geometry = PartGeometry.of(node, scale, defaults, colour, genes);
        placedParts.add(parent.attachChild(geometry, edge, placement, planar));
      }
    }
  }

  private void fuseFixedJoints() {
    var groups = new ArrayList<List<MassProperties>>();
    for (var node : tree.nodes()) {
      var edge = node.edge();
      if (edge == null || edge.joint().kind() != null) {
        bodyOf[node.index()] = groups.size();
        groups.add(new ArrayList<>());
      } else {
        bodyOf[node.index()] = bodyOf[edge.parent().index()];
      }
      var placedPart = placedParts.get(node.index());
      groups
          .get(bodyOf[node.index()])
          .add(
              placedPart
                  .geometry()
                  .massProperties()
                  .mirror(placedPart.mirrored())
                  .transformed(placedPart.pose()));
    }
    groups.forEach(group -> bodies.add(MassProperties.sum(group)));
  }

  /**
   * Returns the origin of the creature's frame, which is below the centre of mass at the height of
   * the lowest point.
   */
  private Vec3 origin() {
    double lowest = Double.POSITIVE_INFINITY;
    for (var placedPart : placedParts) {
      var down = placedPart.pose().rotation().inverse().rotate(new Vec3(0, 0, -1));
      for (var shape : placedPart.geometry().shapes()) {
        double reach = shape.reach(PartTransforms.mirror(down, placedPart.mirrored()));
        lowest = Math.min(lowest, placedPart.pose().position().z() - reach);
      }
    }
    var centre = MassProperties.sum(bodies).centre();
    return new Vec3(centre.x(), centre.y(), lowest);
  }

  private void addPart(PartNode node, Vec3 origin) {
    var placedPart = placedParts.get(node.index());
    var geometry = placedPart.geometry();
    var edge = node.edge();
    int body = bodyOf[node.index()];
    var pose =
        new Pose(toBodyFrame(node, placedPart.pose().position()), placedPart.pose().rotation());
    parts.add(
        new Part(
            tree.nameOf(node),
            node.segment().name(),
            edge == null ? -1 : edge.parent().index(),
            body,
            edge == null || edge.joint().kind() == null ? -1 : joints.size(),
            pose,
            PartTransforms.mirror(geometry.boundsCentre(), placedPart.mirrored()),
            geometry.halfSizes(),
            geometry.massProperties().mass(),
            placedPart.mirrored()));
    for (var shape : geometry.shapes()) {
      var placed = pose.apply(PartTransforms.mirror(shape.pose(), placedPart.mirrored()));
      if (planar) {
        checkPlanar(node, shape.form(), placed);
      }
      solids.add(
          new Solid(
              node.index(), body, shape.form(), placed, geometry.friction(), geometry.colour()));
    }
    if (edge != null) {
      addJoint(node, edge, origin);
    }
  }

  private void addJoint(PartNode node, Edge edge, Vec3 origin) {
    var plan = edge.joint();
    var placedPart = placedParts.get(node.index());
    var kind = plan.kind();
    if (kind != null) {
      var anchor =
          placedPart
              .pointOnSelf(plan.placement().evaluate(genes).get("pivot", SegmentPoint.class))
              .minus(origin);
      axes.addAll(
          new JointAxisBuilder(plan, plan.type().evaluate(genes), placedPart)
              .build(joints.size(), planar));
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
    double areaScale = placedPart.geometry().scale() * placedPart.geometry().scale();
    plan.muscles().forEach(muscle -> muscles.add(muscle(muscle, node, edge.parent(), areaScale)));
    plan.outputs().forEach(output -> actuators.add(actuator(output, node, areaScale)));
  }

  private GrownActuator actuator(Output output, PartNode node, double areaScale) {
    var call = output.call().evaluate(genes);
    var kind = output.kind();
    boolean controlsSpeed = kind == GrownActuator.Kind.MOTOR || kind == GrownActuator.Kind.SERVO;
    int first = kind == GrownActuator.Kind.MUSCLE ? node.offsets().muscle() : node.offsets().axis();
    return new GrownActuator(
        tree.outputNames().get(actuators.size()),
        kind,
        node.index(),
        first + output.index(),
        call.number(controlsSpeed ? "torque" : "strength") * areaScale,
        controlsSpeed ? call.number("speed") : 0,
        kind == GrownActuator.Kind.SERVO ? call.number("gain") : 0);
  }

  private GrownMuscle muscle(MusclePlan plan, PartNode node, PartNode parent, double areaScale) {
    var placedPart = placedParts.get(node.index());
    var ends = plan.ends().evaluate(genes);
    var from =
        placedPart.pointOnParent(
            placedParts.get(parent.index()), ends.get("from", SegmentPoint.class));
    var to = placedPart.pointOnSelf(ends.get("to", SegmentPoint.class));
    double length = to.minus(from).length();
    // The least length shrinks with the part, so that recursion cannot turn a valid muscle into an
    // error.
    if (length < ScriptLimits.SIZE_RANGE.low() * Math.min(1, placedPart.geometry().scale())) {
      throw new MalformedGenotypeException(
          ModelLocation.nameOf(plan.model()),
          "both ends of this muscle are at one point; move them apart");
    }
    var call = plan.call().evaluate(genes);
    if (call.word().name().equals(BodyWords.SOFT_MUSCLE)) {
      pendingSoftMuscles.add(new PendingSoftMuscle(muscles.size(), call, areaScale));
    }
    double slack = length * call.number("slack");
    double stiffness = call.number("strength") * areaScale / (length - slack);
    return new GrownMuscle(
        bodyOf[parent.index()],
        toBodyFrame(parent, from),
        bodyOf[node.index()],
        toBodyFrame(node, to),
        length,
        slack,
        stiffness,
        stiffness * call.number("damping"));
  }

  private Vec3 toBodyFrame(PartNode node, Vec3 point) {
    return point.minus(bodies.get(bodyOf[node.index()]).centre());
  }

  /** Refuses a shape of a planar creature that is turned out of the x-z plane. */
  private static void checkPlanar(PartNode node, Form form, Pose pose) {
    var y = pose.rotation().inverse().rotate(Vec3.Y);
    double alignment = Math.max(Math.abs(y.x()), Math.max(Math.abs(y.y()), Math.abs(y.z())));
    boolean roundInPlane = form instanceof Form.Capsule && Math.abs(y.x()) < 1e-3;
    if (alignment < 1 - 1e-6 && !roundInPlane && !(form instanceof Form.Sphere)) {
      var joint = node.joint();
      throw new MalformedGenotypeException(
          ModelLocation.nameOf(joint == null ? node.segment().model() : joint.model()),
          "this turns a shape out of the x-z plane; turn it about y only, or remove 'planar'");
    }
  }
}
