package org.tagmata.physics.ode4j.internal;

import java.util.Arrays;
import java.util.List;
import org.ode4j.ode.DWorld;
import org.tagmata.core.body.Axis;
import org.tagmata.core.body.GrownJoint;
import org.tagmata.core.internal.physics.Compliance;
import org.tagmata.core.internal.physics.Stops;
import org.tagmata.core.math.Interval;

/** What acts along the axes of a joint: springs, motors, direct efforts and stops. */
final class Articulation {
  /** In 1/s, over the creature's mobility. It shares the load between a motor and a stop. */
  private static final double SOFTNESS = 1e-6;

  /** In rad or m: a stop this near is always watched. */
  private static final double NEAR = 0.02;

  /** In seconds: how soon an axis returns from beyond a stop. */
  private static final double RECOVERY_TIME = 0.05;

  /** In rad/s or m/s: too slow to throw a limb. */
  private static final double RECOVERY_SPEED = 0.2;

  final Linkage linkage;
  private final Figure figure;
  private final int firstAxis;
  private final List<Axis> axes;
  private final Interval[] limits;
  private final Rows motors;
  private final Rows stops;
  private final Compliance compliance;
  private final int[] motorRows;
  private double pull;
  private double turningBrace;
  private double slidingBrace;

  Articulation(DWorld world, Figure figure, GrownJoint joint) {
    this.figure = figure;
    linkage = new Linkage(world, figure, joint);
    firstAxis = joint.firstAxis();
    axes = figure.anatomy.axes().subList(firstAxis, firstAxis + joint.axes());
    limits = new Interval[joint.axes()];
    Arrays.setAll(limits, i -> Stops.of(figure.anatomy, firstAxis + i));
    motors = new Rows(world, linkage.child, linkage.parent);
    stops = new Rows(world, linkage.child, linkage.parent);
    compliance = new Compliance(figure.step);
    motorRows = new int[joint.axes()];
    Arrays.fill(motorRows, -1);
  }

  /**
   * Notes a muscle's pull across this joint for the coming step. Its line turns as the joint moves,
   * which acts as a spring that the solver must know of, or a light limb would flutter.
   */
  void brace(double tension, double turningStiffness, double slidingStiffness) {
    pull += tension;
    turningBrace += turningStiffness;
    slidingBrace += slidingStiffness;
  }

  void prepare() {
    motors.clear();
    stops.clear();
    for (int i = 0; i < limits.length; i++) {
      prepare(i);
    }
    pull = 0;
    turningBrace = 0;
    slidingBrace = 0;
  }

  private void prepare(int i) {
    var state = figure.state;
    var axis = axes.get(i);
    var motion = linkage.motions[i];
    double position = linkage.positions[i];
    double speed = motion.speed(linkage.child, linkage.parent);
    double softness = SOFTNESS * (axis.sliding() ? figure.mobility : figure.turningMobility);
    double effort = state.effort[firstAxis + i];
    double brace = axis.sliding() ? slidingBrace : turningBrace;
    if (effort != 0) {
      motion.push(linkage.child, linkage.parent, effort);
    }
    if (axis.spring() + axis.damping() + axis.armature() + brace > 0) {
      compliance.ofAxis(
          axis, position, speed, motion.mobility(linkage.child, linkage.parent), brace);
      double give = 1 / compliance.resistance();
      if (Double.isFinite(give)) {
        linkage.rows.hold(motion, compliance.force() * give, give);
      }
    }
    double strength = state.motorLimit[firstAxis + i];
    double aim = strength > 0 ? state.motorSpeed[firstAxis + i] : 0;
    motorRows[i] = strength > 0 ? motors.add(motion, aim, softness, -strength, strength) : -1;

    // A stop costs time, so it is left out while the axis cannot reach it within the step.
    boolean forced = effort != 0 || pull > 0 || axis.spring() > 0;
    double reach = forced ? Math.PI : NEAR + 2 * figure.step * (Math.abs(speed) + Math.abs(aim));
    double below = position - limits[i].low();
    double above = limits[i].high() - position;
    if (below < reach) {
      stops.add(motion, -approach(below), softness, 0, Double.POSITIVE_INFINITY);
    }
    if (above < reach) {
      stops.add(motion, approach(above), softness, Double.NEGATIVE_INFINITY, 0);
    }
  }

  void report() {
    linkage.measure();
    var state = figure.state;
    for (int i = 0; i < limits.length; i++) {
      state.position[firstAxis + i] = linkage.positions[i];
      state.speed[firstAxis + i] = linkage.motions[i].speed(linkage.child, linkage.parent);
      state.motorEffort[firstAxis + i] = motorRows[i] < 0 ? 0 : motors.effort(motorRows[i]);
    }
  }

  /** The greatest speed towards a stop that is so far away. */
  private double approach(double room) {
    return room >= 0
        ? room / figure.step
        : Math.max(room / (figure.step + RECOVERY_TIME), -RECOVERY_SPEED);
  }
}
