package org.tagmata.physics.ode4j.internal.solver;

/**
 * Solves one step of a world: it finds the efforts of all constraint rows, and the motion that
 * results.
 */
public interface OdeConstraintSolver {
  /** Starts a step. The bodies must have their forces, and the joints their rows. */
  void begin();

  /**
   * Solves with the rows as they are now. It may be called again in the same step, with other
   * contact rows.
   */
  void solve();

  /** Moves the library's bodies to where the last solution takes them. */
  void finish();
}
