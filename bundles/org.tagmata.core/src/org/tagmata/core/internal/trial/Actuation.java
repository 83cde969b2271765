package org.tagmata.core.internal.trial;

import static org.tagmata.core.internal.physics.StateFields.ACTIVATION;
import static org.tagmata.core.internal.physics.StateFields.AXIS_POSITION;
import static org.tagmata.core.internal.physics.StateFields.AXIS_SPEED;
import static org.tagmata.core.internal.physics.StateFields.EFFORT;
import static org.tagmata.core.internal.physics.StateFields.LENGTH;
import static org.tagmata.core.internal.physics.StateFields.MOTOR_EFFORT;
import static org.tagmata.core.internal.physics.StateFields.MOTOR_LIMIT;
import static org.tagmata.core.internal.physics.StateFields.MOTOR_SPEED;
import static org.tagmata.core.internal.physics.StateFields.SUPPLIED;
import static org.tagmata.core.internal.physics.StateFields.TENSION;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Lanes;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Operand;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.core.internal.neurons.NeuronFields;
import org.tagmata.core.internal.physics.CreatureTables;

/**
 * Turns one creature's activations into an engine's controls in every lane, and adds up the mechanical work of its actuators.
 */
final class Actuation {
  // This table holds what applies to the whole creature.
  private static final Layout SHARED = new Layout();
  private static final Field STEP = SHARED.number();
  private static final Field AWAKE = SHARED.number();
  private static final Field WORK = SHARED.number();

  /**
   * The energy supplied to soft muscles in the last step, minus the work that they did.
   */
  private static final Field CORRECTION = SHARED.number();

  // Each actuator has this table, which begins with its activation.
  private static final Layout ACTUATOR = new Layout(NeuronFields.SLOT);
  private static final Field LEVEL = NeuronFields.VALUE;
  private static final Field OFFSET = ACTUATOR.number();
  private static final Field DRIVEN = ACTUATOR.number();

  /**
   * Whether a brain drives the actuator. A controller's activations are never rounded to on or off.
   */
  private static final Field BY_BRAIN = ACTUATOR.number();

  private static final Field OFF = ACTUATOR.number();
  private static final Field STRENGTH = ACTUATOR.number();
  private static final Field SPEED = ACTUATOR.number();

  // Only servos use these fields: the gain over a whole step, the range of positions, and the
  // position held while undriven.
  private static final Field GAIN = ACTUATOR.number();
  private static final Field MIDDLE = ACTUATOR.number();
  private static final Field WIDTH = ACTUATOR.number();
  private static final Field HELD_AT = ACTUATOR.number();
  private static final Field WRAPS = ACTUATOR.number();

  /**
   * The speed of an axis or the length of a muscle before the last step.
   */
  private static final Field BEFORE = NeuronFields.VALUE;

  private static final Map<GrownActuator.Kind, Formula> APPLY =
      Arrays.stream(GrownActuator.Kind.values())
          .collect(
              Collectors.toMap(
                  kind -> kind, kind -> new Formula("Apply" + kind, trace -> apply(trace, kind))));
  private static final Formula SWITCH = new Formula("SwitchActuator", Actuation::roundToOnOrOff);
  private static final Formula AXIS_WORK = new Formula("AxisWork", Actuation::countAxis);
  private static final Formula SPRING_WORK =
      new Formula("SpringWork", trace -> countMuscle(trace, false));
  private static final Formula SOFT_WORK =
      new Formula("SoftWork", trace -> countMuscle(trace, true));

  private final List<Anatomy> anatomies;
  private final Table shared;
  private final List<Table> actuators;
  private final Call[] applying;
  private final Call[] counting;
  private final double[] offsets;
  private final double[] workBefore;

  /**
   * For each lane, the total work, which is moved out of the float table after each step. This is null for tables of doubles.
   */
  private final double @Nullable [] banked;

