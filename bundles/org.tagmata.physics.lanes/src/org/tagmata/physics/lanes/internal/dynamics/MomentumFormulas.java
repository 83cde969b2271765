package org.tagmata.physics.lanes.internal.dynamics;

import static org.tagmata.physics.vector.StateFields.EXTERNAL_WRENCH;
import static org.tagmata.physics.vector.StateFields.POSITION;
import static org.tagmata.physics.vector.StateFields.ROTATION;
import static org.tagmata.physics.vector.StateFields.SPIN;
import static org.tagmata.physics.vector.StateFields.VELOCITY;

import java.util.List;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.LaneLayout.VectorField;
import org.tagmata.kernel.Mat;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.SpatialVec;
import org.tagmata.kernel.Vec;

/**
 * The formulas that carry momentum from one step to the next.
 *
 * <p>Each body keeps its velocity while the joints move, and the solver then projects those
 * velocities onto the motions that the joints allow in their new pose. This needs no Coriolis
 * terms, conserves linear momentum, and cannot add energy. The creature's centre of mass moves in a
 * straight line over a step, and the angular momentum that the curved paths of its bodies lose is
 * given back. So no gait can push against the integrator.
 */
public final class MomentumFormulas {
  /** The layout of the table that each creature has. */
  static final LaneLayout LAYOUT = new LaneLayout();

  static final ScalarField TOTAL_MASS = LAYOUT.number();

  /** A bound, in kg m², on the sum of the bodies' own moments of inertia. */
  static final ScalarField OWN_INERTIA = LAYOUT.number();

  /** Whether contacts expect each body's {@link Link#DRIFT} of the last step to go on. */
  static final ScalarField EXPECTS_DRIFT = LAYOUT.number();

  /** The creature's centre of mass, and what rounding has dropped from it (Kahan's summation). */
  static final VectorField CENTRE = LAYOUT.polar();

  private static final VectorField CENTRE_REMAINDER = LAYOUT.polar();

  /** The position of the root's centre of mass in the world. */
  public static final VectorField ROOT = LAYOUT.polar();

  // How far the last step moved the centre of mass and the root.
  private static final VectorField CENTRE_MOVE = LAYOUT.polar();
  public static final VectorField ROOT_MOVE = LAYOUT.polar();

  /** The creature's centre of mass, relative to its root's. */
  private static final VectorField OFFSET = LAYOUT.polar();

  /** The spin about the centre of mass that restores the angular momentum. */
  private static final VectorField CORRECTION = LAYOUT.axial();

  // Sums over the bodies, with places taken from the root.
  private static final VectorField MOMENTUM_SUM = LAYOUT.polar();
  private static final VectorField FIRST_MOMENT_SUM = LAYOUT.polar();
  private static final ScalarField SECOND_MOMENT_SUM = LAYOUT.number();
  private static final VectorField DRIFT_SUM = LAYOUT.axial();

  /**
   * Writes a body's inertia and free momentum for a step. Its operands are the body, its creature
   * and the world.
   */
  static final Formula PREPARE = new Formula("PrepareBody", MomentumFormulas::prepare);

  /** Stores a body's velocity from the solver's twist. Its operand is the body. */
  static final Formula STORE_VELOCITY =
      new Formula("KeepVelocity", MomentumFormulas::storeVelocity);

  /** Adds a body that has been moved to the sums. Its operands are the body and its creature. */
  static final Formula SUM = new Formula("SumBody", MomentumFormulas::sum);

  /**
   * Integrates the centre of mass, and places the root. Its operands are the creature and the
   * world.
   */
  static final Formula MOVE = new Formula("MoveCentre", MomentumFormulas::move);

  /**
   * Writes a body's position, and returns its greatest {@link Link#TRAVEL} in any lane. Its
   * operands are the body, its creature, the world's first creature and the world.
   */
  static final Formula LOCATE = new Formula("LocateBody", MomentumFormulas::locate);

  private MomentumFormulas() {}

  private static void prepare(FormulaTrace trace) {
    var body = trace.next();
    var creature = trace.next();
    var world = trace.next();
    var step = world.get(WorldLanes.STEP);
    var mass = body.get(Link.MASS);
    var arm = body.get(Link.ARM);
    var push = body.get(EXTERNAL_WRENCH);
    var correction = creature.get(CORRECTION);

    var frame = body.get(Link.FRAME);
    var turned = frame.times(body.get(Link.REST_INERTIA)).times(frame.transposed());
    var inertia = Mat.of(i -> Vec.of(k -> turned.get(Math.max(i, k), Math.min(i, k))));
    var moment = arm.times(mass);
    var parallel = moment.dot(arm);
    body.set(Link.FIRST_MOMENT, moment);
    body.set(
        Link.INERTIA,
        Mat.of(
            i ->
                inertia
                    .column(i)
                    .plus(Vec.unit(i).times(parallel))
                    .minus(arm.times(moment.get(i)))));

    var spinMomentum = inertia.times(body.get(SPIN).plus(correction));
    if (!trace.isPlanar()) {
      // The gyroscopic torque is implicit, since a thin limb would otherwise spin itself up.
      var turn = spinMomentum.times(step);
      var spin = Mat.of(i -> inertia.column(i).minus(turn.cross(Vec.unit(i))));
      // Scaled by the mass, so that the determinant of a tiny body stays within floats.
      var scale = inertia.get(0, 0).plus(inertia.get(1, 1)).reciprocal();
      var next = Mat.of(i -> spin.column(i).times(scale)).solve(spinMomentum.times(scale));
      spinMomentum = spinMomentum.plus(turn.cross(next));
    }
    var velocity =
        body.get(VELOCITY)
            .plus(correction.cross(body.get(Link.CENTRE).minus(creature.get(OFFSET))))
            .plus(world.get(WorldLanes.GRAVITY).times(step));
    var momentum = new SpatialVec(velocity.times(mass), spinMomentum).plus(push.times(step));
    body.set(Link.FREE_MOMENTUM, momentum.wrenchFrom(arm));
  }

