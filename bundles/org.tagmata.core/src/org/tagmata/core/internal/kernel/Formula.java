package org.tagmata.core.internal.kernel;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Arithmetic on tables that is written once, as Java over symbolic numbers. When a target first needs the formula, its body is traced into an expression graph, which is optimised and compiled to a {@link Kernel}. A formula may be shared between threads.
 */
public final class Formula {
  /**
   * The most values that a kernel may pass from one of its methods to another.
   */
  static final int MOST_SPILLS = 512;

  private final String name;
  private final Consumer<Trace> body;

  /**
   * The kernels compiled so far. Doubles, floats and vectors each have two: one for 3D, and one for planar creatures.
   */
  private final @Nullable Compiled[] compiled = new Compiled[6];

  /**
   * A kernel, with the number of fields that the table of each operand must have.
   */
  record Compiled(Kernel kernel, int[] fieldsNeeded) {}

  /**
   * Declares a formula.
   * @param name the name that a profiler shows, which must be valid in a class name
   * @param body declares the operands and computes on them; it runs once for each kernel that is compiled
   */
  public Formula(String name, Consumer<Trace> body) {
    this.name = name;
    this.body = body;
  }

  Compiled compiled(Target target, boolean planar) {
    int slot = 2 * (target.isDouble() ? 0 : Math.min(2, target.width())) + (planar ? 1 : 0);
    // A record's fields are final, so reading one without the lock is safe.
    var known = compiled[slot];
    return known != null ? known : compile(slot, target, planar);
  }

  @Override
  public String toString() {
    return name;
  }

  private synchronized Compiled compile(int slot, Target target, boolean planar) {
    var known = compiled[slot];
    if (known == null) {
      var trace = new Trace(planar);
      body.accept(trace);
      Optimiser.optimise(trace, target);
      var schedule = new Schedule(trace, target.longestMethod());
      if (schedule.spills.size() > MOST_SPILLS) {
        throw new IllegalArgumentException("the formula " + name + " is too long");
      }
      int[] needed = trace.fieldsNeeded.stream().mapToInt(Integer::intValue).toArray();
      var label = (target.width() > 1 ? "Vector" : "Scalar") + name;
      known = new Compiled(Emitter.compile(label, schedule, needed.length, target), needed);
      compiled[slot] = known;
    }
    return known;
  }
}
