package org.tagmata.physics.lanes.internal;

import java.util.List;
import org.tagmata.core.engine.World;
import org.tagmata.physics.lanes.internal.kernel.Flag;
import org.tagmata.physics.lanes.internal.kernel.Formula;
import org.tagmata.physics.lanes.internal.kernel.Layout;
import org.tagmata.physics.lanes.internal.kernel.Layout.Field;
import org.tagmata.physics.lanes.internal.kernel.Layout.VecField;
import org.tagmata.physics.lanes.internal.kernel.Num;
import org.tagmata.physics.lanes.internal.kernel.Operand;
import org.tagmata.physics.lanes.internal.kernel.Table;
import org.tagmata.physics.lanes.internal.kernel.Trace;

/**
 * The table of what a whole world shares: its step, its gravity, and how far its solver is.
 *
 * <p>As in ode4j, a step is attempted until friction suits the loads. Each attempt has one
 * solution, which takes as many answers as its {@link Row}s need. Lanes go through these on their
 * own: one may begin its third attempt while another is in its first.
 */
final class Common {
  static final Layout LAYOUT = new Layout();
  static final Field STEP = LAYOUT.number();

  /** Steps in a second. */
  static final Field RATE = LAYOUT.number();

  /** In 1/s: how fast a joint that has drifted apart closes. */
  static final Field CLOSING = LAYOUT.number();

  /** In 1/s: how fast an overlap, or an axis beyond its stop, recovers. */
  static final Field RECOVERY = LAYOUT.number();

  static final VecField GRAVITY = LAYOUT.polar();

  /** 1 until the world is retired. */
  static final Field ALIVE = LAYOUT.number();

  /** 1 while this step's answer may change. A lane that is done keeps it while others go on. */
  static final Field OPEN = LAYOUT.number();

  /** 1 where an attempt begins. */
  static final Field FRESH = LAYOUT.number();

  /** How many attempts of this step have been solved. */
  static final Field ATTEMPTS = LAYOUT.number();

  /** The least share of the way to the latest answer at which a row meets an edge. */
  static final Field SOONEST = LAYOUT.number();

  /** That share once all rows have been asked, or 1 in a lane that need not walk. */
  static final Field STRIDE = LAYOUT.number();

  /** How far friction is from its law, and the most friction that the loads allow. */
  static final Field ERROR = LAYOUT.number();

  static final Field GRIP = LAYOUT.number();

  /** A quarter of the impulse of gravity. Errors far below it move nothing. */
  private static final Field WEIGHT = LAYOUT.number();

  private static final Field ANSWERS = LAYOUT.number();

  /** Opens the step. */
  static final Formula BEGIN = new Formula("Begin", Common::begin);

  /** Sets the stride, and answers whether any lane must walk. */
  static final Formula PACE = new Formula("Pace", Common::pace);

  /** Answers whether any lane has solved an attempt. */
  static final Formula SOLVED = new Formula("Solved", t -> t.answer(isSolved(t.next())));

  /** Closes those whose friction holds, and answers whether any begins another attempt. */
  static final Formula JUDGE = new Formula("Judge", Common::judge);

  /** The share of the greatest friction by which a step may break Coulomb's law. */
  private static final double TOLERANCE = 0.1;

  private static final int MOST_ATTEMPTS = 4;

  /** Far more than a step takes; it ends a walk that rounding has led astray. */
  private static final int MOST_ANSWERS = 400;

  private static final double CLOSING_TIME = 0.01;
  private static final double RECOVERY_TIME = 0.05;

  private Common() {}

  static void describe(Table table, int lane, World world, double step) {
    var gravity = world.landscape().gravity();
    double mass = Double.POSITIVE_INFINITY;
    for (var creature : world.creatures()) {
      mass = Math.min(mass, creature.anatomy().mass());
    }
    table.set(STEP, lane, step);
    table.set(RATE, lane, 1 / step);
    table.set(CLOSING, lane, 1 / (step + CLOSING_TIME));
    table.set(RECOVERY, lane, 1 / (step + RECOVERY_TIME));
    table.set(GRAVITY, lane, gravity);
    table.set(WEIGHT, lane, step * gravity.length() * mass / 4);
    table.set(ALIVE, lane, 1);
  }

  private static void begin(Trace trace) {
    var common = trace.next();
    common.set(OPEN, common.get(ALIVE));
    common.set(SOONEST, Num.ONE);
    List.of(ATTEMPTS, ANSWERS).forEach(field -> common.set(field, Num.ZERO));
  }

  private static void pace(Trace trace) {
    var common = trace.next();
    common.add(ANSWERS, Num.ONE);
    var walks =
        common
            .get(SOONEST)
            .below(1)
            .and(common.is(OPEN))
            .and(common.get(ANSWERS).below(MOST_ANSWERS));
    common.set(STRIDE, walks.pick(common.get(SOONEST), Num.ONE));
    common.set(SOONEST, Num.ONE);
    trace.answer(walks);
  }

  private static Flag isSolved(Operand common) {
    return common.is(OPEN).and(common.get(STRIDE).below(1).not());
  }

  private static void judge(Trace trace) {
    var common = trace.next();
    var solved = isSolved(common);
    common.add(ATTEMPTS, solved.count());
    var wrong = common.get(ERROR).above(common.get(GRIP).max(common.get(WEIGHT)).times(TOLERANCE));
    var again = solved.and(wrong).and(common.get(ATTEMPTS).below(MOST_ATTEMPTS));
    common.set(FRESH, again.count());
    common.set(OPEN, solved.pick(again.count(), common.get(OPEN)));
    List.of(ERROR, GRIP).forEach(field -> common.set(field, Num.ZERO));
    trace.answer(again);
  }
}
