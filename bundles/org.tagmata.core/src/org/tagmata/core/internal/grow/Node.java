package org.tagmata.core.internal.grow;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One part of the unfolded body, before it has sizes: where it hangs, and what it grows from. */
public final class Node {
  /** Which copy of a mirrored joint a part is. */
  public enum Side {
    NONE,
    LEFT,
    RIGHT
  }

  /**
   * How a part hangs from its parent.
   *
   * @param copy of a repeated joint, from 0
   */
  public record Edge(Node parent, JointPlan joint, int copy, Side side) {}

  /** The first indices of a part's axes, actuators and muscles in the anatomy. */
  public record Offsets(int axis, int actuator, int muscle) {}

  private final int index;
  private final SegmentPlan segment;
  private final @Nullable Edge edge;
  private final Offsets offsets;
  private final List<Node> children = new ArrayList<>();

  Node(int index, SegmentPlan segment, @Nullable Edge edge, Offsets offsets) {
    this.index = index;
    this.segment = segment;
    this.edge = edge;
    this.offsets = offsets;
  }

  /** Its index among the anatomy's parts. */
  public int index() {
    return index;
  }

  public SegmentPlan segment() {
    return segment;
  }

  /** Null for the root. */
  public @Nullable Edge edge() {
    return edge;
  }

  /** The joint that it hangs by; null for the root. */
  public @Nullable JointPlan joint() {
    return edge == null ? null : edge.joint();
  }

  public Side side() {
    return edge == null ? Side.NONE : edge.side();
  }

  public Offsets offsets() {
    return offsets;
  }

  public List<Node> children() {
    return children;
  }

  /** How often a segment appears on the way from the root to here. */
  int depthOf(String segmentName) {
    int count = 0;
    for (Node node = this; node != null; node = node.edge == null ? null : node.edge.parent()) {
      count += node.segment.name().equals(segmentName) ? 1 : 0;
    }
    return count;
  }

  /** The offsets of the part after this one. */
  Offsets end() {
    var joint = joint();
    return joint == null
        ? offsets
        : new Offsets(
            offsets.axis + joint.axes(),
            offsets.actuator + joint.outputs().size(),
            offsets.muscle + joint.muscles().size());
  }
}
