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
 * The formulas for what acts along one axis of a joint: a spring and damper, a direct effort, a motor and two stops.
 * <p>The spring and the damper are linear. The motor and the stops are not, so each iteration of the augmented Lagrangian solver linearises them to {@code impulse = BIAS - STIFFNESS * speed}.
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

  /** The inverse of the mobility. */
  private static final Field FREE_INERTIA = LAYOUT.number();

  // What muscles add in this step: an effort, less a resistance times the final speed; and the
  // stiffness that comes from the turning of their lines.
  static final Field MUSCLE_EFFORT = LAYOUT.number();
  static final Field MUSCLE_RESISTANCE = LAYOUT.number();
  static final Field MUSCLE_STIFFNESS = LAYOUT.number();

  // The passive impulse over this step is PASSIVE_IMPULSE - PASSIVE_INERTIA * the final speed.
  private static final Field PASSIVE_IMPULSE = LAYOUT.number();
  private static final Field PASSIVE_INERTIA = LAYOUT.number();

  // The speeds that the stops allow in this step.
  private static final Field LEAST_SPEED = LAYOUT.number();
  private static final Field MOST_SPEED = LAYOUT.number();

  // The motor's speed, within those that the stops allow, and its greatest impulse.
  private static final Field TARGET = LAYOUT.number();
  private static final Field LIMIT = LAYOUT.number();

  // The impulses with which the motor and a stop resist a unit of error in the speed.
  private static final Field MOTOR_PENALTY = LAYOUT.number();
  private static final Field STOP_PENALTY = LAYOUT.number();

  /**
   * The impulse of the motor and the stops in the solver's present iterate.
   */
  private static final Field IMPULSE = LAYOUT.number();

  private static final Field BIAS = LAYOUT.number();
  private static final Field STIFFNESS = LAYOUT.number();

  // The axis's equation is PIVOT * speed + the load of the rest of the tree = DRIVE + IMPULSE. Its
  // solution is FREE_SPEED - COMPLIANCE * load.
  private static final Field PIVOT = LAYOUT.number();
  private static final Field DRIVE = LAYOUT.number();
  static final Field FREE_SPEED = LAYOUT.number();
  static final Field COMPLIANCE = LAYOUT.number();

  /** The part of the load that comes through contacts with other links. */
  static final Field COUPLED_LOAD = LAYOUT.number();

  /**
   * The bound that stands for no limit. It is finite so that floats have room to multiply it.
   */
  private static final double FAR = 1e9;

  /**
   * The time, in seconds, over which an axis returns from beyond a stop.
   */
  private static final double RECOVERY_TIME = 0.05;

  /**
   * The greatest speed of that return, in rad/s or m/s. It is too slow to throw a limb.
   */
  private static final double RECOVERY_SPEED = 0.2;

  /**
   * The error of speed, in rad/s or m/s, at which a motor's penalty reaches its greatest impulse.
   */
  private static final double MOTOR_GIVE = 1;

  /** The least penalty of a motor, as a multiple of the axis's free and passive inertia. */
  private static final double MOTOR_PENALTY_RATIO = 40;

  /** The penalty of a stop, as a multiple of the inertia that it may have to hold. */
  private static final double STOP_PENALTY_RATIO = 20;

  /**
   * The greatest ratio of the inertia that a stop holds to the axis's own. A far greater penalty would drown a light limb's inertia in rounding.
   */
  private static final double MOST_INERTIA_RATIO = 500;

  /**
   * The error of speed, in rad/s or m/s, that is too small to matter.
   */
  private static final double SPEED_TOLERANCE = 0.02;

  /**
   * The fraction of its impulse by which an axis may miss its law.
   */
  private static final double IMPULSE_TOLERANCE = 0.05;

  /**
   * Sets up the laws for a step. Its operands are an axis and the world.
   */
  static final Formula PREPARE = new Formula("PrepareAxis", JointAxis::prepare);

  /**
   * Integrates an axis's position, and reports its motor's effort. Its operands are an axis and the world.
   */
  static final Formula ADVANCE = new Formula("AdvanceAxis", JointAxis::advance);

  private JointAxis() {}

  /**
   * Fills in the constants of one lane.
   * @param wholeInertia the inertia of the whole creature, which is about the most that a stop may have to hold
   */
  static void describe(
      Table table, int lane, Axis axis, Interval stops, double mobility, double wholeInertia) {
    describeFree(table, lane, mobility);
    table.set(LOW, lane, Math.max(stops.low(), -FAR));
    table.set(HIGH, lane, Math.min(stops.high(), FAR));
    table.set(SPRING, lane, axis.spring());
    table.set(REST, lane, axis.rest());
    table.set(DAMPING, lane, axis.damping());
    table.set(ARMATURE, lane, axis.armature());
    table.set(WRAPS, lane, !axis.sliding() && stops.equals(Interval.ALL) && axis.spring() == 0);
    double held = Math.min(wholeInertia, MOST_INERTIA_RATIO / mobility) + axis.armature();
    table.set(STOP_PENALTY, lane, STOP_PENALTY_RATIO * held);
  }

  /**
   * Fills in one lane of an axis on which nothing acts. Such an axis needs no {@link #PREPARE}.
   */
  static void describeFree(Table table, int lane, double mobility) {
    table.set(MOBILITY, lane, mobility);
    table.set(FREE_INERTIA, lane, 1 / mobility);
    table.set(PIVOT, lane, 1 / mobility);
    table.set(STOP_PENALTY, lane, 1 / mobility);
    table.set(LEAST_SPEED, lane, -FAR);
    table.set(MOST_SPEED, lane, FAR);
  }

  /**
   * Writes the axis's equation under its present linear law.
   * @param inertia the articulated inertia of the subtree, along the axis
   * @param momentum the momentum of the subtree, along the axis
   */
  static void assemble(Operand axis, Operand world, Num inertia, Num momentum) {
    // Rounding can cancel the inertia of a light link that stiff contacts act on.
    var pivot = inertia.max(axis.get(FREE_INERTIA).times(1e-3)).plus(axis.get(PASSIVE_INERTIA));
    var drive = momentum.plus(axis.get(PASSIVE_IMPULSE));
    var compliance = pivot.plus(axis.get(STIFFNESS)).reciprocal();
    axis.set(PIVOT, world.is(WorldLanes.ITERATING).select(pivot, axis.get(PIVOT)));
    axis.set(DRIVE, drive);
    axis.set(COMPLIANCE, compliance);
    axis.set(FREE_SPEED, drive.plus(axis.get(BIAS)).times(compliance));
  }

  /**
   * Solves the axis's equation under the load of its parent, revises its law, and returns the
   * speed.
   */
  static Num solve(Operand axis, Operand world, Num parentLoad) {
    var load = parentLoad.plus(axis.get(COUPLED_LOAD));
    var speed = axis.get(FREE_SPEED).minus(axis.get(COMPLIANCE).times(load));
    var impulse = axis.get(PIVOT).times(speed).plus(load).minus(axis.get(DRIVE));
    var iterating = world.is(WorldLanes.ITERATING);
    axis.set(COUPLED_LOAD, Num.ZERO);
    axis.set(AXIS_SPEED, iterating.select(speed, axis.get(AXIS_SPEED)));
    axis.set(IMPULSE, iterating.select(impulse, axis.get(IMPULSE)));

    var limit = axis.get(LIMIT);
    var penalty = axis.get(MOTOR_PENALTY);
    var borne = withinLimit(axis, impulse);
    var demand = borne.plus(penalty.times(axis.get(TARGET).minus(speed)));
    var size = demand.abs().max(1e-20);
    var secant = ConstraintLaws.secant(world, limit, borne.times(demand).over(size), size);
    var stops = ofStops(axis, speed, impulse.minus(borne));
    var lawful = withinLimit(axis, demand).plus(stops);
    var stiffness =
        size.below(limit)
            .select(penalty, penalty.times(secant))
            .plus(stops.equalTo(0).select(Num.ZERO, axis.get(STOP_PENALTY)));
    linearise(axis, speed, lawful, stiffness);
    world.add(WorldLanes.FALSE_WORK, impulse.minus(borne).times(speed).max(0));

    var slack =
        limit
            .plus(stops.abs())
            .times(IMPULSE_TOLERANCE)
            .plus(axis.get(FREE_INERTIA).times(SPEED_TOLERANCE));
    world.set(
        WorldLanes.UNSETTLED,
        impulse.minus(lawful).abs().above(slack).select(Num.ONE, world.get(WorldLanes.UNSETTLED)));
    return speed;
  }

  private static Num withinLimit(Operand axis, Num impulse) {
    return impulse.clamp(axis.get(LIMIT).negate(), axis.get(LIMIT));
  }

  /**
   * Returns the impulse of the stops at a speed, given their impulse in the last iterate.
   */
  private static Num ofStops(Operand axis, Num speed, Num borne) {
    var unheld = speed.minus(borne.over(axis.get(STOP_PENALTY)));
    var held = unheld.clamp(axis.get(LEAST_SPEED), axis.get(MOST_SPEED));
    return held.minus(unheld).times(axis.get(STOP_PENALTY));
  }

  /** Sets the linear law that gives an impulse at a speed. */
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
    List.of(MUSCLE_EFFORT, MUSCLE_RESISTANCE, MUSCLE_STIFFNESS)
        .forEach(sum -> axis.set(sum, Num.ZERO));

    var least = approach(position.minus(axis.get(LOW)), step).negate();
    var most = approach(axis.get(HIGH).minus(position), step);
    var limit = axis.get(MOTOR_LIMIT).times(step);
    var target = axis.get(MOTOR_SPEED).clamp(least, most);
    var inertia = axis.get(FREE_INERTIA).plus(axis.get(PASSIVE_INERTIA));
    var penalty =
        limit.above(0).keep(limit.over(MOTOR_GIVE).plus(inertia.times(MOTOR_PENALTY_RATIO)));
    axis.set(LEAST_SPEED, least);
    axis.set(MOST_SPEED, most);
    axis.set(LIMIT, limit);
    axis.set(TARGET, target);
    axis.set(MOTOR_PENALTY, penalty);

    // The first linear law is that of what would happen if the last step's loads went on.
    var last = axis.get(IMPULSE);
    var needed = last.plus(axis.get(PIVOT).times(target.minus(speed)));
    var motor = withinLimit(axis, needed);
    var driven = speed.plus(motor.minus(last).over(axis.get(PIVOT)));
    var stopped = driven.clamp(least, most);
    var holds = needed.abs().below(limit);
    var free = stopped.equalTo(driven);
    var borne = withinLimit(axis, last);
    var ofStop = free.select(Num.ZERO, axis.get(STOP_PENALTY));
    linearise(
        axis,
        holds.select(target, stopped),
        holds.select(borne, free.select(motor, motor.plus(last.minus(borne)))),
        holds.select(penalty, ofStop));
  }

  /**
   * Returns the greatest speed towards a stop, given the room to it, which is negative beyond it.
   */
  private static Num approach(Num room, Num step) {
    return room.over(room.below(0).select(step.plus(RECOVERY_TIME), step)).max(-RECOVERY_SPEED);
  }

  private static void advance(Trace trace) {
    var axis = trace.next();
    var step = trace.next().get(WorldLanes.STEP);
    var speed = axis.get(AXIS_SPEED);
    var position = axis.get(AXIS_POSITION).plus(speed.times(step));
    axis.set(AXIS_POSITION, axis.is(WRAPS).select(position.wrapped(), position));

    // A motor that aims past a stop stalls against it.
    var beyond = axis.get(MOTOR_SPEED).minus(axis.get(TARGET));
    var own = withinLimit(axis, axis.get(IMPULSE));
    var stalled = beyond.abs().above(0).and(own.abs().below(axis.get(LIMIT)));
    axis.set(MOTOR_EFFORT, stalled.select(beyond.side().times(axis.get(LIMIT)), own).over(step));
  }
}
