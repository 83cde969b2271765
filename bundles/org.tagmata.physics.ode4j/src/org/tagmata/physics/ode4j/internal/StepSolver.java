package org.tagmata.physics.ode4j.internal;

import java.util.List;
import org.ode4j.ode.DWorld;

/**
 * Solves a step with ode4j's own direct solver, {@code DWorld.step}, in maximal coordinates. Scripts select it with {@code solver: step}.
 */
final class StepSolver implements Solver {
  private final DWorld world;
  private final List<Link> links;
  private final double step;
  private boolean stepped;

  StepSolver(DWorld world, List<Link> links, double step) {
    this.world = world;
    this.links = links;
    this.step = step;
  }

  @Override
  public void begin() {
    stepped = false;
  }

  @Override
  public void solve() {
    if (stepped) {
      links.forEach(Link::rewind);
    }
    stepped = true;
    links.forEach(Link::load);
    // The library's step would clear the thread's interrupt flag.
    boolean interrupted = Thread.interrupted();
    world.step(step);
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void finish() {
    // The library's step has already moved the bodies.
  }
}
