package org.tagmata.physics.ode4j.internal.dynamics;

import java.util.Arrays;
import java.util.List;
import org.ode4j.ode.DWorld;
import org.tagmata.core.body.Axis;
import org.tagmata.core.body.GrownJoint;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.JointStops;
import org.tagmata.physics.NewmarkSpring;

/**
 * One joint of a creature in the ode4j engine. It turns the springs, motors, direct efforts and
 * limits of the joint's axes into forces and constraint rows.
 */
public final class OdeJoint {
  /**
   * The compliance of motors and limits, in 1/s, as a multiple of the creature's inverse mass. It
   * divides the load between a motor and a limit.
   */
  private static final double SOFTNESS = 1e-6;

  /**
   * The distance to a limit, in radians or metres, within which the limit always has a constraint
   * row.
   */
  private static final double LIMIT_MARGIN = 0.02;

  /** The time in which an axis returns from beyond a limit, in seconds. */
  private static final double RECOVERY_TIME = 0.05;

  /**
   * The greatest speed at which an axis returns from beyond a limit, in rad/s or m/s. It is too
   * slow to throw a limb.
   */
  private static final double RECOVERY_SPEED = 0.2;

  final OdeJointKinematics kinematics;
  private final OdeCreature creature;
  private final int firstAxis;
  private final List<Axis> axes;
  private final Interval[] limits;
  private final OdeConstraintRows motorConstraints;
  private final OdeConstraintRows limitRows;
  private final NewmarkSpring spring;
  private final int[] motorRows;
  private double muscleTension;
  private double turningStiffnessSum;
  private double slidingStiffnessSum;

  OdeJoint(DWorld world, OdeCreature creature, GrownJoint joint) {
    this.creature = creature;
    kinematics = new OdeJointKinematics(world, creature, joint);
    firstAxis = joint.firstAxis();
    axes = creature.anatomy.axes().subList(firstAxis, firstAxis + joint.axes());
    limits = new Interval[joint.axes()];
    Arrays.setAll(limits, i -> JointStops.of(creature.anatomy, firstAxis + i));
    motorConstraints = new OdeConstraintRows(world, kinematics.child, kinematics.parent);
    limitRows = new OdeConstraintRows(world, kinematics.child, kinematics.parent);
    spring = new NewmarkSpring(creature.step);
    motorRows = new int[joint.axes()];
    Arrays.fill(motorRows, -1);
  }

  /** Returns the product of the distances from the joint's anchor to the two ends of a muscle. */
  public double leverProduct(Vec3 start, Vec3 end) {
    var anchor = kinematics.anchor();
    return start.minus(anchor).length() * end.minus(anchor).length();
  }

  /**
   * Records a muscle's tension across this joint for the coming step. The muscle's line turns as
   * the joint moves, which gives a geometric stiffness. The solver must account for that, or a
   * light limb would flutter.
   */
  public void addMuscleStiffness(double tension, double turningStiffness, double slidingStiffness) {
    muscleTension += tension;
    turningStiffnessSum += turningStiffness;
    slidingStiffnessSum += slidingStiffness;
  }

  void prepare() {
    motorConstraints.clear();
    limitRows.clear();
    for (int i = 0; i < limits.length; i++) {
      prepare(i);
    }
    muscleTension = 0;
    turningStiffnessSum = 0;
    slidingStiffnessSum = 0;
  }

  private void prepare(int i) {
    var state = creature.state;
    var axis = axes.get(i);
    var row = kinematics.axisRows[i];
    double position = kinematics.positions[i];
    double speed = row.speed(kinematics.child, kinematics.parent);
    double softness = SOFTNESS * (axis.sliding() ? creature.inverseMass : creature.inverseInertia);
    double effort = state.effort[firstAxis + i];
    double geometricStiffness = axis.sliding() ? slidingStiffnessSum : turningStiffnessSum;
    if (effort != 0) {
      row.applyEffort(kinematics.child, kinematics.parent, effort);
    }
    if (axis.spring() + axis.damping() + axis.armature() + geometricStiffness > 0) {
      spring.setFromAxis(
          axis,
          position,
          speed,
          row.inverseMass(kinematics.child, kinematics.parent),
          geometricStiffness);
      double compliance = 1 / spring.resistance();
      if (Double.isFinite(compliance)) {
        kinematics.rows.addEquality(row, spring.force() * compliance, compliance);
      }
    }
    double maxEffort = state.motorLimit[firstAxis + i];
    double motorSpeed = maxEffort > 0 ? state.motorSpeed[firstAxis + i] : 0;
    motorRows[i] =
        maxEffort > 0 ? motorConstraints.add(row, motorSpeed, softness, -maxEffort, maxEffort) : -1;

    // A limit's row costs time, so it is left out while the axis cannot reach the limit within the
    // step.
    boolean forced = effort != 0 || muscleTension > 0 || axis.spring() > 0;
    double reach =
        forced
            ? Math.PI
            : LIMIT_MARGIN + 2 * creature.step * (Math.abs(speed) + Math.abs(motorSpeed));
    double aboveLow = position - limits[i].low();
    double belowHigh = limits[i].high() - position;
    if (aboveLow < reach) {
      limitRows.add(row, -maxApproachSpeed(aboveLow), softness, 0, Double.POSITIVE_INFINITY);
    }
    if (belowHigh < reach) {
      limitRows.add(row, maxApproachSpeed(belowHigh), softness, Double.NEGATIVE_INFINITY, 0);
    }
  }

  void writeState() {
    kinematics.update();
    var state = creature.state;
    for (int i = 0; i < limits.length; i++) {
      state.position[firstAxis + i] = kinematics.positions[i];
      state.speed[firstAxis + i] =
          kinematics.axisRows[i].speed(kinematics.child, kinematics.parent);
      state.motorEffort[firstAxis + i] =
          motorRows[i] < 0 ? 0 : motorConstraints.effort(motorRows[i]);
    }
  }

  /**
   * Returns the greatest speed allowed towards a limit at a given distance, which is negative
   * beyond the limit.
   */
  private double maxApproachSpeed(double distance) {
    return distance >= 0
        ? distance / creature.step
        : Math.max(distance / (creature.step + RECOVERY_TIME), -RECOVERY_SPEED);
  }
}
