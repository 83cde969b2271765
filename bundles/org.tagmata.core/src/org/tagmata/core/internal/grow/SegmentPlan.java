package org.tagmata.core.internal.grow;

import java.util.List;
import org.tagmata.core.internal.value.Bound;
import org.tagmata.model.Segment;

/**
 * A checked node of the body graph.
 *
 * @param repeat how often it may appear on one way from the root
 */
public record SegmentPlan(
    Segment model, List<ShapePlan> shapes, Bound properties, int repeat, List<JointPlan> joints) {

  public String name() {
    return model.getName();
  }

  /** A shape and its placing. */
  public record ShapePlan(Bound form, Bound placing) {}
}