  private static void storeVelocity(FormulaTrace trace) {
    var body = trace.next();
    var twist = body.get(Link.TWIST);
    body.set(VELOCITY, twist.velocityAt(body.get(Link.ARM)));
    body.set(SPIN, twist.angular());
  }

  private static void sum(FormulaTrace trace) {
    var body = trace.next();
    var creature = trace.next();
    var mass = body.get(Link.MASS);
    var arm = body.get(Link.FRAME).times(body.get(Link.REST_CENTRE));
    var centre = body.get(Link.ORIGIN).plus(arm);
    var displacement = centre.minus(body.get(Link.CENTRE));
    var momentum = body.get(VELOCITY).times(mass);
    body.set(Link.ARM, arm);
    body.set(Link.CENTRE, centre);
    body.set(Link.DISPLACEMENT, displacement);
    creature.add(MOMENTUM_SUM, momentum);
    creature.add(FIRST_MOMENT_SUM, centre.times(mass));
    creature.add(SECOND_MOMENT_SUM, centre.square().times(mass));
    creature.add(DRIFT_SUM, displacement.cross(momentum));
  }

  private static void move(FormulaTrace trace) {
    var creature = trace.next();
    var step = trace.next().get(WorldLanes.STEP);
    var mass = creature.get(TOTAL_MASS);
    var momentum = creature.get(MOMENTUM_SUM);
    var offset = creature.get(FIRST_MOMENT_SUM).times(mass.reciprocal());
    var offsetChange = offset.minus(creature.get(OFFSET));

    var move = momentum.times(step.over(mass));
    var pendingMove = move.plus(creature.get(CENTRE_REMAINDER));
    var centre = creature.get(CENTRE).plus(pendingMove);
    creature.set(CENTRE_REMAINDER, pendingMove.minus(centre.minus(creature.get(CENTRE))));
    creature.set(CENTRE, centre);
    creature.set(ROOT, centre.minus(offset));
    creature.set(CENTRE_MOVE, move);
    creature.set(ROOT_MOVE, move.minus(offsetChange));
    creature.set(OFFSET, offset);

    var lost = offsetChange.cross(momentum).minus(creature.get(DRIFT_SUM));
    var spread = creature.get(SECOND_MOMENT_SUM).minus(offset.square().times(mass)).max(0);
    creature.set(CORRECTION, lost.times(spread.plus(creature.get(OWN_INERTIA)).reciprocal()));
    List.of(MOMENTUM_SUM, FIRST_MOMENT_SUM, DRIFT_SUM).forEach(sum -> creature.set(sum, Vec.ZERO));
    creature.set(SECOND_MOMENT_SUM, Num.ZERO);
  }

  private static void locate(FormulaTrace trace) {
    var body = trace.next();
    var creature = trace.next();
    var first = trace.next();
    var world = trace.next();
    var position = creature.get(ROOT).plus(body.get(Link.CENTRE));
    for (int i = 0; i < 3; i += trace.isPlanar() ? 2 : 1) {
      body.set(POSITION.get(i), position.get(i));
    }

    // A turn moves a point by at most its radius times twice the change of the quaternion.
    var now = body.get(ROTATION);
    var last = body.get(Link.LAST_ROTATION);
    var turn = now.w().minus(last.w()).square().plus(now.v().minus(last.v()).square()).sqrt();
    var reach = body.get(Link.REACH);
    var move = body.get(Link.DISPLACEMENT).plus(creature.get(ROOT_MOVE));
    var drift = move.times(world.get(WorldLanes.STEP).reciprocal()).minus(body.get(VELOCITY));
    body.set(Link.DRIFT, creature.is(EXPECTS_DRIFT).keep(drift));
    var travel = move.minus(first.get(CENTRE_MOVE)).length().plus(turn.times(reach).times(2));
    body.set(Link.TRAVEL, travel);
    body.set(
        Link.TOP_SPEED, body.get(VELOCITY).length().plus(body.get(SPIN).length().times(reach)));
    trace.returnMax(world.is(WorldLanes.ALIVE).and(travel.above(0)).keep(travel));
  }
}
