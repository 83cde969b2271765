package org.tagmata.physics.lanes.internal.contact;

import java.util.List;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Mask;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Operand;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.physics.lanes.internal.dynamics.Link;
import org.tagmata.physics.lanes.internal.dynamics.TreeSolver;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * Finds the velocities at the end of a step under all motors, stops and contacts, by the augmented Lagrangian method (Hestenes, 1969; Powell, 1969) with one Newton step for each update of the multipliers.
 * <p>Each constraint resists an error of its velocity with its last impulse plus a penalty, as far as its law allows. An iteration linearises these laws, and the {@link ArticulatedBodySolver} solves the linear system exactly. So every iterate conserves momentum and keeps the joints closed, however early the solver stops. A lane stops once its iterate obeys the true laws or it has used up its iterations, and it keeps that solution however long the other lanes take.
 */
public final class ConstraintSolver {
  /**
   * The number of iterations after which a solution is accepted even if it misses the laws a little. This bounds the time that a vector waits for its slowest lane.
   */
  private static final int USUAL_ITERATIONS = 4;

  /**
   * The number of iterations that a lane may take after a violent impact, when a contact or a stop may still pull a limb across a gap, which would add energy.
   */
  private static final int MOST_ITERATIONS = 12;

  /**
   * The {@link WorldLanes#SECANT_FLOOR} of every iteration but the first.
   */
  private static final double DOUBT = 0.35;

  /**
   * The fraction of their load by which the contacts may miss Coulomb's law.
   */
  private static final double TOLERANCE = 0.1;

  private static final Formula BEGIN = new Formula("BeginSolving", ConstraintSolver::begin);
  private static final Formula JUDGE = new Formula("JudgeSolving", ConstraintSolver::judge);
  private static final Formula AUDIT = new Formula("AuditSolving", ConstraintSolver::audit);

  private final TreeSolver tree;
  private final Collider collider;
  private final Call begin;
  private final Call judge;
  private final Call audit;

  /** Makes the solver of one batch. */
  public ConstraintSolver(WorldLanes world, List<Link> links, Collider collider) {
    this.collider = collider;
    tree = new TreeSolver(world, links);
    begin = world.call(BEGIN);
    judge = world.call(JUDGE);
    audit = world.call(AUDIT);
  }

  /**
   * Solves the step, and leaves the solution in the twists of the links, the speeds of the axes and the impulses of the contacts.
   */
  public void solve() {
    var points = collider.points();
    begin.run();
    for (int iteration = 0; ; iteration++) {
      if (iteration < USUAL_ITERATIONS) {
        linearise(points);
        if (!judge.test()) {
          return;
        }
      } else {
        for (int i = 0; i < points.size(); i++) {
          points.get(i).audit();
        }
        if (!audit.test() || iteration == MOST_ITERATIONS) {
          return;
        }
        linearise(points);
      }
      for (int i = 0; i < points.size(); i++) {
        points.get(i).assemble(tree.couplings());
      }
      tree.solve();
    }
  }

  private static void linearise(List<ContactPoint> points) {
    for (int i = 0; i < points.size(); i++) {
      points.get(i).linearise();
    }
  }

  private static void begin(Trace trace) {
    var world = trace.next();
    world.set(WorldLanes.ITERATING, world.get(WorldLanes.ALIVE));
    // An impulse that stayed at its bound for a whole step will most likely stay there.
    world.set(WorldLanes.DOUBT, Num.ZERO);
    // The first convergence test must fail, because there is no solution yet.
    world.set(WorldLanes.UNSETTLED, Num.ONE);
  }

  private static void judge(Trace trace) {
    var world = trace.next();
    var allowed =
        world
            .get(WorldLanes.CONTACT_LOAD)
            .times(TOLERANCE)
            .plus(world.get(WorldLanes.SLIGHT_IMPULSE));
    var wrong =
        world.get(WorldLanes.CONTACT_ERROR).above(allowed).or(world.is(WorldLanes.UNSETTLED));
    goOnWhere(wrong, trace, world);
  }

  private static void audit(Trace trace) {
    var world = trace.next();
    goOnWhere(
        world.get(WorldLanes.FALSE_WORK).above(world.get(WorldLanes.SLIGHT_WORK)), trace, world);
  }

  /**
   * Stops the lanes that have converged, and clears the sums for the next iteration.
   */
  private static void goOnWhere(Mask wrong, Trace trace, Operand world) {
    var iterating = world.is(WorldLanes.ITERATING).and(wrong);
    world.set(WorldLanes.FALSE_WORK, Num.ZERO);
    world.set(WorldLanes.ITERATING, iterating.toNumber());
    world.set(WorldLanes.DOUBT, Num.of(DOUBT));
    world.set(WorldLanes.UNSETTLED, Num.ZERO);
    world.set(WorldLanes.CONTACT_ERROR, Num.ZERO);
    world.set(WorldLanes.CONTACT_LOAD, Num.ZERO);
    trace.returnAny(iterating);
  }
}
