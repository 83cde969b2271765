package org.tagmata.compiler.body;

import java.util.List;
import org.tagmata.compiler.value.BoundCall;
import org.tagmata.model.Segment;

/**
 * A checked segment, which is a node of the body graph.
 *
 * @param repeat the recursion limit: how often the segment may appear on one path from the root
 */
public record SegmentPlan(
    Segment model,
    List<ShapePlan> shapes,
    BoundCall properties,
    int repeat,
    List<JointPlan> joints) {

  /** Returns the segment's name in the script. */
  public String name() {
    return model.getName();
  }

  /** A checked shape, with the properties that place it in its segment. */
  public record ShapePlan(BoundCall form, BoundCall placement) {}
}
