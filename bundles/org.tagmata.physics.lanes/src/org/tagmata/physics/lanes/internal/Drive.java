package org.tagmata.physics.lanes.internal;

import org.tagmata.core.body.Axis;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.lanes.internal.kernel.Flag;
import org.tagmata.physics.lanes.internal.kernel.Formula;
import org.tagmata.physics.lanes.internal.kernel.Lanes;
import org.tagmata.physics.lanes.internal.kernel.Layout;
import org.tagmata.physics.lanes.internal.kernel.Layout.Field;
import org.tagmata.physics.lanes.internal.kernel.Num;
import org.tagmata.physics.lanes.internal.kernel.Operand;
import org.tagmata.physics.lanes.internal.kernel.Table;
import org.tagmata.physics.lanes.internal.kernel.Trace;

/** What acts along a {@link Freedom}: its spring, its effort, its motor and its stops. */
final class Drive {
  static final Layout LAYOUT = new Layout(Freedom.LAYOUT);

  /** The stiffness of the muscles that span it, whose pull is held fixed over the step. */
  static final Field BRACE = LAYOUT.number();

  private static final Field LOW = LAYOUT.number();
  private static final Field HIGH = LAYOUT.number();
  private static final Field SPRING = LAYOUT.number();
  private static final Field REST = LAYOUT.number();
  private static final Field DAMPING = LAYOUT.number();

  /** The armature over the step. */
  private static final Field ARMATURE = LAYOUT.number();

  /** The acceleration for a unit of effort were the two bodies free, times the step squared. */
  private static final Field MOBILITY = LAYOUT.number();

  /** The impulse for each unit of speed that a motor or a stop lacks. */
  private static final Field FIRMNESS = LAYOUT.number();

  private static final Field EFFORT = LAYOUT.number();
  private static final Field AIM = LAYOUT.number();
  private static final Field LIMIT = LAYOUT.number();

  // This step's terms, as impulses and speeds.
  private static final Field PUSH = LAYOUT.number();
  private static final Field DRAG = LAYOUT.number();
  private static final Field STRENGTH = LAYOUT.number();
  private static final Field LEAST = LAYOUT.number();
  private static final Field GREATEST = LAYOUT.number();

  /** The impulse that the motor would like to make; its edges are its strength. */
  private static final Row MOTOR = new Row(LAYOUT);

  /** The speed; beyond its edges a stop holds it. */
  private static final Row STOPS = new Row(LAYOUT);

  /** Takes up the controls. */
  static final Formula PREPARE = new Formula("Aim", Drive::prepare);

  private static final Formula TAKE = new Formula("TakeDrive", t -> look(t, Row.Look.TAKE));
  private static final Formula MEET = new Formula("MeetDrive", t -> look(t, Row.Look.MEET));
  private static final Formula GLIDE = new Formula("GlideDrive", t -> walk(t, false));
  private static final Formula TURN = new Formula("TurnDrive", t -> walk(t, true));

  /** In 1/s, over the creature's mobility, as in ode4j. */
  private static final double SOFTNESS = 1e-6;

  /** In rad/s or m/s: how fast at most an axis returns from beyond a stop. */
  private static final double RECOVERY_SPEED = 0.2;

  /** In rad or m: a stop this near is always watched. */
  private static final double NEAR = 0.02;

  private Drive() {}

  /** The motor and the stops of an axis. */
  static Walker walker(Lanes lanes, Table axis, Table common) {
    return new Walker(formula -> lanes.call(formula, axis, common), TAKE, MEET, GLIDE, TURN);
  }

  /**
   * Takes an axis's constants.
   *
   * @param heft the creature's mass or, for a turning axis, that times its size squared
   */
  static void describe(
      Table table, int lane, Axis axis, double mobility, double heft, double step) {
    table.set(Freedom.TURNS, lane, axis.sliding() ? Vec3.ZERO : axis.direction());
    table.set(Freedom.SLIDES, lane, axis.sliding() ? axis.direction() : Vec3.ZERO);
    table.set(LOW, lane, Math.max(axis.limits().low(), -Row.FAR));
    table.set(HIGH, lane, Math.min(axis.limits().high(), Row.FAR));
    table.set(SPRING, lane, axis.spring());
    table.set(REST, lane, axis.rest());
    table.set(DAMPING, lane, axis.damping());
    table.set(ARMATURE, lane, axis.armature() / step);
    table.set(MOBILITY, lane, mobility * step * step);
    table.set(FIRMNESS, lane, step * heft / SOFTNESS);
  }

  /** Takes the controls of an axis, and gives their sum. */
  static double control(Table table, int lane, CreatureState state, int axis) {
    table.set(EFFORT, lane, state.effort[axis]);
    table.set(AIM, lane, state.motorSpeed[axis]);
    table.set(LIMIT, lane, state.motorLimit[axis]);
    return state.effort[axis] + state.motorSpeed[axis] + state.motorLimit[axis];
  }

  static void report(Table table, int lane, CreatureState state, int axis, double rate) {
    state.position[axis] = table.get(Freedom.POSITION, lane);
    state.speed[axis] = table.get(Freedom.SPEED, lane);
    double limit = Math.max(table.get(LIMIT, lane), 0);
    double wanted = table.get(MOTOR.next(), lane) * rate;
    state.motorEffort[axis] = wanted > limit ? limit : wanted < -limit ? 0 - limit : wanted;
  }

