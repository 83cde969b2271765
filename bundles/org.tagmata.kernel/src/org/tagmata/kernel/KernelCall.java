package org.tagmata.kernel;

/**
 * A compiled {@link Formula} that is bound to the tables that it works on. Running it allocates
 * nothing.
 *
 * <p>Each formula has a generated subclass. So a place that always runs the same formula becomes a
 * direct call, which the processor can predict and overlap with the kernel before it.
 */
public abstract class KernelCall {
  KernelCall() {}

  /** Runs several calls in order. */
  public static void run(KernelCall[] calls) {
    for (var call : calls) {
      call.run();
    }
  }

  /**
   * Runs the kernel, and returns the number that its formula passed to {@link
   * FormulaTrace#returnMax}, or 0 if it has no result.
   */
  public abstract float run();

  /**
   * Runs the kernel, and returns whether the condition that its formula passed to {@link
   * FormulaTrace#returnAny} holds in any lane.
   */
  public final boolean test() {
    return run() > 0;
  }
}
