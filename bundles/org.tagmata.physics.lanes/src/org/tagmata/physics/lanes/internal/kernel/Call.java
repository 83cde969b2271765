package org.tagmata.physics.lanes.internal.kernel;

import java.util.List;

/** A kernel with the tables that it works on. */
public final class Call {
  private final Kernel kernel;
  private final double[][] operands;
  private final double[] spills;

  Call(Kernel kernel, double[][] operands, double[] spills) {
    this.kernel = kernel;
    this.operands = operands;
    this.spills = spills;
  }

  /** Runs several in order. */
  public static void run(List<Call> calls) {
    for (int i = 0; i < calls.size(); i++) {
      calls.get(i).run();
    }
  }

  /** Runs it, and gives the formula's answer. */
  public boolean run() {
    return kernel.run(operands, spills);
  }
}