  /** What it adds to the diagonal of its row. */
  static Num stiffness(Operand axis) {
    var stop = STOPS.isBetween(axis).not().keep(axis.get(FIRMNESS));
    return axis.get(DRAG).plus(MOTOR.isBetween(axis).keep(motorFirmness(axis))).plus(stop);
  }

  /** What it adds to the right side. */
  static Num impulse(Operand axis) {
    var full = axis.get(MOTOR.side()).times(axis.get(STRENGTH));
    var motor = MOTOR.isBetween(axis).pick(motorFirmness(axis).times(axis.get(AIM)), full);
    var side = axis.get(STOPS.side());
    var held = side.below(0).pick(axis.get(LEAST), side.above(0).keep(axis.get(GREATEST)));
    return axis.get(PUSH).plus(motor).plus(held.times(axis.get(FIRMNESS)));
  }

  private static Num motorFirmness(Operand axis) {
    return axis.is(STRENGTH).keep(axis.get(FIRMNESS));
  }

  /** The spring is that of core's Compliance. */
  private static void prepare(Trace trace) {
    var axis = trace.next();
    var common = trace.next();
    var step = common.get(Common.STEP);
    var position = axis.get(Freedom.POSITION);
    var speed = axis.get(Freedom.SPEED);
    var stiffness = axis.get(SPRING).plus(axis.get(BRACE));
    var phase = stiffness.times(axis.get(MOBILITY));
    var yielding = stiffness.times(step);
    var inertia = axis.get(ARMATURE).plus(yielding.times(0.25));
    var fading = yielding.times(phase).over(phase.plus(4));
    axis.set(DRAG, inertia.plus(axis.get(DAMPING)).plus(fading).times(step));
    var spring = axis.get(SPRING).times(position.minus(axis.get(REST)));
    axis.set(PUSH, inertia.times(speed).minus(spring).plus(axis.get(EFFORT)).times(step));
    prepareMotor(axis, step);
    prepareStops(axis, common);
  }

  /** One that kept its speed is guessed to need the same again. */
  private static void prepareMotor(Operand axis, Num step) {
    var kept = MOTOR.isBetween(axis).and(axis.is(LIMIT));
    var strength = axis.get(LIMIT).max(0).times(step);
    axis.set(STRENGTH, strength);
    var lacking = motorFirmness(axis).times(axis.get(AIM).minus(axis.get(Freedom.SPEED)));
    MOTOR.start(
        axis, Flag.ALWAYS, kept.pick(axis.get(MOTOR.next()), lacking), strength.negate(), strength);
  }

  /** As in ode4j, a stop is left out while the axis is not expected to reach it. */
  private static void prepareStops(Operand axis, Operand common) {
    var speed = axis.get(Freedom.SPEED);
    var forced = axis.get(EFFORT).abs().plus(axis.get(SPRING)).plus(axis.get(BRACE)).above(0);
    var haste = speed.abs().plus(axis.is(LIMIT).keep(axis.get(AIM).abs()));
    var reach =
        forced.pick(Num.of(Math.PI), haste.times(common.get(Common.STEP)).times(2).plus(NEAR));
    var below = axis.get(Freedom.POSITION).minus(axis.get(LOW));
    var above = axis.get(HIGH).minus(axis.get(Freedom.POSITION));
    var least = below.below(reach).pick(approach(below, common), Num.of(Row.FAR)).negate();
    var greatest = above.below(reach).pick(approach(above, common), Num.of(Row.FAR));
    // One that was pressed against a stop, and has not bounced off, is guessed to press as hard.
    var last = axis.get(STOPS.next());
    var under = last.minus(axis.get(LEAST));
    var over = last.minus(axis.get(GREATEST));
    var guess =
        under
            .below(0)
            .and(below.below(NEAR))
            .pick(
                least.plus(under),
                over.above(0).and(above.below(NEAR)).pick(greatest.plus(over), speed));
    axis.set(LEAST, least);
    axis.set(GREATEST, greatest);
    STOPS.start(axis, Flag.ALWAYS, guess, least, greatest);
  }

  /** The greatest speed towards a stop that is so far away. */
  private static Num approach(Num room, Operand common) {
    return room.below(0)
        .pick(
            room.times(common.get(Common.RECOVERY)).max(-RECOVERY_SPEED),
            room.times(common.get(Common.RATE)));
  }

  private static void look(Trace trace, Row.Look look) {
    var axis = trace.next();
    var common = trace.next();
    var speed = axis.get(Freedom.ANSWER);
    var strength = axis.get(STRENGTH);
    var wanted = motorFirmness(axis).times(axis.get(AIM).minus(speed));
    var rounding = Num.of(Row.ROUNDING);
    var motor =
        MOTOR.look(
            look,
            axis,
            common,
            wanted,
            strength.negate(),
            strength,
            axis.get(FIRMNESS).times(rounding));
    var stops =
        STOPS.look(look, axis, common, speed, axis.get(LEAST), axis.get(GREATEST), rounding);
    if (look == Row.Look.TAKE) {
      trace.answer(motor.or(stops).and(common.is(Common.OPEN)));
    }
  }

  private static void walk(Trace trace, boolean met) {
    var axis = trace.next();
    var common = trace.next();
    MOTOR.walk(axis, common, met);
    STOPS.walk(axis, common, met);
  }
}
