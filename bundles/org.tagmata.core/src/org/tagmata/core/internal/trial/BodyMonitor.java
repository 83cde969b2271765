package org.tagmata.core.internal.trial;

import static org.tagmata.core.internal.physics.StateFields.AXIS_POSITION;
import static org.tagmata.core.internal.physics.StateFields.AXIS_SPEED;
import static org.tagmata.core.internal.physics.StateFields.POSITION;
import static org.tagmata.core.internal.physics.StateFields.ROTATION;
import static org.tagmata.core.internal.physics.StateFields.SPIN;
import static org.tagmata.core.internal.physics.StateFields.VELOCITY;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Lanes;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Layout.MatrixField;
import org.tagmata.core.internal.kernel.Layout.VectorField;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Rotation;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.core.internal.kernel.Vec;
import org.tagmata.core.internal.physics.CreatureTables;
import org.tagmata.core.math.Vec3;

/**
 * Computes totals over one creature's bodies and axes in every lane: its centre of mass, its energy, and whether it is suspect, which means that it may have blown up or be too fast.
 */
final class BodyMonitor {
  private static final Layout SUMS = new Layout();
  private static final Field TOTAL_MASS = SUMS.number();
  private static final Field TOP_SPEED_SQUARED = SUMS.number();
  private static final VectorField GRAVITY = SUMS.polar();
  private static final VectorField MOMENT = SUMS.vector();
  private static final Field SUSPECTS = SUMS.number();
  private static final VectorField CENTRE = SUMS.vector();
  private static final Field SUSPECT = SUMS.number();
  private static final Field TWICE_MOTION = SUMS.number();
  private static final Field TWICE_AXES = SUMS.number();
  private static final Field HEIGHT_ENERGY = SUMS.number();

  private static final Layout BODY = new Layout();
  private static final Field MASS = BODY.number();
  private static final MatrixField INERTIA = BODY.inertia();

  private static final Layout AXIS = new Layout();
  private static final Field SPRING = AXIS.number();
  private static final Field REST = AXIS.number();
  private static final Field ARMATURE = AXIS.number();

  private static final Formula WATCH = new Formula("WatchBody", BodyMonitor::watchBody);
  private static final Formula CONCLUDE = new Formula("ConcludeWatch", BodyMonitor::conclude);
  private static final Formula BODY_ENERGY = new Formula("BodyEnergy", BodyMonitor::addBodyEnergy);
  private static final Formula AXIS_ENERGY = new Formula("AxisEnergy", BodyMonitor::addAxisEnergy);

  private final Table sums;
  private final Call[] watching;
  private final Call[] weighing;

  /**
   * Sets up the totals.
   * @param anatomies the anatomy in each lane that is in use
   * @param gravities the gravity in each lane that is in use
   * @param topSpeed the speed of a body, in m/s, above which its lane is suspect
   */
  BodyMonitor(
      Lanes lanes,
      CreatureTables state,
      List<Anatomy> anatomies,
      List<Vec3> gravities,
      double topSpeed) {
    sums = lanes.table(SUMS);
    sums.fill(TOP_SPEED_SQUARED, topSpeed * topSpeed);
    for (int lane = 0; lane < anatomies.size(); lane++) {
      sums.set(TOTAL_MASS, lane, anatomies.get(lane).mass());
      sums.set(GRAVITY, lane, gravities.get(lane));
    }
    var watches = new ArrayList<Call>();
    var energies = new ArrayList<Call>();
    for (int i = 0; i < state.bodies().size(); i++) {
      var constants = lanes.table(BODY);
      for (int lane = 0; lane < anatomies.size(); lane++) {
        constants.set(MASS, lane, anatomies.get(lane).bodies().get(i).mass());
        constants.set(INERTIA, lane, anatomies.get(lane).bodies().get(i).inertia());
      }
      watches.add(lanes.call(WATCH, sums, state.bodies().get(i), constants));
      energies.add(lanes.call(BODY_ENERGY, sums, state.bodies().get(i), constants));
    }
    for (int i = 0; i < state.axes().size(); i++) {
      var constants = lanes.table(AXIS);
      boolean stores = false;
      for (int lane = 0; lane < anatomies.size(); lane++) {
        var axis = anatomies.get(lane).axes().get(i);
        constants.set(SPRING, lane, axis.spring());
        constants.set(REST, lane, axis.rest());
        constants.set(ARMATURE, lane, axis.armature());
        stores |= axis.spring() + axis.armature() > 0;
      }
      if (stores) {
        energies.add(lanes.call(AXIS_ENERGY, sums, state.axes().get(i), constants));
      }
    }
    watches.add(lanes.call(CONCLUDE, sums));
    watching = watches.toArray(Call[]::new);
    weighing = energies.toArray(Call[]::new);
    watch();
  }

