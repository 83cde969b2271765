package org.tagmata.physics.lanes.internal.dynamics;

import static org.tagmata.core.internal.physics.StateFields.AXIS_POSITION;
import static org.tagmata.core.internal.physics.StateFields.AXIS_SPEED;
import static org.tagmata.core.internal.physics.StateFields.EFFORT;
import static org.tagmata.core.internal.physics.StateFields.MOTOR_EFFORT;
import static org.tagmata.core.internal.physics.StateFields.MOTOR_LIMIT;
import static org.tagmata.core.internal.physics.StateFields.MOTOR_SPEED;

import java.util.List;
import org.tagmata.core.body.Axis;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Operand;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.core.internal.physics.StateFields;
import org.tagmata.core.math.Interval;

/**
 * What acts along one axis of a joint: a spring and damper, a direct effort, a motor and two stops.
 *
 * <p>The impulse of motor and stops together falls in stairs as the axis's speed rises. The solver
 * guesses which piece of the stairs holds, its mode, and moves on by one piece whenever an answer
 * lies beyond the piece's end. This is the primal-dual active set method.
 *
 * <pre>
 * mode  speed                        impulse
 *  -2   the least that a stop allows  more than the motor's limit
 *  -1   below the motor's target      the motor's limit
 *   0   the target                    within the limit
 *   1   above the target              minus the limit
 *   2   the most that a stop allows   less than that
 * </pre>
 */
final class JointAxis {
  static final Layout LAYOUT = new Layout(StateFields.AXIS);

  private static final Field LOW = LAYOUT.number();
  private static final Field HIGH = LAYOUT.number();
  private static final Field SPRING = LAYOUT.number();
  private static final Field REST = LAYOUT.number();
  private static final Field DAMPING = LAYOUT.number();
  private static final Field ARMATURE = LAYOUT.number();

  /** Whether the position is kept within half a turn of 0, where floats are precise. */
  private static final Field WRAPS = LAYOUT.number();

  /** The acceleration for each unit of effort at rest, were the joint's two bodies free. */
  static final Field MOBILITY = LAYOUT.number();

  // What muscles add in this step: an effort, less a resistance times the final speed; and the
  // stiffness that comes from the turning of their lines.
  static final Field MUSCLE_EFFORT = LAYOUT.number();
  static final Field MUSCLE_RESISTANCE = LAYOUT.number();
  static final Field MUSCLE_STIFFNESS = LAYOUT.number();

  // The passive impulse over this step is PASSIVE_IMPULSE - PASSIVE_INERTIA * the final speed.
  private static final Field PASSIVE_IMPULSE = LAYOUT.number();
  private static final Field PASSIVE_INERTIA = LAYOUT.number();

  // The stairs of this step.
  private static final Field LEAST_SPEED = LAYOUT.number();
  private static final Field MOST_SPEED = LAYOUT.number();
  private static final Field TARGET = LAYOUT.number();
  private static final Field LIMIT = LAYOUT.number();
  private static final Field LAST_IMPULSE = LAYOUT.number();
  private static final Field MOTOR_PENALTY = LAYOUT.number();
  private static final Field STOP_PENALTY = LAYOUT.number();
  private static final Field BIAS = LAYOUT.number();
  private static final Field STIFFNESS = LAYOUT.number();
  private static final Field SPEED_CHANGE = LAYOUT.number();
  private static final Field IMPULSE_CHANGE = LAYOUT.number();

  /** The impulse of the motor and the stops in the solver's present answer. */
  private static final Field IMPULSE = LAYOUT.number();

  // The axis's equation: PIVOT * speed + the load of the rest of the tree = DRIVE + IMPULSE. Its
  // solution is FREE_SPEED - COMPLIANCE * load.
  private static final Field PIVOT = LAYOUT.number();
  private static final Field DRIVE = LAYOUT.number();
  static final Field FREE_SPEED = LAYOUT.number();
  static final Field COMPLIANCE = LAYOUT.number();

