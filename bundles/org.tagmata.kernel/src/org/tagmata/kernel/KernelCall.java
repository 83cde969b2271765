package org.tagmata.kernel;

/**
 * A compiled {@link Formula} that is bound to the tables that it works on. Running it allocates
 * nothing.
 */
public final class KernelCall {
  private final Kernel kernel;
  private final Object operands;

  KernelCall(Kernel kernel, Object operands) {
    this.kernel = kernel;
    this.operands = operands;
  }

  /** Runs several calls in order. */
  public static void run(KernelCall[] calls) {
    for (var call : calls) {
      call.run();
    }
  }

  /**
   * Runs the kernel, and returns the number that its formula passed to {@link
   * FormulaTrace#returnMax}.
   */
  public float run() {
    return kernel.run(operands);
  }

  /**
   * Runs the kernel, and returns whether the condition that its formula passed to {@link
   * FormulaTrace#returnAny} holds in any lane.
   */
  public boolean test() {
    return run() > 0;
  }
}
