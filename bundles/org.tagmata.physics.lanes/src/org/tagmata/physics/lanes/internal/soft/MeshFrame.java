package org.tagmata.physics.lanes.internal.soft;

import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.LaneLayout.VectorField;
import org.tagmata.physics.lanes.internal.dynamics.MomentumFormulas;

/**
 * The frame in which one creature's meshes and the solids around them are placed. It has the axes
 * of the world and follows the creature's root, so that floats stay precise on a long walk.
 */
final class MeshFrame {
  static final LaneLayout LAYOUT = new LaneLayout();

  /** The frame's origin in the world. For a planar creature it is at y = 0. */
  static final VectorField ORIGIN = LAYOUT.polar();

  /** How far the last step moved the origin. */
  static final VectorField MOVE = LAYOUT.polar();

  /** Whether the lane makes the present step. */
  static final ScalarField STEPPING = LAYOUT.number();

  /** Whether the skeleton is held still in the present step. */
  static final ScalarField FROZEN = LAYOUT.number();

  /** Moves the frame with the root after a step. Its operands are the frame and the creature. */
  static final Formula FOLLOW = new Formula("FollowRoot", MeshFrame::follow);

  private MeshFrame() {}

  private static void follow(FormulaTrace trace) {
    var frame = trace.next();
    var creature = trace.next();
    frame.set(ORIGIN, creature.get(MomentumFormulas.ROOT));
    frame.set(MOVE, creature.get(MomentumFormulas.ROOT_MOVE));
  }
}