  /**
   * Updates the centre of mass, and which lanes are suspect.
   */
  void watch() {
    Call.run(watching);
  }

  /**
   * Updates the energies.
   */
  void weigh() {
    sums.fill(TWICE_MOTION, 0);
    sums.fill(TWICE_AXES, 0);
    sums.fill(HEIGHT_ENERGY, 0);
    Call.run(weighing);
  }

  /**
   * Returns whether a lane's creature may have blown up or be too fast, so that {@link BlowUpGuard} should examine it.
   */
  boolean isSuspect(int lane) {
    return sums.get(SUSPECT, lane) > 0;
  }

  double centre(int component, int lane) {
    return sums.get(CENTRE.get(component), lane);
  }

  /**
   * Returns the kinetic energy of the bodies and armatures plus the energy in the joints' springs, in J.
   */
  double livelyEnergy(int lane) {
    return sums.get(TWICE_MOTION, lane) / 2 + sums.get(TWICE_AXES, lane) / 2;
  }

  /** Returns the potential energy of gravity, in J. */
  double heightEnergy(int lane) {
    return sums.get(HEIGHT_ENERGY, lane);
  }

  private static void watchBody(Trace trace) {
    var sums = trace.next();
    var body = trace.next();
    var position = body.get(POSITION);
    var rotation = body.get(ROTATION);
    sums.add(MOMENT, position.times(trace.next().get(MASS)));
    // Each comparison is false for NaN, which therefore makes the lane suspect.
    var calm =
        position
            .square()
            .plus(rotation.w().square().plus(rotation.v().square()))
            .below(Guard.FARTHEST * Guard.FARTHEST)
            .and(body.get(VELOCITY).square().below(sums.get(TOP_SPEED_SQUARED)))
            .and(body.get(SPIN).square().below(Guard.TOP_SPIN * Guard.TOP_SPIN));
    sums.set(SUSPECTS, calm.select(sums.get(SUSPECTS), Num.ONE));
  }

  private static void conclude(Trace trace) {
    var sums = trace.next();
    sums.set(CENTRE, Vec.of(i -> sums.get(MOMENT.get(i)).over(sums.get(TOTAL_MASS))));
    sums.set(SUSPECT, sums.get(SUSPECTS));
    sums.set(MOMENT, Vec.ZERO);
    sums.set(SUSPECTS, Num.ZERO);
  }

  private static void addBodyEnergy(Trace trace) {
    var sums = trace.next();
    var body = trace.next();
    var constants = trace.next();
    var mass = constants.get(MASS);
    var inertia = constants.get(INERTIA);
    var rotation = body.get(ROTATION);
    var spin = new Rotation(rotation.w().negate(), rotation.v()).rotate(body.get(SPIN));
    BiFunction<Integer, Integer, Num> term =
        (i, k) -> inertia.get(i, k).times(spin.get(i)).times(spin.get(k));
    var mixed = term.apply(0, 1).plus(term.apply(0, 2)).plus(term.apply(1, 2));
    var ofSpin =
        term.apply(0, 0).plus(term.apply(1, 1)).plus(term.apply(2, 2)).plus(mixed.times(2));
    sums.add(TWICE_MOTION, mass.times(body.get(VELOCITY).square()).plus(ofSpin));
    sums.set(
        HEIGHT_ENERGY,
        sums.get(HEIGHT_ENERGY).minus(mass.times(sums.get(GRAVITY).dot(body.get(POSITION)))));
  }

  private static void addAxisEnergy(Trace trace) {
    var sums = trace.next();
    var axis = trace.next();
    var constants = trace.next();
    var stretch = axis.get(AXIS_POSITION).minus(constants.get(REST));
    var speed = axis.get(AXIS_SPEED);
    var ofSpring = constants.get(SPRING).times(stretch).times(stretch);
    sums.add(TWICE_AXES, ofSpring.plus(constants.get(ARMATURE).times(speed).times(speed)));
  }
}
