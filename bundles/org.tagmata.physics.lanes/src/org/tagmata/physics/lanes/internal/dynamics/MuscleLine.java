package org.tagmata.physics.lanes.internal.dynamics;

import static org.tagmata.core.internal.physics.StateFields.AXIS_SPEED;
import static org.tagmata.core.internal.physics.StateFields.LENGTH;
import static org.tagmata.core.internal.physics.StateFields.TENSION;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Layout.SpatialField;
import org.tagmata.core.internal.kernel.Layout.VectorField;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Operand;
import org.tagmata.core.internal.kernel.Spatial;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.core.internal.physics.StateFields;
import org.tagmata.core.math.Vec3;

/**
 * The straight line between the ends of a muscle. It spans one joint, so a tension along it acts as
 * an effort on each of that joint's axes, by its moment arm.
 */
public final class MuscleLine {
  private static final Layout LAYOUT = new Layout(StateFields.MUSCLE);

  // The muscle's two ends at rest, relative to the origins of the parent and the child.
  private static final VectorField ON_PARENT = LAYOUT.vector();
  private static final VectorField ON_CHILD = LAYOUT.vector();

  /**
   * The wrench at the child's origin of a unit force that lengthens the muscle.
   */
  private static final SpatialField LINE = LAYOUT.spatial();

  /**
   * The product of the two ends' distances from the joint.
   */
  private static final Field LEVERS = LAYOUT.number();

  // The tension in this step is BASE_TENSION + RESISTANCE * the speed of lengthening.
  private static final Field BASE_TENSION = LAYOUT.number();
  private static final Field RESISTANCE = LAYOUT.number();

  private static final List<Formula> REPORT = byAxes("ReportMuscle", MuscleLine::report);
  private static final Formula MEASURE = new Formula("MeasureMuscle", MuscleLine::measure);

  final Table table;

  /** Writes the tension of the step just solved, before the bodies move. */
  final Call report;

  /** Writes the length, after the bodies have moved. */
  final Call measure;

  private final WorldLanes world;
  private final List<Table> operands = new ArrayList<>();
  private final int axes;

  /**
   * What a muscle does in one step. All forces are in newtons.
   *
   * @param base the tension if the muscle ends the step at a constant length
   * @param resistance by how much the tension grows with each m/s of lengthening
   * @param applied the tension that the axes take if the muscle keeps its present speed
   * @param steady the tension that acts as a spring on the joint, because the line turns with it
   */
  public record Pull(Num base, Num resistance, Num applied, Num steady) {}

  /**
   * The force law of one kind of muscle.
   */
  @FunctionalInterface
  public interface Law {
    /**
     * Returns the pull of the coming step.
     * @param state the table with the fields of {@link StateFields#MUSCLE}
     * @param constants the table that the law was bound to
     * @param speed the speed of lengthening, in m/s
     * @param mobility an estimate of the acceleration of the muscle's ends for each newton
     */
    Pull of(Operand state, Operand own, Num speed, Num mobility, Num step);
  }

  /**
   * Creates the line of a muscle.
   * @param joint the links of the joint that it spans; none if both its ends are on the parent
   */
  MuscleLine(WorldLanes world, Link parent, List<Link> joint) {
    this.world = world;
    axes = joint.size();
    table = world.lanes().table(LAYOUT);
    operands.add(table);
    joint.forEach(link -> operands.addAll(List.of(link.table, link.axis)));
    report = world.lanes().call(REPORT.get(axes), operands.toArray(Table[]::new));
    var child = joint.isEmpty() ? parent : joint.get(axes - 1);
    measure = world.lanes().call(MEASURE, table, parent.table, child.table);
  }

  /** Returns the formulas of a law, one for each number of axes that a joint can have. */
  public static List<Formula> formulas(String name, Law law) {
    return byAxes(name, (trace, axes) -> pull(trace, axes, law));
  }

