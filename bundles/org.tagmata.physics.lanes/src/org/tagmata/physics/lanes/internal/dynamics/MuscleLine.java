package org.tagmata.physics.lanes.internal.dynamics;

import static org.tagmata.physics.vector.StateFields.AXIS_SPEED;
import static org.tagmata.physics.vector.StateFields.LENGTH;
import static org.tagmata.physics.vector.StateFields.TENSION;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tagmata.core.math.Vec3;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.LaneLayout.SpatialField;
import org.tagmata.kernel.LaneLayout.VectorField;
import org.tagmata.kernel.LaneTable;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.SpatialVec;
import org.tagmata.kernel.TableOperand;
import org.tagmata.physics.vector.StateFields;

/**
 * The straight line between the ends of a muscle. It spans one joint, so a tension along it acts as
 * an effort on each of that joint's axes, by its moment arm.
 */
public final class MuscleLine {
  private static final LaneLayout LAYOUT = new LaneLayout(StateFields.MUSCLE);

  // The muscle's two ends at rest, relative to the origins of the parent and the child.
  private static final VectorField ON_PARENT = LAYOUT.vector();
  private static final VectorField ON_CHILD = LAYOUT.vector();

  /** The wrench at the child's origin of a unit force that lengthens the muscle. */
  private static final SpatialField LINE = LAYOUT.spatial();

  /** The product of the two ends' distances from the joint. */
  private static final ScalarField END_DISTANCE_PRODUCT = LAYOUT.number();

  // The tension in this step is BASE_TENSION + RESISTANCE * the speed of lengthening.
  private static final ScalarField BASE_TENSION = LAYOUT.number();
  private static final ScalarField RESISTANCE = LAYOUT.number();

  private static final List<Formula> REPORT = byAxes("ReportMuscle", MuscleLine::report);
  private static final Formula MEASURE = new Formula("MeasureMuscle", MuscleLine::measure);

  final LaneTable table;

  /** Writes the tension of the step just solved, before the bodies move. */
  final KernelCall report;

  /** Writes the length, after the bodies have moved. */
  final KernelCall measure;

  private final WorldLanes world;
  private final List<LaneTable> operands = new ArrayList<>();
  private final int axes;

  /**
   * What a muscle does in one step. All forces are in newtons.
   *
   * @param base the tension if the muscle ends the step at a constant length
   * @param resistance by how much the tension grows with each m/s of lengthening
   * @param applied the tension that the axes take if the muscle keeps its present speed
   * @param steady the tension that acts as a spring on the joint, because the line turns with it
   */
  public record MusclePull(Num base, Num resistance, Num applied, Num steady) {}

  /** The force law of one kind of muscle. */
  @FunctionalInterface
  public interface MuscleLaw {
    /**
     * Returns the pull of the coming step.
     *
     * @param state the table with the fields of {@link StateFields#MUSCLE}
     * @param constants the table that the law was bound to
     * @param speed the speed of lengthening, in m/s
     * @param mobility an estimate of the acceleration of the muscle's ends for each newton
     */
    MusclePull of(TableOperand state, TableOperand constants, Num speed, Num mobility, Num step);
  }

  /**
   * Creates the line of a muscle.
   *
   * @param joint the links of the joint that it spans; none if both its ends are on the parent
   */
  MuscleLine(WorldLanes world, Link parent, List<Link> joint) {
    this.world = world;
    axes = joint.size();
    table = world.lanes().table(LAYOUT);
    operands.add(table);
    joint.forEach(link -> operands.addAll(List.of(link.table, link.axis)));
    report = world.lanes().call(REPORT.get(axes), operands.toArray(LaneTable[]::new));
    var child = joint.isEmpty() ? parent : joint.get(axes - 1);
    measure = world.lanes().call(MEASURE, table, parent.table, child.table);
  }

  /** Returns the formulas of a law, one for each number of axes that a joint can have. */
  public static List<Formula> formulas(String name, MuscleLaw law) {
    return byAxes(name, (trace, axes) -> pull(trace, axes, law));
  }

  /** Returns the call that adds a law's pull to the axes. It must run before they are prepared. */
  public KernelCall bind(List<Formula> law, LaneTable constants) {
    var all = Stream.concat(operands.stream(), Stream.of(constants));
    return world.call(law.get(axes), all.toArray(LaneTable[]::new));
  }

