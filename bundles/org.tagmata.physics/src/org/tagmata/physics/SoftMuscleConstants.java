package org.tagmata.physics;

/**
 * The constants with which every engine simulates a {@link MuscleMesh}. Changing one changes the
 * results of stored runs.
 */
public final class SoftMuscleConstants {
  // These constants govern activation and the limit of length.

  /** The fraction of their full stiffness that the edges keep when the muscle is relaxed. */
  public static final double RELAXED_STIFFNESS = 0.03;

  /** The time that a muscle takes from relaxed to fully contracted, or back, in seconds. */
  public static final double TWITCH_TIME = 0.03;

  /**
   * The greatest distance between a muscle's ends, as a multiple of that distance in the rest pose.
   */
  public static final double MAX_STRETCH = 2;

  /** The number of steps over which a stretch beyond the greatest length is corrected. */
  public static final int STOP_RECOVERY_STEPS = 5;

  /** The greatest speed at which a stretch beyond the greatest length is corrected, in m/s. */
  public static final double STOP_RECOVERY_SPEED = 0.2;

  // These constants govern the substeps.

  /** The longest substep of a slack muscle, as a multiple of the mesh's safe substep. */
  public static final double MAX_SUBSTEP_FACTOR = 2;

  /** The relative error of volume that the choice of the number of substeps aims to stay under. */
  public static final double VOLUME_TOLERANCE = 0.005;

  /** The most by which the safe substep is divided to meet the tolerance of volume. */
  public static final int MAX_SUBSTEP_DIVISOR = 4;

  /**
   * The greatest fraction of an edge's rate of stretching that damping takes from a particle in one
   * substep.
   */
  public static final double VISCOSITY = 0.1;

  /**
   * The factor on the diagonal of the pressure equations that keeps them solvable when slices are
   * crushed flat.
   */
  public static final double REGULARISATION = 1.0001;

  // These constants govern fitting, in which the skeleton is held while the meshes find their
  // shape.

  /**
   * The most time that the meshes may take to find their shape before the world starts, in seconds.
   */
  public static final double FITTING_TIME = 0.3;

  /** The rate at which a mesh's motion is damped while the skeleton is held, in 1/s. */
  public static final double FITTING_DAMPING = 60;

  /** A mesh has found its shape when all its particles are slower than this speed, in m/s. */
  public static final double FITTED_SPEED = 0.01;

  // These constants govern contact with solids.

  /**
   * The stiffness of a particle's contact, in units of the particle's mass over the safe substep
   * squared.
   */
  public static final double FLESH_STIFFNESS = 0.15;

  /**
   * The contact stiffness of a core that is squeezed between two solids, in units of a ring's mass
   * over the safe substep squared.
   */
  public static final double CORE_STIFFNESS = 0.03;

  /**
   * Two solids squeeze what lies between them if the cosine between their contact normals is below
   * this value.
   */
  public static final double SQUEEZE_COSINE = -0.2;

  /**
   * The distance added to the predicted travel of a step when possible contacts are sought, in
   * metres.
   */
  public static final double CONTACT_MARGIN = 0.002;

  /**
   * The safety factor on the distance that a muscle and a solid approach in one step at their
   * current speeds.
   */
  public static final double TRAVEL_FACTOR = 1.5;

  /**
   * A core that approaches a solid no faster than this speed, in m/s, is stopped at the surface by
   * a speculative contact.
   */
  public static final double SPECULATIVE_SPEED = 3;

  /** The fraction of a core's penetration that one substep corrects. */
  public static final double CORE_RECOVERY = 0.3;

  /** The greatest speed at which a core is pushed out of a solid, in m/s. */
  public static final double CORE_RECOVERY_SPEED = 1;

  /** The number of bisections that find the point of a slice that is nearest to a solid. */
  public static final int BISECTIONS = 6;

  /** Half the width of the box that stands in for the ground, in metres. Its half-height is 1 m. */
  public static final double GROUND_HALF_WIDTH = 1e6;

  private SoftMuscleConstants() {}
}