  /** Returns the call that adds a law's pull to the axes. It must run before they are prepared. */
  public Call bind(List<Formula> law, Table own) {
    var all = Stream.concat(operands.stream(), Stream.of(own));
    return world.call(law.get(axes), all.toArray(Table[]::new));
  }

  /** Fills in one lane, with the ends as they lie at rest from the origins of their links. */
  void describe(int lane, Vec3 onParent, Vec3 onChild) {
    table.set(ON_PARENT, lane, onParent);
    table.set(ON_CHILD, lane, onChild);
  }

  private static List<Formula> byAxes(String name, ObjIntConsumer<Trace> body) {
    return IntStream.rangeClosed(0, 3)
        .mapToObj(axes -> new Formula(name, trace -> body.accept(trace, axes)))
        .toList();
  }

  /** One axis of the joint, and how fast a unit of its speed lengthens the muscle. */
  private record Lever(Operand link, Operand axis, Num arm) {}

  private static List<Lever> levers(Trace trace, Operand muscle, int axes) {
    var levers = new ArrayList<Lever>();
    for (int i = 0; i < axes; i++) {
      var link = trace.next();
      levers.add(new Lever(link, trace.next(), muscle.get(LINE).dot(link.get(Link.MOTION))));
    }
    return levers;
  }

  private static Num sum(List<Lever> levers, Function<Lever, Num> term) {
    return levers.stream().map(term).reduce(Num.ZERO, Num::plus);
  }

  private static Num lengthening(List<Lever> levers) {
    return sum(levers, lever -> lever.arm.times(lever.axis.get(AXIS_SPEED)));
  }

  private static void pull(Trace trace, int axes, Law law) {
    var muscle = trace.next();
    var levers = levers(trace, muscle, axes);
    var own = trace.next();
    var step = trace.next().get(WorldLanes.STEP);
    var mobility =
        sum(levers, lever -> lever.arm.square().times(lever.axis.get(JointAxis.MOBILITY)));
    var pull = law.of(muscle, own, lengthening(levers), mobility, step);
    muscle.set(BASE_TENSION, pull.base);
    muscle.set(RESISTANCE, pull.resistance);

    // Each axis takes only its own part of the resistance implicitly. That is stable as long as it
    // is at least half of what all axes together could meet.
    var implicit = pull.resistance.times(Math.max(1, axes / 2.0));
    var turning = pull.steady.over(muscle.get(LENGTH).max(1e-6));
    for (var lever : levers) {
      var bound = implicit.times(lever.arm.square());
      var effort = bound.times(lever.axis.get(AXIS_SPEED)).minus(pull.applied.times(lever.arm));
      var motion = lever.link.get(Link.MOTION);
      var bend = motion.linear().square().plus(motion.angular().square().times(muscle.get(LEVERS)));
      lever.axis.add(JointAxis.MUSCLE_EFFORT, effort);
      lever.axis.add(JointAxis.MUSCLE_RESISTANCE, bound);
      lever.axis.add(JointAxis.MUSCLE_STIFFNESS, turning.times(bend));
    }
  }

  private static void report(Trace trace, int axes) {
    var muscle = trace.next();
    var speed = lengthening(levers(trace, muscle, axes));
    muscle.set(TENSION, muscle.get(BASE_TENSION).plus(muscle.get(RESISTANCE).times(speed)).max(0));
  }

  private static void measure(Trace trace) {
    var muscle = trace.next();
    var parent = trace.next();
    var child = trace.next();
    var joint = child.get(Link.ORIGIN).minus(parent.get(Link.ORIGIN));
    var start = parent.get(Link.FRAME).times(muscle.get(ON_PARENT)).minus(joint);
    var end = child.get(Link.FRAME).times(muscle.get(ON_CHILD));
    var span = end.minus(start);
    muscle.set(LENGTH, span.length());
    muscle.set(LINE, Spatial.force(span.normalised(), end));
    muscle.set(LEVERS, start.square().times(end.square()).sqrt());
  }
}
