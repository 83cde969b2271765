package org.tagmata.physics.ode4j.internal;

/** Finds the efforts of a world's {@link Rows}, and the motion that they leave. */
interface Solver {
  /** Starts a step, once the links have their forces and the joints their rows. */
  void begin();

  /** Solves with the rows as they now are. It may be called again with other contact rows. */
  void solve();

  /** Leaves the library's bodies where the last solution takes them. */
  void finish();
}
