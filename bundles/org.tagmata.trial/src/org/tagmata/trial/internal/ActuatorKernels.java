package org.tagmata.trial.internal;

import static org.tagmata.physics.vector.StateFields.ACTIVATION;
import static org.tagmata.physics.vector.StateFields.AXIS_POSITION;
import static org.tagmata.physics.vector.StateFields.AXIS_SPEED;
import static org.tagmata.physics.vector.StateFields.EFFORT;
import static org.tagmata.physics.vector.StateFields.LENGTH;
import static org.tagmata.physics.vector.StateFields.MOTOR_EFFORT;
import static org.tagmata.physics.vector.StateFields.MOTOR_LIMIT;
import static org.tagmata.physics.vector.StateFields.MOTOR_SPEED;
import static org.tagmata.physics.vector.StateFields.SUPPLIED;
import static org.tagmata.physics.vector.StateFields.TENSION;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneContext;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.LaneTable;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.TableOperand;
import org.tagmata.physics.vector.CreatureTables;
import org.tagmata.trial.conditions.TrialVariant;
import org.tagmata.trial.internal.neurons.NeuronFields;

/**
 * Turns one creature's activations into an engine's controls in every lane, and adds up the
 * mechanical work of its actuators.
 */
final class ActuatorKernels {
  // This table holds what applies to the whole creature.
  private static final LaneLayout SHARED = new LaneLayout();
  private static final ScalarField STEP = SHARED.number();
  private static final ScalarField AWAKE = SHARED.number();
  private static final ScalarField WORK = SHARED.number();

  /** The energy supplied to soft muscles in the last step, minus the work that they did. */
  private static final ScalarField SOFT_MUSCLE_CORRECTION = SHARED.number();

  // Each actuator has this table, which begins with its activation.
  private static final LaneLayout ACTUATOR = new LaneLayout(NeuronFields.SLOT);
  private static final ScalarField ACTIVATION_LEVEL = NeuronFields.VALUE;
  private static final ScalarField OFFSET = ACTUATOR.number();
  private static final ScalarField DRIVEN = ACTUATOR.number();

  /**
   * Whether a brain drives the actuator. A controller's activations are never rounded to on or off.
   */
  private static final ScalarField BY_BRAIN = ACTUATOR.number();

  private static final ScalarField OFF = ACTUATOR.number();
  private static final ScalarField STRENGTH = ACTUATOR.number();
  private static final ScalarField SPEED = ACTUATOR.number();

  // Only servos use these fields: the gain over a whole step, the range of positions, and the
  // position held while undriven.
  private static final ScalarField GAIN = ACTUATOR.number();
  private static final ScalarField MIDDLE = ACTUATOR.number();
  private static final ScalarField WIDTH = ACTUATOR.number();
  private static final ScalarField HOLD_POSITION = ACTUATOR.number();
  private static final ScalarField WRAPS = ACTUATOR.number();

  /** The speed of an axis or the length of a muscle before the last step. */
  private static final ScalarField PREVIOUS = NeuronFields.VALUE;

  private static final Map<GrownActuator.Kind, Formula> APPLY =
      Arrays.stream(GrownActuator.Kind.values())
          .collect(
              Collectors.toMap(
                  kind -> kind, kind -> new Formula("Apply" + kind, trace -> apply(trace, kind))));
  private static final Formula SWITCH =
      new Formula("SwitchActuator", ActuatorKernels::roundToOnOrOff);
  private static final Formula AXIS_WORK = new Formula("AxisWork", ActuatorKernels::addAxisWork);
  private static final Formula SPRING_WORK =
      new Formula("SpringWork", trace -> addMuscleWork(trace, false));
  private static final Formula SOFT_WORK =
      new Formula("SoftWork", trace -> addMuscleWork(trace, true));

  private final List<Anatomy> anatomies;
  private final LaneTable shared;
  private final List<LaneTable> actuators;
  private final KernelCall[] applyCalls;
  private final KernelCall[] workCalls;
  private final double[] offsets;
  private final double[] workBefore;

  /**
   * For each lane, the total work, which is moved out of the float table after each step. This is
   * null for tables of doubles.
   */
  private final double @Nullable [] accumulatedWork;

