package org.tagmata.physics.lanes.internal.soft;

import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.VectorField;

/** The fields of the table of one particle of a soft muscle's mesh. */
final class ParticleFields {
  static final LaneLayout LAYOUT = new LaneLayout();
  static final VectorField POSITION = LAYOUT.vector();
  static final VectorField VELOCITY = LAYOUT.vector();

  /** The impulse that the particle has taken in this substep, and not yet turned into velocity. */
  static final VectorField IMPULSE = LAYOUT.vector();

  // The gradients of the sixfold volumes of the slices after and before the particle's station.
  static final VectorField GRADIENT_AHEAD = LAYOUT.vector();
  static final VectorField GRADIENT_BEHIND = LAYOUT.vector();

  private ParticleFields() {}
}
