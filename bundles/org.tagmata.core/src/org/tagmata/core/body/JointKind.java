package org.tagmata.core.body;

/** How a joint lets its child move. A fixed joint is none of these: it fuses two parts. */
public enum JointKind {
  /** One turning axis. */
  REVOLUTE,
  /** Two turning axes at a right angle: the first fixed in the parent, the second in the child. */
  UNIVERSAL,
  /**
   * Three turning axes at right angles, as Euler angles: the first is fixed in the parent and the
   * third in the child. They may be left-handed.
   */
  SPHERICAL,
  /** One sliding axis. */
  PRISMATIC,
  /** A turning axis, then a sliding one along the same line; the two may point opposite ways. */
  CYLINDRICAL
}
