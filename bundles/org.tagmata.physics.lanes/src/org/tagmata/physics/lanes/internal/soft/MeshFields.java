package org.tagmata.physics.lanes.internal.soft;

import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Layout.VectorField;

/**
 * The fields of the table that holds the values of a soft muscle's mesh as a whole.
 */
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

  /**
   * The angular frequency, in rad/s, at which the mesh swings sideways at full stiffness, as a taut string.
   */
  static final Field SWING_RATE = LAYOUT.number();

  // The present step.

  /**
   * Whether the mesh takes part in the present step.
   */
  static final Field DUE = LAYOUT.number();

  /**
   * The fraction of their full stiffness that the edges have, and what the step adds to that.
   */
  static final Field TONE = LAYOUT.number();

  static final Field TONE_CHANGE = LAYOUT.number();
  static final Field SUBSTEPS = LAYOUT.number();
  static final Field SUBSTEPS_MADE = LAYOUT.number();

  /**
   * The length of a substep, in seconds.
   */
  static final Field SUBSTEP = LAYOUT.number();

  /**
   * The rates, in 1/s, at which the mesh's motion relative to the bones is damped, and at which all its motion is.
   */
  static final Field SWAY_DAMPING = LAYOUT.number();

  static final Field CALMING_RATE = LAYOUT.number();

  /**
   * The summed magnitudes, in N s, of the impulses on both tips so far.
   */
  static final Field PULLED = LAYOUT.number();

  /** The greatest error of {@link #SIXFOLD_VOLUME} so far. */
  static final Field WORST_EXCESS = LAYOUT.number();

  // The present substep.

  /**
   * The length of the present substep, or 0 in a lane that has made all its substeps.
   */
  static final Field DURATION = LAYOUT.number();

  /**
   * The time since the step began, in seconds.
   */
  static final Field TIME = LAYOUT.number();

  /** The tone, and an edge's viscosity, each times the duration. */
  static final Field ELASTIC_FACTOR = LAYOUT.number();

  static final Field VISCOUS_FACTOR = LAYOUT.number();

  /** The error of {@link #SIXFOLD_VOLUME}. */
  static final Field EXCESS = LAYOUT.number();

  /**
   * The elastic energy, in J, of the dents that solids make in the mesh.
   */
  static final Field DENT_ENERGY = LAYOUT.number();

  // What the last step left.

  /**
   * The mean pull on the tips, in N.
   */
  static final Field MESH_TENSION = LAYOUT.number();

  /**
   * The energy, in J, that the edges would hold at full stiffness, after the step and before it.
   */
  static final Field STRAIN_ENERGY = LAYOUT.number();

  static final Field EARLIER_STRAIN_ENERGY = LAYOUT.number();

  /**
   * The kinetic and gravitational energy of the particles, in J.
   */
  static final Field BODILY_ENERGY = LAYOUT.number();

  /**
   * The middle of the muscle's belly.
   */
  static final VectorField CENTRE = LAYOUT.vector();

  /**
   * A bound, in metres, on the distance of any particle from the centre.
   */
  static final Field FARTHEST = LAYOUT.number();

  /** The greatest square of a particle's speed. */
  static final Field FASTEST_SQUARED = LAYOUT.number();

  /**
   * The distance from its centre, in metres, that the mesh can reach in the next step.
   */
  static final Field REACH = LAYOUT.number();

  /**
   * Whether the mesh has come to rest on a skeleton that is held still.
   */
  static final Field FITTED = LAYOUT.number();

  private MeshFields() {}
}