  /**
   * Sets up the actuators.
   * @param anatomies the anatomy in each lane that is in use
   * @param steps the physics step in each lane, in seconds
   * @param onOff whether a brain's activations are rounded to on or off, which is all that a person's keys can give
   */
  Actuation(
      Lanes lanes, CreatureTables body, List<Anatomy> anatomies, double[] steps, boolean onOff) {
    this.anatomies = anatomies;
    var plan = anatomies.get(0);
    shared = lanes.table(SHARED);
    actuators = plan.actuators().stream().map(actuator -> lanes.table(ACTUATOR)).toList();
    offsets = new double[actuators.size()];
    workBefore = new double[anatomies.size()];
    banked = lanes.isDouble() ? null : new double[anatomies.size()];
    var calls = new ArrayList<Call>();
    for (int i = 0; i < actuators.size(); i++) {
      var actuator = plan.actuators().get(i);
      var targets = actuator.kind() == GrownActuator.Kind.MUSCLE ? body.muscles() : body.axes();
      if (onOff) {
        calls.add(lanes.call(SWITCH, actuators.get(i), shared));
      }
      var formula = Objects.requireNonNull(APPLY.get(actuator.kind()));
      calls.add(lanes.call(formula, actuators.get(i), targets.get(actuator.index()), shared));
    }
    applying = calls.toArray(Call[]::new);
    calls.clear();
    for (var axis : body.axes()) {
      calls.add(lanes.call(AXIS_WORK, axis, lanes.table(NeuronFields.SLOT), shared));
    }
    for (int i = 0; i < body.muscles().size(); i++) {
      var muscle = body.muscles().get(i);
      var before = lanes.table(NeuronFields.SLOT);
      for (int lane = 0; lane < anatomies.size(); lane++) {
        before.set(BEFORE, lane, muscle.get(LENGTH, lane));
      }
      calls.add(
          lanes.call(
              plan.muscles().get(i).isSoft() ? SOFT_WORK : SPRING_WORK, muscle, before, shared));
    }
    counting = calls.toArray(Call[]::new);
    for (int lane = 0; lane < anatomies.size(); lane++) {
      describe(lane, steps[lane]);
    }
  }

  /** Returns the tables that a brain writes its activations to. */
  List<Table> activations() {
    return actuators;
  }

  double activation(int actuator, int lane) {
    return actuators.get(actuator).get(LEVEL, lane);
  }

  void setActivation(int actuator, int lane, double activation) {
    actuators.get(actuator).set(LEVEL, lane, activation);
  }

  /**
   * Marks an actuator as driven, by a brain or by a controller.
   */
  void setDriven(int actuator, int lane, boolean byBrain) {
    actuators.get(actuator).set(BY_BRAIN, lane, byBrain);
    actuators.get(actuator).set(DRIVEN, lane, true);
  }

  /**
   * Switches a lane's actuators on. Until then its motors and servos hold still.
   */
  void wake(int lane) {
    shared.set(AWAKE, lane, true);
  }

  /**
   * Draws the offsets that a variant adds to a lane's activations during one period.
   */
  void disturb(int lane, TrialVariant variant, int occupant, int period) {
    var anatomy = anatomies.get(lane);
    variant.offsets(anatomy.actuators(), occupant, period, offsets);
    for (int i = 0; i < offsets.length; i++) {
      var actuator = anatomy.actuators().get(i);
      actuators.get(i).set(OFFSET, lane, offsets[i]);
      if (actuator.kind() == GrownActuator.Kind.SERVO) {
        var limits = anatomy.axes().get(actuator.index()).limits();
        double width = actuators.get(i).get(WIDTH, lane);
        actuators.get(i).set(HELD_AT, lane, limits.clamp(limits.clamp(0) + offsets[i] * width / 2));
      }
    }
  }

  /**
   * Sets the engine's controls for the coming step.
   */
  void apply() {
    Call.run(applying);
  }

  /**
   * Adds the work of the last step: each effort times the distance over which it acted.
   */
  void count() {
    Call.run(counting);
  }

  /**
   * Returns the energy that entered a lane's body since the last call, in J. This is the actuators' work, except for soft muscles: their pull comes from the mesh, so counting its work would excuse the mesh's own errors.
   */
  double takeSupplied(int lane) {
    if (banked != null) {
      // In a long trial, a sum in floats would round each step's work away.
      banked[lane] += shared.get(WORK, lane);
      shared.set(WORK, lane, 0);
    }
    double supplied = work(lane) - workBefore[lane] + shared.get(CORRECTION, lane);
    workBefore[lane] = work(lane);
    shared.set(CORRECTION, lane, 0);
    return supplied;
  }

  double work(int lane) {
    return banked == null ? shared.get(WORK, lane) : banked[lane];
  }

  /**
   * Discards a lane's work so far, which went into settling.
   */
  void forgetWork(int lane) {
    shared.set(WORK, lane, 0);
    workBefore[lane] = 0;
    if (banked != null) {
      banked[lane] = 0;
    }
  }

