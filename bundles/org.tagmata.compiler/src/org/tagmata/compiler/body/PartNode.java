package org.tagmata.compiler.body;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One part in the {@link BodyTree}. It says what the part grows from and where it is attached, but
 * has no sizes yet.
 */
public final class PartNode {
  /** Says which of the two copies of a mirrored joint a part is. */
  public enum Side {
    NONE,
    LEFT,
    RIGHT
  }

  /**
   * The attachment of a part to its parent.
   *
   * @param copy which copy of a repeated joint this is, counted from 0
   */
  public record Edge(PartNode parent, JointPlan joint, int copy, Side side) {}

  /** The indices of a part's first axis, first actuator and first muscle in the anatomy. */
  public record Offsets(int axis, int actuator, int muscle) {}

  private final int index;
  private final SegmentPlan segment;
  private final @Nullable Edge edge;
  private final Offsets offsets;
  private final List<PartNode> children = new ArrayList<>();

  PartNode(int index, SegmentPlan segment, @Nullable Edge edge, Offsets offsets) {
    this.index = index;
    this.segment = segment;
    this.edge = edge;
    this.offsets = offsets;
  }

  /** Returns the part's index among the anatomy's parts. */
  public int index() {
    return index;
  }

  /** Returns the segment that the part grows from. */
  public SegmentPlan segment() {
    return segment;
  }

  /** Returns the attachment to the parent, or null for the root. */
  public @Nullable Edge edge() {
    return edge;
  }

  /** Returns the joint that attaches the part to its parent, or null for the root. */
  public @Nullable JointPlan joint() {
    return edge == null ? null : edge.joint();
  }

  /** Returns which copy of a mirrored joint the part is, if any. */
  public Side side() {
    return edge == null ? Side.NONE : edge.side();
  }

  /** Returns where the part's axes, actuators and muscles start in the anatomy. */
  public Offsets offsets() {
    return offsets;
  }

  /** Returns the parts that are attached to this one. */
  public List<PartNode> children() {
    return children;
  }

  /** Returns how often a segment appears on the path from the root to this part, inclusive. */
  int recursionDepthOf(String segmentName) {
    int count = 0;
    for (PartNode node = this; node != null; node = node.edge == null ? null : node.edge.parent()) {
      count += node.segment.name().equals(segmentName) ? 1 : 0;
    }
    return count;
  }

  /** Returns the offsets for the part that follows this one. */
  Offsets nextOffsets() {
    var joint = joint();
    return joint == null
        ? offsets
        : new Offsets(
            offsets.axis + joint.axes(),
            offsets.actuator + joint.outputs().size(),
            offsets.muscle + joint.muscles().size());
  }
}
