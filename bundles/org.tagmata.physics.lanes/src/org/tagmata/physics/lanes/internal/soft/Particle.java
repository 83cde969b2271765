package org.tagmata.physics.lanes.internal.soft;

import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.VectorField;

/** The layout of a point of a mesh. */
final class Particle {
  static final Layout LAYOUT = new Layout();
  static final VectorField POSITION = LAYOUT.vector();
  static final VectorField VELOCITY = LAYOUT.vector();

  /** The impulse that it has taken in this substep, and not yet turned into velocity. */
  static final VectorField IMPULSE = LAYOUT.vector();

  // The gradients of the sixfold volumes of the slices after and before its station.
  static final VectorField AHEAD = LAYOUT.vector();
  static final VectorField BEHIND = LAYOUT.vector();

  private Particle() {}
}
