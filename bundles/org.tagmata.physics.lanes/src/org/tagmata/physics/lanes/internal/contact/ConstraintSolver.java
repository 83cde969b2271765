package org.tagmata.physics.lanes.internal.contact;

import java.util.List;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.physics.lanes.internal.dynamics.LineSearch;
import org.tagmata.physics.lanes.internal.dynamics.Link;
import org.tagmata.physics.lanes.internal.dynamics.TreeSolver;
import org.tagmata.physics.lanes.internal.dynamics.Tune;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * Finds the velocities at the end of a step under all motors, stops and contacts. Each iteration
 * replaces their laws by linear ones and solves those exactly. A lane stops iterating once its
 * answer keeps to the true laws, so its bits do not depend on how long its neighbours take.
 */
public final class ConstraintSolver {
  /** Bounds the time that a vector waits for its slowest lane. */
  private static final int MOST_ITERATIONS = (int) Tune.p("max", 8);

  /** The share of their load by which the contacts may miss Coulomb's law. */
  private static final double TOLERANCE = Tune.p("tol", .05);

  private static final Formula BEGIN = new Formula("BeginSolving", ConstraintSolver::begin);
  private static final Formula JUDGE = new Formula("JudgeSolving", ConstraintSolver::judge);
  public static long steps, solves, laneSteps, laneSolves, capped, points;

  private final Table world;
  private final TreeSolver tree;
  private final Collider collider;
  private final Call begin;
  private final Call judge;
  private final Call beginSearch;
  private final Call narrow;
  private final Call finish;
  private final int width;

  /** Makes the solver of one batch. */
  public ConstraintSolver(WorldLanes world, List<Link> links, Collider collider) {
    this.world = world.table();
    this.collider = collider;
    width = world.width();
    tree = new TreeSolver(world, links);
    begin = world.call(BEGIN);
    judge = world.call(JUDGE);
    beginSearch = world.call(LineSearch.BEGIN);
    narrow = world.call(LineSearch.NARROW);
    finish = world.call(LineSearch.FINISH);
  }

  /** Leaves the answer in the twists of the links, the speeds of the axes and the contacts. */
  public void solve() {
    var points = collider.points();
    begin.run();
    if (STATS) {
      steps++;
      ConstraintSolver.points += points.size();
      laneSteps += count();
    }
    world.fill(WorldLanes.LAG, 1);
    update(points);
    for (int iteration = 0; iteration < MOST_ITERATIONS && judge.test(); iteration++) {
      if (STATS) {
        solves++;
        laneSolves += count();
      }
      for (int i = 0; i < points.size(); i++) {
        points.get(i).assemble(tree.couplings());
      }
      beginSearch.run();
      tree.solve();
      for (int i = 0; i < points.size(); i++) {
        points.get(i).measure.run();
      }
      if (iteration == 0) {
        world.fill(LineSearch.SHARE, 1);
      } else {
        search(points);
      }
      world.fill(WorldLanes.LAG, iteration < LFROM ? L0 : L1);
      tree.update();
      update(points);
      if (STATS && iteration == MOST_ITERATIONS - 1) {
        judge.test();
        capped += count();
      }
    }
  }

  static final double L0 = Tune.p("l0", 0.2),
      L1 = Tune.p("l1", 0.5),
      LFROM = Tune.p("lfrom", 2),
      ROUNDS = Tune.p("rounds", 2);
  public static long rounds;

  private void search(List<ContactPoint> points) {
    int round = 0;
    do {
      rounds++;
      tree.sample();
      for (int i = 0; i < points.size(); i++) {
        points.get(i).sample.run();
      }
    } while ((++round < ROUNDS ? narrow : finish).test());
  }

  private static void update(List<ContactPoint> points) {
    for (int i = 0; i < points.size(); i++) {
      points.get(i).update();
    }
  }

  static final boolean STATS = Boolean.getBoolean("stats");

  private int count() {
    int n = 0;
    for (int l = 0; l < width; l++) n += (int) world.get(WorldLanes.ITERATING, l);
    return n;
  }

  private static void begin(Trace trace) {
    var world = trace.next();
    world.set(WorldLanes.ITERATING, world.get(WorldLanes.ALIVE));
    world.set(LineSearch.SHARE, Num.ZERO);
    // There is no answer yet that could be good enough.
    world.set(WorldLanes.UNSETTLED_AXES, Num.ONE);
  }

  private static void judge(Trace trace) {
    var world = trace.next();
    var allowed =
        world
            .get(WorldLanes.CONTACT_LOAD)
            .times(TOLERANCE)
            .plus(world.get(WorldLanes.SLIGHT_IMPULSE));
    var wrong =
        world.get(WorldLanes.CONTACT_ERROR).above(allowed).or(world.is(WorldLanes.UNSETTLED_AXES));
    var iterating = world.is(WorldLanes.ITERATING).and(wrong);
    world.set(WorldLanes.ITERATING, iterating.toNumber());
    world.set(WorldLanes.UNSETTLED_AXES, Num.ZERO);
    world.set(WorldLanes.CONTACT_ERROR, Num.ZERO);
    world.set(WorldLanes.CONTACT_LOAD, Num.ZERO);
    trace.returnAny(iterating);
  }
}
