package org.tagmata.physics.lanes.internal.dynamics;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Mask;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Operand;
import org.tagmata.core.internal.kernel.Trace;

/**
 * Finds how far to go along a step of Newton's method. The cost that the solver minimises is
 * convex, so its slope along the step rises, and the best share of the step is where the slope is
 * 0. Each round samples the slope at even distances, and keeps the interval in which it changes
 * sign.
 *
 * <p>Every iterate obeys the equations of motion under some impulses of the constraints. So the
 * slope is a sum over the constraints alone: of those impulses less the lawful ones, times the
 * step.
 */
public final class LineSearch {
  private static final int SAMPLES = (int) Tune.p("samples", 4);

  static final Layout LAYOUT = new Layout();

  /** The share of the step to take. During the search, the start of the interval. */
  public static final Field SHARE = LAYOUT.number();

  private static final Field SPACING = LAYOUT.number();
  private static final Field SEARCHING = LAYOUT.number();

  // The slope is LINEAR + share * QUADRATIC, less each sample's sum of the lawful impulses' power.
  private static final Field LINEAR = LAYOUT.number();
  private static final Field QUADRATIC = LAYOUT.number();
  private static final Field START = LAYOUT.number();
  private static final List<Field> POWERS =
      Stream.generate(LAYOUT::number).limit(SAMPLES + 1).toList();

  /** Starts a search, before the constraints add their terms. It takes the world. */
  public static final Formula BEGIN = new Formula("BeginSearch", LineSearch::begin);

  /** Ends a round, and tests whether another is needed. It takes the world. */
  public static final Formula NARROW = new Formula("NarrowSearch", trace -> narrow(trace, false));

  /** Ends the last round. It takes the world. */
  public static final Formula FINISH = new Formula("FinishSearch", trace -> narrow(trace, true));

  private LineSearch() {}

  /**
   * Adds a constraint's part of the slope that is the same in every round.
   *
   * @param present the power of its present impulse along the step
   * @param change that of the change of its impulse over the whole step
   */
  public static void addInertial(Operand world, Num present, Num change) {
    world.add(LINEAR, present);
    world.add(QUADRATIC, change);
  }

  /** Adds a constraint's lawful power, as a function of the share, to the samples of this round. */
  public static void addSamples(Operand world, UnaryOperator<Num> power) {
    for (int i = 0; i <= SAMPLES; i++) {
      world.add(POWERS.get(i), power.apply(share(world, i)));
    }
  }

  private static Num share(Operand world, int sample) {
    return world.get(SHARE).plus(world.get(SPACING).times(sample));
  }

  private static void begin(Trace trace) {
    var world = trace.next();
    world.set(SHARE, Num.ZERO);
    world.set(SPACING, Num.of(1.0 / SAMPLES));
    world.set(SEARCHING, world.get(WorldLanes.ITERATING));
    world.set(LINEAR, Num.ZERO);
    world.set(QUADRATIC, Num.ZERO);
  }

  private static void narrow(Trace trace, boolean last) {
    var world = trace.next();
    var slopes = new Num[SAMPLES + 1];
    for (int i = 0; i <= SAMPLES; i++) {
      var inertial = world.get(LINEAR).plus(world.get(QUADRATIC).times(share(world, i)));
      slopes[i] = inertial.minus(world.get(POWERS.get(i)));
    }
    POWERS.forEach(power -> world.set(power, Num.ZERO));
    var start = share(world, 0);
    var before = slopes[0];
    var after = slopes[1];
    for (int i = 1; i < SAMPLES; i++) {
      var falls = slopes[i].below(0);
      start = falls.select(share(world, i), start);
      before = falls.select(slopes[i], before);
      after = falls.select(slopes[i + 1], after);
    }
    var spacing = world.get(SPACING);
    var root = start.plus(before.over(before.minus(after).min(-1e-30)).clamp(0, 1).times(spacing));
    // A slope that has nearly vanished at the end of the interval needs no further round.
    var flat = after.below(slopes[0].times(-Tune.p("flat", 0.1)));
    var searching = world.is(SEARCHING);
    var goesOn = last ? Mask.NEVER : searching.and(flat.not());
    var found = flat.select(start.plus(spacing), root);
    world.set(SHARE, searching.select(goesOn.select(start, found), world.get(SHARE)));
    world.set(SPACING, spacing.times(1.0 / SAMPLES));
    world.set(SEARCHING, goesOn.toNumber());
    trace.returnAny(goesOn);
  }
}
