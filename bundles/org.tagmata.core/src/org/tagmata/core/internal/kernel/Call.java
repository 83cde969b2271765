package org.tagmata.core.internal.kernel;

/** A kernel that is bound to the tables that it works on. */
public final class Call {
  private final Kernel kernel;
  private final Object operands;

  Call(Kernel kernel, Object operands) {
    this.kernel = kernel;
    this.operands = operands;
  }

  /** Runs several calls in order. */
  public static void run(Call[] calls) {
    for (var call : calls) {
      call.run();
    }
  }

  /** Runs the kernel, and returns what its formula gave to {@link Trace#returnMax}. */
  public float run() {
    return kernel.run(operands);
  }

  /** Runs the kernel, and returns what its formula gave to {@link Trace#returnAny}. */
  public boolean test() {
    return run() > 0;
  }
}
