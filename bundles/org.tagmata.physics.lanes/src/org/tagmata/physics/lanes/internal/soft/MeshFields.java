package org.tagmata.physics.lanes.internal.soft;

import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.LaneLayout.VectorField;

/** The fields of the table that holds the values of a soft muscle's mesh as a whole. */
final class MeshFields {
  static final LaneLayout LAYOUT = new LaneLayout();

  // Constants. Most are those of the MuscleMesh.
  static final ScalarField PARTICLE_MASS = LAYOUT.number();
  static final ScalarField RING_MASS = LAYOUT.number();
  static final ScalarField SAFE_SUBSTEP = LAYOUT.number();
  static final ScalarField STABLE_MASS_FRACTION = LAYOUT.number();
  static final ScalarField MIN_SUBSTEPS = LAYOUT.number();
  static final ScalarField SIXFOLD_VOLUME = LAYOUT.number();
  static final ScalarField BELLY_RADIUS = LAYOUT.number();
  static final VectorField GRAVITY = LAYOUT.vector();

  /**
   * The angular frequency, in rad/s, at which the mesh swings sideways at full stiffness, as a taut
   * string.
   */
  static final ScalarField SWING_FREQUENCY = LAYOUT.number();

  // The present step.

  /** Whether the mesh takes part in the present step. */
  static final ScalarField DUE = LAYOUT.number();

  /** The fraction of their full stiffness that the edges have, and what the step adds to that. */
  static final ScalarField TONE = LAYOUT.number();

  static final ScalarField TONE_CHANGE = LAYOUT.number();
  static final ScalarField SUBSTEPS = LAYOUT.number();
  static final ScalarField SUBSTEPS_MADE = LAYOUT.number();

  /** The length of a substep, in seconds. */
  static final ScalarField SUBSTEP = LAYOUT.number();

  /**
   * The rates, in 1/s, at which the mesh's motion relative to the bones is damped, and at which all
   * its motion is.
   */
  static final ScalarField SWAY_DAMPING = LAYOUT.number();

  static final ScalarField FITTING_DAMPING_RATE = LAYOUT.number();

  /** The summed magnitudes, in N s, of the impulses on both tips so far. */
  static final ScalarField TIP_IMPULSE_SUM = LAYOUT.number();

  /** The greatest error of {@link #SIXFOLD_VOLUME} so far. */
  static final ScalarField MAX_VOLUME_ERROR = LAYOUT.number();

  // The present substep.

  /** The length of the present substep, or 0 in a lane that has made all its substeps. */
  static final ScalarField DURATION = LAYOUT.number();

  /** The time since the step began, in seconds. */
  static final ScalarField TIME = LAYOUT.number();

  /** The tone, and an edge's viscosity, each times the duration. */
  static final ScalarField ELASTIC_FACTOR = LAYOUT.number();

  static final ScalarField VISCOUS_FACTOR = LAYOUT.number();

  /** The error of {@link #SIXFOLD_VOLUME}. */
  static final ScalarField VOLUME_ERROR = LAYOUT.number();

  /** The elastic energy, in J, of the dents that solids make in the mesh. */
  static final ScalarField DENT_ENERGY = LAYOUT.number();

  // What the last step left.

  /** The mean pull on the tips, in N. */
  static final ScalarField MESH_TENSION = LAYOUT.number();

  /**
   * The energy, in J, that the edges would hold at full stiffness, after the step and before it.
   */
  static final ScalarField STRAIN_ENERGY = LAYOUT.number();

  static final ScalarField PREVIOUS_STRAIN_ENERGY = LAYOUT.number();

  /** The kinetic and gravitational energy of the particles, in J. */
  static final ScalarField MECHANICAL_ENERGY = LAYOUT.number();

  /** The middle of the muscle's belly. */
  static final VectorField CENTRE = LAYOUT.vector();

  /** A bound, in metres, on the distance of any particle from the centre. */
  static final ScalarField BOUNDING_RADIUS = LAYOUT.number();

  /** The greatest square of a particle's speed. */
  static final ScalarField MAX_SPEED_SQUARED = LAYOUT.number();

  /** The distance from its centre, in metres, that the mesh can reach in the next step. */
  static final ScalarField REACH = LAYOUT.number();

  /** Whether the mesh has come to rest on a skeleton that is held still. */
  static final ScalarField FITTED = LAYOUT.number();

  private MeshFields() {}
}
