package org.tagmata.core.body;

/**
 * Says how a joint lets its child move. There is no kind for a fixed joint, because that fuses two
 * parts into one {@link RigidBody}.
 */
public enum JointKind {
  /** A hinge, with one rotational axis. */
  REVOLUTE,
  /**
   * Two rotational axes at a right angle. The first is fixed in the parent, and the second in the
   * child.
   */
  UNIVERSAL,
  /**
   * A ball joint, with three rotational axes at right angles that act as Euler angles. The first is
   * fixed in the parent, and the third in the child. The three may be left-handed.
   */
  SPHERICAL,
  /** A slider, with one sliding axis. */
  PRISMATIC,
  /**
   * A rotational axis followed by a sliding axis along the same line. The two may point in opposite
   * directions.
   */
  CYLINDRICAL
}
