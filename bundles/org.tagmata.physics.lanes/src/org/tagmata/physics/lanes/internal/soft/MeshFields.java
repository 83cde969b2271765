package org.tagmata.physics.lanes.internal.soft;

import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Layout.VectorField;

/** The layout of the table that holds what is true of a whole mesh. */
final class MeshFields {
  static final Layout LAYOUT = new Layout();

  // Constants. Most are those of the MuscleMesh.
  static final Field PARTICLE_MASS = LAYOUT.number();
  static final Field RING_MASS = LAYOUT.number();
  static final Field SAFE_SUBSTEP = LAYOUT.number();
  static final Field STABLE_SHARE = LAYOUT.number();
  static final Field LEAST_SUBSTEPS = LAYOUT.number();
  static final Field SIXFOLD_VOLUME = LAYOUT.number();
  static final Field BELLY_RADIUS = LAYOUT.number();
  static final VectorField GRAVITY = LAYOUT.vector();

  /** In rad/s: how fast it swings sideways at full stiffness, as a taut string. */
  static final Field SWING_RATE = LAYOUT.number();

  // The present step.

  /** Whether the mesh takes part in it. */
  static final Field DUE = LAYOUT.number();

  /** The share of their full stiffness that the edges have, and what the step adds to that. */
  static final Field TONE = LAYOUT.number();

  static final Field TONE_CHANGE = LAYOUT.number();
  static final Field SUBSTEPS = LAYOUT.number();
  static final Field SUBSTEPS_MADE = LAYOUT.number();

  /** In seconds. */
  static final Field SUBSTEP = LAYOUT.number();

  /** In 1/s: how fast its motion against the bones dies, and how fast all its motion does. */
  static final Field SWAY_DAMPING = LAYOUT.number();

  static final Field CALMING_RATE = LAYOUT.number();

  /** In N s: the sizes of the impulses on both tips so far. */
  static final Field PULLED = LAYOUT.number();

  /** The greatest error of {@link #SIXFOLD_VOLUME} so far. */
  static final Field WORST_EXCESS = LAYOUT.number();

  // The present substep.

  /** Its length, or 0 in a lane that has made all its substeps. */
  static final Field DURATION = LAYOUT.number();

  /** In seconds since the step began. */
  static final Field TIME = LAYOUT.number();

  /** The tone, and an edge's viscosity, each times the duration. */
  static final Field ELASTIC_FACTOR = LAYOUT.number();

  static final Field VISCOUS_FACTOR = LAYOUT.number();

  /** The error of {@link #SIXFOLD_VOLUME}. */
  static final Field EXCESS = LAYOUT.number();

  /** In J: what the dents that solids make hold. */
  static final Field DENT_ENERGY = LAYOUT.number();

  // What the last step left.

  /** In N: the mean pull on its tips. */
  static final Field MESH_TENSION = LAYOUT.number();

  /** In J: what the edges would hold at full stiffness, after the step and before it. */
  static final Field STRAIN_ENERGY = LAYOUT.number();

  static final Field EARLIER_STRAIN_ENERGY = LAYOUT.number();

  /** In J: the energy of the particles' motion and height. */
  static final Field BODILY_ENERGY = LAYOUT.number();

  /** The middle of its belly. */
  static final VectorField CENTRE = LAYOUT.vector();

  /** In metres: no particle is farther from the centre. */
  static final Field FARTHEST = LAYOUT.number();

  /** The greatest square of a particle's speed. */
  static final Field FASTEST_SQUARED = LAYOUT.number();

  /** In metres: how far from its centre it can reach in the next step. */
  static final Field REACH = LAYOUT.number();

  /** Whether it has come to rest on the skeleton that is held. */
  static final Field FITTED = LAYOUT.number();

  private MeshFields() {}
}
