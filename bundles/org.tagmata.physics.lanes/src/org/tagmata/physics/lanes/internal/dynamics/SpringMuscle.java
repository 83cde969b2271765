package org.tagmata.physics.lanes.internal.dynamics;

import static org.tagmata.core.internal.physics.StateFields.ACTIVATION;
import static org.tagmata.core.internal.physics.StateFields.AXIS_SPEED;
import static org.tagmata.core.internal.physics.StateFields.LENGTH;
import static org.tagmata.core.internal.physics.StateFields.TENSION;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.tagmata.core.body.GrownMuscle;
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
 * A muscle that is a spring, which only pulls. It spans one joint, so it acts as an effort on each
 * of that joint's axes, by its moment arm.
 */
final class SpringMuscle {
  private static final Layout LAYOUT = new Layout(StateFields.MUSCLE);

  // Its two ends at rest, from the origins of the parent and the child.
  private static final VectorField ON_PARENT = LAYOUT.vector();
  private static final VectorField ON_CHILD = LAYOUT.vector();
  private static final Field SLACK = LAYOUT.number();
  private static final Field STIFFNESS = LAYOUT.number();
  private static final Field DAMPING = LAYOUT.number();

  /** The wrench at the child's origin of a unit force that lengthens it. */
  private static final SpatialField LINE = LAYOUT.spatial();

  /** The product of its ends' distances from the joint. */
  private static final Field LEVERS = LAYOUT.number();

  // Its tension in this step is BASE_TENSION + RESISTANCE * its speed of lengthening.
  private static final Field BASE_TENSION = LAYOUT.number();
  private static final Field RESISTANCE = LAYOUT.number();

  // By the number of the joint's axes.
  private static final List<Formula> PULL = byAxes("PullMuscle", SpringMuscle::pull);
  private static final List<Formula> REPORT = byAxes("ReportMuscle", SpringMuscle::report);
  private static final Formula MEASURE = new Formula("MeasureMuscle", SpringMuscle::measure);

  final Table table;

  /** Adds the muscle's pull to its axes, before they are prepared. */
  final Call pull;

  /** Writes the tension of the step just solved, before the bodies move. */
  final Call report;

  /** Writes the length, after the bodies have moved. */
  final Call measure;

  /**
   * Sets a muscle up.
   *
   * @param joint the links of the joint that it spans; none if both its ends are on the parent
   */
  SpringMuscle(WorldLanes world, Link parent, List<Link> joint) {
    table = world.lanes().table(LAYOUT);
    var operands = new ArrayList<>(List.of(table));
    joint.forEach(link -> operands.addAll(List.of(link.table, link.axis)));
    pull = world.call(PULL.get(joint.size()), operands.toArray(Table[]::new));
    report = world.lanes().call(REPORT.get(joint.size()), operands.toArray(Table[]::new));
    var child = joint.isEmpty() ? parent : joint.get(joint.size() - 1);
    measure = world.lanes().call(MEASURE, table, parent.table, child.table);
  }

  /** Fills in one lane, with the ends as they lie at rest from the origins of their links. */
  void describe(int lane, GrownMuscle muscle, Vec3 onParent, Vec3 onChild) {
    table.set(ON_PARENT, lane, onParent);
    table.set(ON_CHILD, lane, onChild);
    table.set(SLACK, lane, muscle.slack());
    table.set(STIFFNESS, lane, muscle.stiffness());
    table.set(DAMPING, lane, muscle.damping());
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

  private static void pull(Trace trace, int axes) {
    var muscle = trace.next();
    var levers = levers(trace, muscle, axes);
    var step = trace.next().get(WorldLanes.STEP);
    var stretch = muscle.get(LENGTH).minus(muscle.get(SLACK));
    var share = stretch.above(0).keep(muscle.get(ACTIVATION).max(0));
    var stiffness = share.times(muscle.get(STIFFNESS));
    var mobility =
        sum(levers, lever -> lever.arm.square().times(lever.axis.get(JointAxis.MOBILITY)));
    var spring =
        ImplicitSpring.of(stiffness, share.times(muscle.get(DAMPING)), Num.ZERO, mobility, step);

    var speed = lengthening(levers);
    var still = stiffness.times(stretch);
    var base = still.minus(spring.inertia().times(speed));
    var tension = base.plus(spring.resistance().times(speed));
    // One that shortens too fast to pull can still stop itself from being stretched again.
    var resistance = tension.above(0).keep(spring.resistance());
    muscle.set(BASE_TENSION, tension.above(0).keep(base));
    muscle.set(RESISTANCE, resistance);

    // The axes are solved one by one, so each takes a diagonal bound on the resistance of all.
    var reach = resistance.times(sum(levers, lever -> lever.arm.abs()));
    var turning = still.over(muscle.get(LENGTH).max(1e-6));
    for (var lever : levers) {
      var own = reach.times(lever.arm.abs());
      var effort = own.times(lever.axis.get(AXIS_SPEED)).minus(tension.max(0).times(lever.arm));
      var motion = lever.link.get(Link.MOTION);
      var bend = motion.linear().square().plus(motion.angular().square().times(muscle.get(LEVERS)));
      lever.axis.add(JointAxis.MUSCLE_EFFORT, effort);
      lever.axis.add(JointAxis.MUSCLE_RESISTANCE, own);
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
