package org.tagmata.core.internal.physics;

/** The constants by which every engine moves a {@link MuscleMesh}. Stored runs rely on them. */
public final class SoftConstants {
  // Activation.

  /** The share of their full stiffness that the edges keep when the muscle is relaxed. */
  public static final double RELAXED = 0.03;

  /** In seconds: from relaxed to contracted, or back. */
  public static final double TWITCH = 0.03;

  /** How many spans apart a muscle's ends can get. */
  public static final double LONGEST = 2;

  /** Over how many steps an overrun of that length is undone. */
  public static final int STOP_RECOVERY_STEPS = 5;

  /** In m/s: the fastest that it is undone. */
  public static final double STOP_RECOVERY_SPEED = 0.2;

  // Substeps.

  /** How many times longer than a safe one the substep of a slack muscle may be. */
  public static final double LONGEST_SUBSTEP = 2;

  /** The error of volume, as a share, that the number of substeps aims to stay under. */
  public static final double VOLUME_TOLERANCE = 0.005;

  /** How many times shorter than a safe one that aim may make a substep. */
  public static final int FINEST_SUBSTEP = 4;

  /** The most of its speed of stretching that an edge takes from a particle in a substep. */
  public static final double VISCOSITY = 0.1;

  /** A factor on the diagonal that keeps the pressures solvable when slices are crushed flat. */
  public static final double REGULARISATION = 1.0001;

  // While the skeleton is held.

  /** In seconds: how long the meshes may take to find their shape before the world starts. */
  public static final double FITTING = 0.3;

  /** In 1/s: how fast a mesh's swinging dies. */
  public static final double CALMING = 60;

  /** In m/s: a mesh whose particles are all slower has found its shape. */
  public static final double STILL = 0.01;

  // Contact with solids.

  /** The stiffness of a particle's contact, over its mass and times the safe substep squared. */
  public static final double FLESH_STIFFNESS = 0.15;

  /** Likewise that of a core which is squeezed between two solids, over the mass of a ring. */
  public static final double CORE_STIFFNESS = 0.03;

  /** The cosine below which two solids squeeze what lies between them. */
  public static final double OPPOSED = -0.2;

  /** In metres: how much nearer than their speeds suggest two things may come in a step. */
  public static final double MARGIN = 0.002;

  /** A factor on the way that two things go in a step at their present speeds. */
  public static final double HEADWAY = 1.5;

  /** In m/s: a core that arrives no faster is stopped at the surface. */
  public static final double FORESIGHT = 3;

  /** The share of its depth by which a substep lifts the core out. */
  public static final double CORE_RECOVERY = 0.3;

  /** In m/s: the fastest that it does so. */
  public static final double LIFT = 1;

  /** How often a slice is halved, to find its point nearest to a solid. */
  public static final int BISECTIONS = 6;

  /** In metres: half the width of the box that stands for the ground, whose half-height is 1. */
  public static final double GROUND_SIZE = 1e6;

  private SoftConstants() {}
}