  /** Fills in one lane, with the ends as they lie at rest from the origins of their links. */
  void setEnds(int lane, Vec3 onParent, Vec3 onChild) {
    table.set(ON_PARENT, lane, onParent);
    table.set(ON_CHILD, lane, onChild);
  }

  private static List<Formula> byAxes(String name, ObjIntConsumer<FormulaTrace> body) {
    return IntStream.rangeClosed(0, 3)
        .mapToObj(axes -> new Formula(name, trace -> body.accept(trace, axes)))
        .toList();
  }

  /** One axis of the joint, and how fast a unit of its speed lengthens the muscle. */
  private record MomentArm(TableOperand link, TableOperand axis, Num arm) {}

  private static List<MomentArm> momentArms(FormulaTrace trace, TableOperand muscle, int axes) {
    var momentArms = new ArrayList<MomentArm>();
    for (int i = 0; i < axes; i++) {
      var link = trace.next();
      momentArms.add(
          new MomentArm(link, trace.next(), muscle.get(LINE).dot(link.get(Link.MOTION))));
    }
    return momentArms;
  }

  private static Num sum(List<MomentArm> momentArms, Function<MomentArm, Num> term) {
    return momentArms.stream().map(term).reduce(Num.ZERO, Num::plus);
  }

  private static Num lengthening(List<MomentArm> momentArms) {
    return sum(momentArms, momentArm -> momentArm.arm.times(momentArm.axis.get(AXIS_SPEED)));
  }

  private static void pull(FormulaTrace trace, int axes, MuscleLaw law) {
    var muscle = trace.next();
    var momentArms = momentArms(trace, muscle, axes);
    var constants = trace.next();
    var step = trace.next().get(WorldLanes.STEP);
    var mobility =
        sum(
            momentArms,
            momentArm -> momentArm.arm.square().times(momentArm.axis.get(JointAxis.MOBILITY)));
    var pull = law.of(muscle, constants, lengthening(momentArms), mobility, step);
    muscle.set(BASE_TENSION, pull.base);
    muscle.set(RESISTANCE, pull.resistance);

    // Each axis takes only its own part of the resistance implicitly. That is stable as long as it
    // is at least half of what all axes together could meet.
    var implicit = pull.resistance.times(Math.max(1, axes / 2.0));
    var turning = pull.steady.over(muscle.get(LENGTH).max(1e-6));
    for (var momentArm : momentArms) {
      var bound = implicit.times(momentArm.arm.square());
      var effort =
          bound.times(momentArm.axis.get(AXIS_SPEED)).minus(pull.applied.times(momentArm.arm));
      var motion = momentArm.link.get(Link.MOTION);
      var bend =
          motion
              .linear()
              .square()
              .plus(motion.angular().square().times(muscle.get(END_DISTANCE_PRODUCT)));
      momentArm.axis.add(JointAxis.MUSCLE_EFFORT, effort);
      momentArm.axis.add(JointAxis.MUSCLE_RESISTANCE, bound);
      momentArm.axis.add(JointAxis.MUSCLE_STIFFNESS, turning.times(bend));
    }
  }

  private static void report(FormulaTrace trace, int axes) {
    var muscle = trace.next();
    var speed = lengthening(momentArms(trace, muscle, axes));
    muscle.set(TENSION, muscle.get(BASE_TENSION).plus(muscle.get(RESISTANCE).times(speed)).max(0));
  }

  private static void measure(FormulaTrace trace) {
    var muscle = trace.next();
    var parent = trace.next();
    var child = trace.next();
    var joint = child.get(Link.ORIGIN).minus(parent.get(Link.ORIGIN));
    var start = parent.get(Link.FRAME).times(muscle.get(ON_PARENT)).minus(joint);
    var end = child.get(Link.FRAME).times(muscle.get(ON_CHILD));
    var span = end.minus(start);
    muscle.set(LENGTH, span.length());
    muscle.set(LINE, SpatialVec.force(span.normalised(), end));
    muscle.set(END_DISTANCE_PRODUCT, start.square().times(end.square()).sqrt());
  }
}