  /** The part of the load that comes through contacts with other links. */
  static final Field COUPLED_LOAD = LAYOUT.number();

  /** Stands for no limit, and leaves floats room to be multiplied. */
  private static final double FAR = 1e9;

  /** In seconds: how soon an axis returns from beyond a stop. */
  private static final double RECOVERY_TIME = 0.05;

  /** In rad/s or m/s: too slow a return to throw a limb. */
  private static final double RECOVERY_SPEED = 0.2;

  /** In rad/s or m/s: by how much a speed may pass the end of its mode. */
  private static final double SPEED_TOLERANCE = 0.02;

  /** The share of a motor's limit by which an impulse may pass the end of its mode. */
  private static final double IMPULSE_TOLERANCE = 0.02;

  /** Sets up the stairs for a step, and guesses the mode. It takes an axis and the world. */
  static final Formula PREPARE = new Formula("PrepareAxis", JointAxis::prepare);

  /** Moves an axis on at its speed, and reports its motor's effort. */
  static final Formula ADVANCE = new Formula("AdvanceAxis", JointAxis::advance);

  static final Formula SAMPLE = new Formula("SampleAxis", JointAxis::sample);
  static final Formula UPDATE = new Formula("UpdateAxis", JointAxis::update);

  private JointAxis() {}

  /** Fills in the constants of one lane. */
  static void describe(
      Table table, int lane, Axis axis, Interval stops, double mobility, double whole) {
    table.set(STOP_PENALTY, lane, Math.min(Tune.p("ps", 20) * whole, 1e4 / mobility));
    describeFree(table, lane, mobility);
    table.set(LOW, lane, Math.max(stops.low(), -FAR));
    table.set(HIGH, lane, Math.min(stops.high(), FAR));
    table.set(SPRING, lane, axis.spring());
    table.set(REST, lane, axis.rest());
    table.set(DAMPING, lane, axis.damping());
    table.set(ARMATURE, lane, axis.armature());
    table.set(WRAPS, lane, !axis.sliding() && stops.equals(Interval.ALL) && axis.spring() == 0);
  }

  /** Fills in one lane of an axis on which nothing acts. It needs no preparing. */
  static void describeFree(Table table, int lane, double mobility) {
    table.set(MOBILITY, lane, mobility);
    table.set(PIVOT, lane, 1 / mobility);
    table.set(LEAST_SPEED, lane, -FAR);
    table.set(MOST_SPEED, lane, FAR);
  }

  /**
   * Writes the axis's equation under its present mode.
   *
   * @param inertia of all that hangs from the axis, along it
   * @param momentum of the same
   */
  static void pose(Operand axis, Operand world, Num inertia, Num momentum) {
    // Rounding can cancel the inertia of a light link that stiff contacts act on.
    var least = axis.get(MOBILITY).reciprocal().times(1e-3);
    var pivot = inertia.max(least).plus(axis.get(PASSIVE_INERTIA));
    var drive = momentum.plus(axis.get(PASSIVE_IMPULSE));
    var compliance = pivot.plus(axis.get(STIFFNESS)).reciprocal();
    axis.set(PIVOT, world.is(WorldLanes.ITERATING).select(pivot, axis.get(PIVOT)));
    axis.set(DRIVE, drive);
    axis.set(COMPLIANCE, compliance);
    axis.set(FREE_SPEED, drive.plus(axis.get(BIAS)).times(compliance));
  }