  /**
   * Sets up the actuators.
   *
   * @param anatomies the anatomy in each lane that is in use
   * @param steps the physics step in each lane, in seconds
   * @param onOff whether a brain's activations are rounded to on or off, which is all that a
   *     person's keys can give
   */
  ActuatorKernels(
      LaneContext lanes,
      CreatureTables body,
      List<Anatomy> anatomies,
      double[] steps,
      boolean onOff) {
    this.anatomies = anatomies;
    var firstAnatomy = anatomies.get(0);
    shared = lanes.table(SHARED);
    actuators = firstAnatomy.actuators().stream().map(actuator -> lanes.table(ACTUATOR)).toList();
    offsets = new double[actuators.size()];
    workBefore = new double[anatomies.size()];
    accumulatedWork = lanes.isDouble() ? null : new double[anatomies.size()];
    var calls = new ArrayList<KernelCall>();
    for (int i = 0; i < actuators.size(); i++) {
      var actuator = firstAnatomy.actuators().get(i);
      var targets = actuator.kind() == GrownActuator.Kind.MUSCLE ? body.muscles() : body.axes();
      if (onOff) {
        calls.add(lanes.call(SWITCH, actuators.get(i), shared));
      }
      var formula = Objects.requireNonNull(APPLY.get(actuator.kind()));
      calls.add(lanes.call(formula, actuators.get(i), targets.get(actuator.index()), shared));
    }
    applyCalls = calls.toArray(KernelCall[]::new);
    calls.clear();
    for (var axis : body.axes()) {
      calls.add(lanes.call(AXIS_WORK, axis, lanes.table(NeuronFields.SLOT), shared));
    }
    for (int i = 0; i < body.muscles().size(); i++) {
      var muscle = body.muscles().get(i);
      var previous = lanes.table(NeuronFields.SLOT);
      for (int lane = 0; lane < anatomies.size(); lane++) {
        previous.set(PREVIOUS, lane, muscle.get(LENGTH, lane));
      }
      calls.add(
          lanes.call(
              firstAnatomy.muscles().get(i).isSoft() ? SOFT_WORK : SPRING_WORK,
              muscle,
              previous,
              shared));
    }
    workCalls = calls.toArray(KernelCall[]::new);
    for (int lane = 0; lane < anatomies.size(); lane++) {
      writeConstants(lane, steps[lane]);
    }
  }

  /** Returns the tables that a brain writes its activations to. */
  List<LaneTable> activations() {
    return actuators;
  }

  double activation(int actuator, int lane) {
    return actuators.get(actuator).get(ACTIVATION_LEVEL, lane);
  }

  void setActivation(int actuator, int lane, double activation) {
    actuators.get(actuator).set(ACTIVATION_LEVEL, lane, activation);
  }

  /** Marks an actuator as driven, by a brain or by a controller. */
  void setDriven(int actuator, int lane, boolean byBrain) {
    actuators.get(actuator).set(BY_BRAIN, lane, byBrain);
    actuators.get(actuator).set(DRIVEN, lane, true);
  }

  /** Switches a lane's actuators on. Until then its motors and servos hold still. */
  void wake(int lane) {
    shared.set(AWAKE, lane, true);
  }

  /** Draws the offsets that a variant adds to a lane's activations during one period. */
  void drawOffsets(int lane, TrialVariant variant, int occupant, int period) {
    var anatomy = anatomies.get(lane);
    variant.drawOffsets(anatomy.actuators(), occupant, period, offsets);
    for (int i = 0; i < offsets.length; i++) {
      var actuator = anatomy.actuators().get(i);
      actuators.get(i).set(OFFSET, lane, offsets[i]);
      if (actuator.kind() == GrownActuator.Kind.SERVO) {
        var limits = anatomy.axes().get(actuator.index()).limits();
        double width = actuators.get(i).get(WIDTH, lane);
        actuators
            .get(i)
            .set(HOLD_POSITION, lane, limits.clamp(limits.clamp(0) + offsets[i] * width / 2));
      }
    }
  }

  /** Sets the engine's controls for the coming step. */
  void apply() {
    KernelCall.run(applyCalls);
  }

  /** Adds the work of the last step: each effort times the distance over which it acted. */
  void addStepWork() {
    KernelCall.run(workCalls);
  }

  /**
   * Returns the energy that entered a lane's body since the last call, in J. This is the actuators'
   * work, except for soft muscles: their pull comes from the mesh, so counting its work would
   * excuse the mesh's own errors.
   */
  double takeSuppliedEnergy(int lane) {
    if (accumulatedWork != null) {
      // In a long trial, a sum in floats would round each step's work away.
      accumulatedWork[lane] += shared.get(WORK, lane);
      shared.set(WORK, lane, 0);
    }
    double supplied = work(lane) - workBefore[lane] + shared.get(SOFT_MUSCLE_CORRECTION, lane);
    workBefore[lane] = work(lane);
    shared.set(SOFT_MUSCLE_CORRECTION, lane, 0);
    return supplied;
  }

