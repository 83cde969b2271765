package org.tagmata.physics.lanes.internal.kernel;

/** A compiled formula. Its subclasses are written by the {@link Emitter}. */
abstract class Kernel {
  /** Runs over all lanes of the operands, and gives the formula's answer, or false. */
  abstract boolean run(double[][] operands, double[] spills);
}
