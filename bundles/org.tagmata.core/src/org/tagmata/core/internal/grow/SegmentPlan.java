package org.tagmata.core.internal.grow;

import java.util.List;
import org.tagmata.core.internal.value.Bound;
import org.tagmata.model.Segment;

/**
 * A checked segment, which is a node of the body graph.
 * @param repeat the recursion limit: how often the segment may appear on one path from the root
 */
public record SegmentPlan(
    Segment model, List<ShapePlan> shapes, Bound properties, int repeat, List<JointPlan> joints) {

  public String name() {
    return model.getName();
  }

  /**
   * A checked shape, with the properties that place it in its segment.
   */
  public record ShapePlan(Bound form, Bound placing) {}
}
