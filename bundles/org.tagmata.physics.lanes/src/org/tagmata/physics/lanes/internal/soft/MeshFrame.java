package org.tagmata.physics.lanes.internal.soft;

import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Layout.VectorField;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.physics.lanes.internal.dynamics.Momentum;

/**
 * The frame in which one creature's meshes and the solids around them are placed. It has the axes
 * of the world and follows the creature's root, so that floats stay precise on a long walk.
 */
final class MeshFrame {
  static final Layout LAYOUT = new Layout();

  /**
   * The frame's origin in the world. For a planar creature it is at y = 0.
   */
  static final VectorField ORIGIN = LAYOUT.polar();

  /** How far the last step moved the origin. */
  static final VectorField MOVE = LAYOUT.polar();

  /** Whether the lane makes the present step. */
  static final Field STEPPING = LAYOUT.number();

  /**
   * Whether the skeleton is held still in the present step.
   */
  static final Field FROZEN = LAYOUT.number();

  /**
   * Moves the frame with the root after a step. Its operands are the frame and the creature.
   */
  static final Formula FOLLOW = new Formula("FollowRoot", MeshFrame::follow);

  private MeshFrame() {}

  private static void follow(Trace trace) {
    var frame = trace.next();
    var creature = trace.next();
    frame.set(ORIGIN, creature.get(Momentum.ROOT));
    frame.set(MOVE, creature.get(Momentum.ROOT_MOVE));
  }
}
