package org.tagmata.compiler.body;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tagmata.compiler.body.SegmentPlan.ShapePlan;
import org.tagmata.compiler.check.ScriptLimits;
import org.tagmata.compiler.value.BoundCall;
import org.tagmata.compiler.value.CallBinder;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.failure.ModelLocation;
import org.tagmata.model.Creature;
import org.tagmata.model.Segment;

/**
 * A creature's body as a directed graph, after Sims (1994): the nodes are checked segments and the
 * edges are checked joints. The graph may have cycles, which {@link BodyTree} unfolds.
 *
 * @param defaults the creature's own properties, which its segments inherit
 * @param segments the segments by name, with the root first
 */
public record BodyGraph(Creature model, BoundCall defaults, Map<String, SegmentPlan> segments) {

  /**
   * Checks and compiles a creature's segments and joints. Returns null if errors leave it unknown
   * which parts would grow.
   */
  public static @Nullable BodyGraph compile(Creature creature, CallBinder binder) {
    var findings = binder.findings();
    var defaults = binder.bindBlock("creature", creature.getProperties());
    var declared = findings.indexByName(creature.getSegments(), "segment");
    if (declared.isEmpty()) {
      findings.error(
          ModelLocation.nameOf(creature),
          "a creature needs a segment; add 'segment body: box(1, 0.5, 0.2)'");
      return null;
    }
    var shapes = new LinkedHashMap<String, List<ShapePlan>>();
    declared.forEach((name, segment) -> shapes.put(name, shapes(segment, binder)));

    boolean complete = true;
    var segments = new LinkedHashMap<String, SegmentPlan>();
    for (var segment : declared.values()) {
      var joints = new ArrayList<JointPlan>();
      for (var joint : findings.indexByName(segment.getJoints(), "joint").values()) {
        var plan = new JointCompiler(joint, binder).compile(declared, shapes);
        if (plan == null) {
          complete = false;
        } else {
          joints.add(plan);
        }
      }
      int repeat =
          segment.getRepeat() == null
              ? 1
              : binder.constantInteger("repeat", segment.getRepeat(), 1, ScriptLimits.MAX_PARTS);
      var segmentShapes = shapes.getOrDefault(segment.getName(), List.of());
      var properties = properties(segment, binder);
      segments.put(
          segment.getName(), new SegmentPlan(segment, segmentShapes, properties, repeat, joints));
    }
    return complete ? new BodyGraph(creature, defaults, segments) : null;
  }

  SegmentPlan root() {
    return segments.values().iterator().next();
  }

  SegmentPlan child(JointPlan joint) {
    return Objects.requireNonNull(segments.get(joint.child()));
  }

  private static List<ShapePlan> shapes(Segment segment, CallBinder binder) {
    var shapes = new ArrayList<ShapePlan>();
    for (var shape : segment.getShapes()) {
      var form = binder.bindCall(WordKind.SHAPE, shape.getCall());
      var placement = binder.bindBlock("shape", shape.getProperties());
      if (form != null) {
        shapes.add(new ShapePlan(form, placement));
      }
    }
    return shapes;
  }

  private static BoundCall properties(Segment segment, CallBinder binder) {
    var bound = binder.bindBlock("segment", segment.getProperties());
    if (bound.has("mass") && bound.has("density")) {
      binder
          .findings()
          .error(
              ModelLocation.nameOf(segment),
              "a segment takes a mass or a density; remove one of them");
    }
    return bound;
  }
}