  private void describe(int lane, double step) {
    var anatomy = anatomies.get(lane);
    shared.set(STEP, lane, step);
    for (int i = 0; i < actuators.size(); i++) {
      var actuator = anatomy.actuators().get(i);
      var table = actuators.get(i);
      table.set(OFF, lane, actuator.kind().off());
      table.set(STRENGTH, lane, actuator.strength());
      table.set(SPEED, lane, actuator.speed());
      if (actuator.kind() == GrownActuator.Kind.SERVO) {
        var axis = anatomy.axes().get(actuator.index());
        // This Padé form agrees with an exponential approach to the second order, so halving the
        // step hardly changes the servo, and it never overshoots.
        double gain = actuator.gain();
        table.set(GAIN, lane, Math.min(gain / (1 + gain * step / 2), 1 / step));
        table.set(MIDDLE, lane, (axis.span().low() + axis.span().high()) / 2);
        table.set(WIDTH, lane, axis.span().width());
        table.set(WRAPS, lane, !axis.sliding() && !axis.limits().isFinite());
      }
    }
  }

  private static void roundToOnOrOff(Trace trace) {
    var actuator = trace.next();
    var applies = trace.next().is(AWAKE).and(actuator.is(BY_BRAIN));
    var off = actuator.get(OFF);
    var on = actuator.get(LEVEL).minus(off).over(Num.ONE.minus(off)).above(0.5);
    actuator.set(LEVEL, applies.select(on.select(Num.ONE, off), actuator.get(LEVEL)));
  }

  private static void apply(Trace trace, GrownActuator.Kind kind) {
    var actuator = trace.next();
    var target = trace.next();
    var awake = trace.next().is(AWAKE);
    var speed = actuator.get(SPEED);
    switch (kind) {
      case MUSCLE -> target.set(ACTIVATION, disturbed(actuator, 0));
      case TORQUE -> target.add(EFFORT, disturbed(actuator, -1).times(actuator.get(STRENGTH)));
      case MOTOR -> {
        actuator.set(
            LEVEL, awake.and(actuator.is(DRIVEN).not()).select(Num.ONE, actuator.get(LEVEL)));
        target.set(MOTOR_SPEED, disturbed(actuator, -1).times(speed));
        target.set(MOTOR_LIMIT, actuator.get(STRENGTH));
      }
      case SERVO -> {
        var steered =
            actuator.get(MIDDLE).plus(disturbed(actuator, -1).times(actuator.get(WIDTH)).over(2));
        var aim = awake.and(actuator.is(DRIVEN)).select(steered, actuator.get(HELD_AT));
        var error = aim.minus(target.get(AXIS_POSITION));
        error = actuator.is(WRAPS).select(error.wrapped(), error);
        target.set(MOTOR_SPEED, actuator.get(GAIN).times(error).min(speed).max(speed.negate()));
        target.set(MOTOR_LIMIT, actuator.get(STRENGTH));
      }
    }
  }

  /**
   * Returns an actuator's activation plus its offset, clamped between a minimum and 1.
   */
  private static Num disturbed(Operand actuator, double least) {
    var level = actuator.get(LEVEL);
    var offset = actuator.get(OFFSET);
    return offset.equalTo(0).select(level, level.plus(offset).clamp(least, 1));
  }

  /**
   * Traces the formula that adds an axis's work. It also clears the axis's direct effort, which torque actuators add to in each step.
   */
  private static void countAxis(Trace trace) {
    var axis = trace.next();
    var before = trace.next();
    var shared = trace.next();
    var way = before.get(BEFORE).plus(axis.get(AXIS_SPEED)).over(2).times(shared.get(STEP));
    shared.add(WORK, axis.get(MOTOR_EFFORT).abs().plus(axis.get(EFFORT).abs()).times(way.abs()));
    before.set(BEFORE, axis.get(AXIS_SPEED));
    axis.set(EFFORT, Num.ZERO);
  }

  private static void countMuscle(Trace trace, boolean soft) {
    var muscle = trace.next();
    var before = trace.next();
    var shared = trace.next();
    var done = muscle.get(TENSION).times(muscle.get(LENGTH).minus(before.get(BEFORE))).abs();
    shared.add(WORK, done);
    before.set(BEFORE, muscle.get(LENGTH));
    if (soft) {
      shared.add(CORRECTION, muscle.get(SUPPLIED).minus(done));
    }
  }
}