  /**
   * Solves the axis's equation under the load of its parent, notes Newton's step, and returns the
   * speed.
   */
  static Num solve(Operand axis, Operand world, Num parentLoad) {
    var load = parentLoad.plus(axis.get(COUPLED_LOAD));
    var speed = axis.get(FREE_SPEED).minus(axis.get(COMPLIANCE).times(load));
    var impulse = axis.get(PIVOT).times(speed).plus(load).minus(axis.get(DRIVE));
    var change = speed.minus(axis.get(AXIS_SPEED));
    var impulseChange = impulse.minus(axis.get(IMPULSE));
    axis.set(COUPLED_LOAD, Num.ZERO);
    axis.set(SPEED_CHANGE, change);
    axis.set(IMPULSE_CHANGE, impulseChange);
    LineSearch.addInertial(world, axis.get(IMPULSE).times(change), impulseChange.times(change));
    return speed;
  }

  /** Returns the impulse that the motor would give at a speed, had it no limit. */
  private static Num demand(Operand axis, Num speed) {
    return axis.get(LAST_IMPULSE)
        .plus(axis.get(MOTOR_PENALTY).times(axis.get(TARGET).minus(speed)));
  }

  private static Num ofMotor(Operand axis, Num speed) {
    return demand(axis, speed).clamp(axis.get(LIMIT).negate(), axis.get(LIMIT));
  }

  private static Num ofStops(Operand axis, Num speed) {
    return speed
        .clamp(axis.get(LEAST_SPEED), axis.get(MOST_SPEED))
        .minus(speed)
        .times(axis.get(STOP_PENALTY));
  }

  private static void sample(Trace trace) {
    var axis = trace.next();
    var change = axis.get(SPEED_CHANGE);
    LineSearch.addSamples(
        trace.next(),
        share -> {
          var speed = axis.get(AXIS_SPEED).plus(change.times(share));
          return ofMotor(axis, speed).plus(ofStops(axis, speed)).times(change);
        });
  }

  private static void update(Trace trace) {
    var axis = trace.next();
    var world = trace.next();
    var iterating = world.is(WorldLanes.ITERATING);
    var share = world.get(LineSearch.SHARE);
    var fullSpeed = axis.get(AXIS_SPEED).plus(axis.get(SPEED_CHANGE));
    var fullImpulse = axis.get(IMPULSE).plus(axis.get(IMPULSE_CHANGE));
    var speed = axis.get(AXIS_SPEED).plus(axis.get(SPEED_CHANGE).times(share));
    var impulse = axis.get(IMPULSE).plus(axis.get(IMPULSE_CHANGE).times(share));
    axis.set(AXIS_SPEED, iterating.select(speed, axis.get(AXIS_SPEED)));
    axis.set(IMPULSE, iterating.select(impulse, axis.get(IMPULSE)));

    var limit = axis.get(LIMIT);
    var demand = demand(axis, speed);
    var motor = ofMotor(axis, speed);
    var stops = ofStops(axis, speed);
    var lawful = motor.plus(stops);
    // A saturated motor has no stiffness. But where the whole step has shown it pushing the other
    // way, it gets that of the secant, as in the primal-dual method of Chan, Golub and Mulet
    // (1999).
    var doubt =
        limit
            .minus(
                demand
                    .side()
                    .times(demand(axis, fullSpeed))
                    .min(demand.side().times(fullImpulse))
                    .max(limit.negate()))
            .max(limit.times(Tune.p("theta", 0)));
    var secant = doubt.times(Tune.p("cgm", 1)).over(demand.abs().max(1e-20)).min(1);
    var stiffness =
        axis.get(MOTOR_PENALTY)
            .times(demand.abs().below(limit).select(Num.ONE, secant))
            .plus(stops.abs().above(0).keep(axis.get(STOP_PENALTY)));
    linearise(axis, speed, lawful, stiffness);
    var slack =
        limit
            .plus(stops.abs())
            .times(Tune.p("it", 0.05))
            .plus(axis.get(MOBILITY).reciprocal().times(Tune.p("st", 0.02)));
    world.add(WorldLanes.UNSETTLED_AXES, impulse.minus(lawful).abs().above(slack).toNumber());
  }

