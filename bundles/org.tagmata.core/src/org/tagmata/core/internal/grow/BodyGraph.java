package org.tagmata.core.internal.grow;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.check.Limits;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.internal.grow.SegmentPlan.ShapePlan;
import org.tagmata.core.internal.value.Binder;
import org.tagmata.core.internal.value.Bound;
import org.tagmata.model.Creature;
import org.tagmata.model.Segment;

/**
 * A creature's body as a directed graph, after Sims (1994): the nodes are checked segments and the edges are checked joints. The graph may have cycles, which {@link BodyTree} unfolds.
 * @param defaults the creature's own properties, which its segments inherit
 * @param segments the segments by name, with the root first
 */
public record BodyGraph(Creature model, Bound defaults, Map<String, SegmentPlan> segments) {

  /**
   * Checks and compiles a creature's segments and joints. Returns null if errors leave it unknown which parts would grow.
   */
  public static @Nullable BodyGraph check(Creature creature, Binder binder) {
    var findings = binder.findings();
    var defaults = binder.block("creature", creature.getProperties());
    var declared = findings.byName(creature.getSegments(), "segment");
    if (declared.isEmpty()) {
      findings.error(
          Site.name(creature), "a creature needs a segment; add 'segment body: box(1, 0.5, 0.2)'");
      return null;
    }
    var shapes = new LinkedHashMap<String, List<ShapePlan>>();
    declared.forEach((name, segment) -> shapes.put(name, shapes(segment, binder)));

    boolean whole = true;
    var segments = new LinkedHashMap<String, SegmentPlan>();
    for (var segment : declared.values()) {
      var joints = new ArrayList<JointPlan>();
      for (var joint : findings.byName(segment.getJoints(), "joint").values()) {
        var plan = new JointCheck(joint, binder).plan(declared, shapes);
        if (plan == null) {
          whole = false;
        } else {
          joints.add(plan);
        }
      }
      int repeat =
          segment.getRepeat() == null
              ? 1
              : binder.count("repeat", segment.getRepeat(), 1, Limits.PARTS);
      var own = shapes.getOrDefault(segment.getName(), List.of());
      var properties = properties(segment, binder);
      segments.put(segment.getName(), new SegmentPlan(segment, own, properties, repeat, joints));
    }
    return whole ? new BodyGraph(creature, defaults, segments) : null;
  }

  SegmentPlan root() {
    return segments.values().iterator().next();
  }

  SegmentPlan child(JointPlan joint) {
    return Objects.requireNonNull(segments.get(joint.child()));
  }

  private static List<ShapePlan> shapes(Segment segment, Binder binder) {
    var shapes = new ArrayList<ShapePlan>();
    for (var shape : segment.getShapes()) {
      var form = binder.call(WordKind.SHAPE, shape.getCall());
      var placing = binder.block("shape", shape.getProperties());
      if (form != null) {
        shapes.add(new ShapePlan(form, placing));
      }
    }
    return shapes;
  }

  private static Bound properties(Segment segment, Binder binder) {
    var bound = binder.block("segment", segment.getProperties());
    if (bound.has("mass") && bound.has("density")) {
      binder
          .findings()
          .error(Site.name(segment), "a segment takes a mass or a density; remove one of them");
    }
    return bound;
  }
}
