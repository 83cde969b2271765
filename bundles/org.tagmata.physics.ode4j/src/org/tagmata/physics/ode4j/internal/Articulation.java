package org.tagmata.physics.ode4j.internal;

import java.util.Arrays;
import java.util.List;
import org.ode4j.ode.DWorld;
import org.tagmata.core.body.Axis;
import org.tagmata.core.body.GrownJoint;
import org.tagmata.core.internal.physics.Compliance;
import org.tagmata.core.internal.physics.Stops;
import org.tagmata.core.math.Interval;

/**
 * One joint of a creature in the ode4j engine. It turns the springs, motors, direct efforts and limits of the joint's axes into forces and constraint rows.
 */
final class Articulation {
  /**
   * The compliance of motors and limits, in 1/s, as a multiple of the creature's inverse mass. It divides the load between a motor and a limit.
   */
  private static final double SOFTNESS = 1e-6;

  /**
   * The distance to a limit, in radians or metres, within which the limit always has a constraint row.
   */
  private static final double NEAR = 0.02;

  /**
   * The time in which an axis returns from beyond a limit, in seconds.
   */
  private static final double RECOVERY_TIME = 0.05;

  /**
   * The greatest speed at which an axis returns from beyond a limit, in rad/s or m/s. It is too slow to throw a limb.
   */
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
   * Records a muscle's tension across this joint for the coming step. The muscle's line turns as the joint moves, which gives a geometric stiffness. The solver must account for that, or a light limb would flutter.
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

    // A limit's row costs time, so it is left out while the axis cannot reach the limit within the
    // step.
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

  /**
   * Returns the greatest speed allowed towards a limit at a given distance, which is negative beyond the limit.
   */
  private double approach(double room) {
    return room >= 0
        ? room / figure.step
        : Math.max(room / (figure.step + RECOVERY_TIME), -RECOVERY_SPEED);
  }
}