  double work(int lane) {
    return accumulatedWork == null ? shared.get(WORK, lane) : accumulatedWork[lane];
  }

  /** Discards a lane's work so far, which went into settling. */
  void resetWork(int lane) {
    shared.set(WORK, lane, 0);
    workBefore[lane] = 0;
    if (accumulatedWork != null) {
      accumulatedWork[lane] = 0;
    }
  }

  private void writeConstants(int lane, double step) {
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

  private static void roundToOnOrOff(FormulaTrace trace) {
    var actuator = trace.next();
    var applies = trace.next().is(AWAKE).and(actuator.is(BY_BRAIN));
    var off = actuator.get(OFF);
    var on = actuator.get(ACTIVATION_LEVEL).minus(off).over(Num.ONE.minus(off)).above(0.5);
    actuator.set(
        ACTIVATION_LEVEL, applies.select(on.select(Num.ONE, off), actuator.get(ACTIVATION_LEVEL)));
  }

  private static void apply(FormulaTrace trace, GrownActuator.Kind kind) {
    var actuator = trace.next();
    var target = trace.next();
    var awake = trace.next().is(AWAKE);
    var speed = actuator.get(SPEED);
    switch (kind) {
      case MUSCLE -> target.set(ACTIVATION, offsetActivation(actuator, 0));
      case TORQUE ->
          target.add(EFFORT, offsetActivation(actuator, -1).times(actuator.get(STRENGTH)));
      case MOTOR -> {
        actuator.set(
            ACTIVATION_LEVEL,
            awake.and(actuator.is(DRIVEN).not()).select(Num.ONE, actuator.get(ACTIVATION_LEVEL)));
        target.set(MOTOR_SPEED, offsetActivation(actuator, -1).times(speed));
        target.set(MOTOR_LIMIT, actuator.get(STRENGTH));
      }
      case SERVO -> {
        var steered =
            actuator
                .get(MIDDLE)
                .plus(offsetActivation(actuator, -1).times(actuator.get(WIDTH)).over(2));
        var targetPosition =
            awake.and(actuator.is(DRIVEN)).select(steered, actuator.get(HOLD_POSITION));
        var error = targetPosition.minus(target.get(AXIS_POSITION));
        error = actuator.is(WRAPS).select(error.wrappedAngle(), error);
        target.set(MOTOR_SPEED, actuator.get(GAIN).times(error).min(speed).max(speed.negate()));
        target.set(MOTOR_LIMIT, actuator.get(STRENGTH));
      }
    }
  }

  /** Returns an actuator's activation plus its offset, clamped between a minimum and 1. */
  private static Num offsetActivation(TableOperand actuator, double minimum) {
    var level = actuator.get(ACTIVATION_LEVEL);
    var offset = actuator.get(OFFSET);
    return offset.equalTo(0).select(level, level.plus(offset).clamp(minimum, 1));
  }

  /**
   * Traces the formula that adds an axis's work. It also clears the axis's direct effort, which
   * torque actuators add to in each step.
   */
  private static void addAxisWork(FormulaTrace trace) {
    var axis = trace.next();
    var previous = trace.next();
    var shared = trace.next();
    var travel = previous.get(PREVIOUS).plus(axis.get(AXIS_SPEED)).over(2).times(shared.get(STEP));
    shared.add(WORK, axis.get(MOTOR_EFFORT).abs().plus(axis.get(EFFORT).abs()).times(travel.abs()));
    previous.set(PREVIOUS, axis.get(AXIS_SPEED));
    axis.set(EFFORT, Num.ZERO);
  }

  private static void addMuscleWork(FormulaTrace trace, boolean soft) {
    var muscle = trace.next();
    var previous = trace.next();
    var shared = trace.next();
    var stepWork =
        muscle.get(TENSION).times(muscle.get(LENGTH).minus(previous.get(PREVIOUS))).abs();
    shared.add(WORK, stepWork);
    previous.set(PREVIOUS, muscle.get(LENGTH));
    if (soft) {
      shared.add(SOFT_MUSCLE_CORRECTION, muscle.get(SUPPLIED).minus(stepWork));
    }
  }
}
