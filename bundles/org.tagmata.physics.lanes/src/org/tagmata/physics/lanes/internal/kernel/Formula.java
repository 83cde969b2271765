package org.tagmata.physics.lanes.internal.kernel;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Arithmetic on tables that is written once, and compiled for the plane or space, at any width. */
public final class Formula {
  private final String name;
  private final Consumer<Trace> body;
  private final Map<String, Kernel> kernels = new HashMap<>();

  /**
   * Notes a formula, which is traced when it is first needed.
   *
   * @param name unique, and fit for a class
   */
  public Formula(String name, Consumer<Trace> body) {
    this.name = name;
    this.body = body;
  }

  synchronized Kernel kernel(boolean planar, Dialect dialect) {
    return kernels.computeIfAbsent(
        (planar ? "Planar" : "Spatial") + dialect.width(),
        variant -> {
          var trace = new Trace(planar);
          body.accept(trace);
          return Emitter.compile(name + variant, new Schedule(trace), dialect);
        });
  }
}