  private static void linearise(Operand axis, Num speed, Num impulse, Num stiffness) {
    axis.set(STIFFNESS, stiffness);
    axis.set(BIAS, impulse.plus(stiffness.times(speed)));
  }

  private static void prepare(Trace trace) {
    var axis = trace.next();
    var step = trace.next().get(WorldLanes.STEP);
    var position = axis.get(AXIS_POSITION);
    var speed = axis.get(AXIS_SPEED);
    var spring = axis.get(SPRING);

    var passive =
        ImplicitSpring.of(
            spring.plus(axis.get(MUSCLE_STIFFNESS)),
            axis.get(DAMPING),
            axis.get(ARMATURE),
            axis.get(MOBILITY),
            step);
    var effort =
        axis.get(EFFORT)
            .plus(axis.get(MUSCLE_EFFORT))
            .plus(passive.inertia().times(speed))
            .minus(spring.times(position.minus(axis.get(REST))));
    axis.set(PASSIVE_IMPULSE, effort.times(step));
    axis.set(PASSIVE_INERTIA, passive.resistance().plus(axis.get(MUSCLE_RESISTANCE)).times(step));
    List.of(MUSCLE_EFFORT, MUSCLE_RESISTANCE, MUSCLE_STIFFNESS).forEach(f -> axis.set(f, Num.ZERO));

    var least = approach(position.minus(axis.get(LOW)), step).negate();
    var most = approach(axis.get(HIGH).minus(position), step);
    var limit = axis.get(MOTOR_LIMIT).times(step);
    axis.set(LEAST_SPEED, least);
    axis.set(MOST_SPEED, most);
    axis.set(LIMIT, limit);
    var target = axis.get(MOTOR_SPEED).clamp(least, most);
    var last = axis.get(IMPULSE).clamp(limit.negate(), limit);
    var penalty =
        limit
            .above(0)
            .keep(
                limit
                    .times(1 / Tune.p("dv", 0.2))
                    .plus(axis.get(MOBILITY).reciprocal().times(Tune.p("kap", 10))));
    axis.set(TARGET, target);
    axis.set(LAST_IMPULSE, last);
    axis.set(MOTOR_PENALTY, penalty);

    // The first linear law is that of what would happen if the last step's loads went on.
    var inertia = axis.get(PIVOT);
    var needed = axis.get(IMPULSE).plus(inertia.times(target.minus(speed)));
    var motor = needed.clamp(limit.negate(), limit);
    var driven = speed.plus(motor.minus(axis.get(IMPULSE)).over(inertia));
    var stopped = driven.clamp(least, most);
    var holds = needed.abs().below(limit);
    var stiffness =
        holds.select(penalty, stopped.equalTo(driven).not().keep(axis.get(STOP_PENALTY)));
    linearise(axis, holds.select(target, stopped), holds.select(last, motor), stiffness);
  }

  /** Returns the greatest speed towards a stop that is so far away. */
  private static Num approach(Num room, Num step) {
    return room.over(room.below(0).select(step.plus(RECOVERY_TIME), step)).max(-RECOVERY_SPEED);
  }

  private static void advance(Trace trace) {
    var axis = trace.next();
    var step = trace.next().get(WorldLanes.STEP);
    var position = axis.get(AXIS_POSITION).plus(axis.get(AXIS_SPEED).times(step));
    axis.set(AXIS_POSITION, axis.is(WRAPS).select(position.wrapped(), position));

    // A motor that aims past a stop stalls against it.
    var limit = axis.get(LIMIT);
    var beyond = axis.get(MOTOR_SPEED).minus(axis.get(TARGET));
    var impulse = axis.get(IMPULSE).minus(ofStops(axis, axis.get(AXIS_SPEED)));
    var stalled = beyond.abs().above(0).and(impulse.abs().below(limit));
    axis.set(
        MOTOR_EFFORT,
        stalled
            .select(beyond.side().times(limit), impulse.clamp(limit.negate(), limit))
            .over(step));
  }
}
