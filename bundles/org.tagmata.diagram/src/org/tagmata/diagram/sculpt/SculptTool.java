package org.tagmata.diagram.sculpt;

/** Says what a drag on the body does. */
public enum SculptTool {
  SHAPE(
      "Shape",
      "Drag on the trunk to pull out a limb. Drag a limb to slide it, or click any part for its"
          + " handles. Drag the background to look around."),
  LIMB("Limb", "Drag on any part to pull a limb out of it."),
  JOINT("Joint", "Click a part to see its joint. Then drag the joint's axis or its limits."),
  MUSCLE("Muscle", "Drag from a point of one part to a point of another, to draw a muscle."),
  POSE("Pose", "Drag a part to bend its joint into the pose in which trials start.");

  private final String label;
  private final String hint;

  SculptTool(String label, String hint) {
    this.label = label;
    this.hint = hint;
  }

  /** Returns the tool's name on screen. */
  public String label() {
    return label;
  }

  /** Returns a few sentences that say how to use the tool. */
  public String hint() {
    return hint;
  }

  /** Returns whether a drag from the surface of a part grows a limb there. */
  boolean pullsLimbFrom(SculptPart part) {
    return this == LIMB || (this == SHAPE && part.isTrunk());
  }
}
