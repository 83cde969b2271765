package org.tagmata.physics.lanes.internal.contact;

import org.jspecify.annotations.Nullable;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.MatrixField;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.LaneLayout.VectorField;
import org.tagmata.kernel.LaneTable;
import org.tagmata.kernel.Mask;
import org.tagmata.kernel.Mat;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.SpatialVec;
import org.tagmata.kernel.TableOperand;
import org.tagmata.kernel.Vec;
import org.tagmata.physics.lanes.internal.dynamics.ConstraintLaws;
import org.tagmata.physics.lanes.internal.dynamics.Coupling;
import org.tagmata.physics.lanes.internal.dynamics.Link;
import org.tagmata.physics.lanes.internal.dynamics.LinkCouplings;
import org.tagmata.physics.lanes.internal.dynamics.SpatialMatrix;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * A point at which a link may touch something in this step, under Coulomb's law of friction.
 *
 * <p>The law is written as in Alart and Curnier (1991): the impulse equals the projection onto the
 * friction cone of the impulse minus a penalty times the velocity. Each iteration of the {@link
 * ConstraintSolver} linearises it to {@code impulse = BIAS - STIFFNESS * velocity}.
 */
final class ContactPoint {
  /** The overlap, in metres, that is left alone so that resting solids stay in touch. */
  static final double SLOP = 2e-4;

  /** The speed, in m/s, that a point may gain within a step and still be stopped in time. */
  static final double SPEED_MARGIN = 1;

  /** The layout of one side of a contact. The contact's own table is that of its first side. */
  private static final LaneLayout SIDE = new LaneLayout();

  /** The position of the point, relative to the origin of this side's link. */
  static final VectorField ARM = SIDE.polar();

  /**
   * The sign of the impulse on this side: 1 for the side that the normal points to, and -1 for the
   * other.
   */
  static final ScalarField SIGN = SIDE.number();

  static final LaneLayout LAYOUT = new LaneLayout(SIDE);
  static final VectorField NORMAL = LAYOUT.polar();

  /** The distance between the two surfaces, in metres. It is negative in an overlap. */
  static final ScalarField GAP = LAYOUT.number();

  /** Whether the point can touch in this step. In lanes where it cannot, it has no effect. */
  static final ScalarField NEAR = LAYOUT.number();

  static final VectorField IMPULSE = LAYOUT.polar();

  static final ScalarField FRICTION = LAYOUT.number();

  /** The mass, in kg, that the penalties are multiples of. */
  static final ScalarField EFFECTIVE_MASS = LAYOUT.number();

  /**
   * The mass, in kg, that the point is estimated to stop when it lands. It lets friction act in the
   * iteration in which the normal impulse is first found.
   */
  private static final ScalarField LANDING_MASS = LAYOUT.number();

  /** The velocity at which the point ends the step touching, and has not slipped. */
  private static final VectorField TARGET_VELOCITY = LAYOUT.polar();

  static final VectorField BIAS = LAYOUT.polar();
  static final MatrixField STIFFNESS = LAYOUT.stiffness();

  // The penalties along the normal and across it, as multiples of the mass. With softer ones the
  // multipliers converge slowly, and with stiffer ones the solver wavers over which points slip.
  private static final double NORMAL_PENALTY = 1;
  private static final double FRICTION_PENALTY = 0.6;

  /** The fraction of the effective mass that is the {@link #LANDING_MASS} when a step begins. */
  private static final double LANDING_MASS_FRACTION = 0.1;

  /**
   * The greatest ratio of the effective mass to a body's mass. A far greater penalty would drown
   * that mass in the rounding of floats.
   */
  private static final double MAX_MASS_RATIO = 500;

  /** The time, in seconds, over which an overlap is undone. */
  private static final double RECOVERY_TIME = 0.05;

  /**
   * The greatest speed, in m/s, at which an overlap is undone. It throws a body only half a
   * millimetre high.
   */
  private static final double RECOVERY_SPEED = 0.1;

  /**
   * A speed, in m/s. Once a point bears an impulse of its effective mass times this, it counts as
   * wedged and its overlap is no longer undone.
   */
  private static final double WEDGED_SPEED = 0.5;

  private static final Formula LINEARISE_ON_GROUND =
      new Formula("GroundLaw", trace -> linearise(trace, true));
  private static final Formula LINEARISE_BETWEEN =
      new Formula("ContactLaw", trace -> linearise(trace, false));
  private static final Formula SPURIOUS_WORK_ON_GROUND =
      new Formula("GroundImpulse", trace -> addSpuriousWork(trace, true));
  private static final Formula SPURIOUS_WORK_BETWEEN =
      new Formula("ContactImpulse", trace -> addSpuriousWork(trace, false));
  private static final Formula ASSEMBLE =
      new Formula("AssembleContact", ContactPoint::assembleSide);
  private static final Formula COUPLE = new Formula("CoupleContact", ContactPoint::couple);

  final LaneTable table;

  /** The table of the second side. */
  final LaneTable secondSide;

  private final Link first;
  private final @Nullable Link second;
  private final KernelCall law;
  private final @Nullable KernelCall softLaw;
  private final KernelCall addSpuriousWork;
  private final KernelCall assembleFirst;
  private final @Nullable KernelCall assembleSecond;
  private Coupling.@Nullable Term couple;
  private boolean active;

  /** The last step in which the point was placed, and whether it was then near in any lane. */
  private long lastLocated;

  private boolean near;

  /**
   * Creates a point with no impulse.
   *
   * @param layout {@link #LAYOUT} or a layout that extends it
   * @param second the other link, or null for the level ground
   */
  ContactPoint(WorldLanes world, LaneLayout layout, Link first, @Nullable Link second) {
    this.first = first;
    this.second = second;
    var lanes = world.lanes();
    table = lanes.table(layout);
    secondSide = lanes.table(SIDE);
    table.fill(SIGN, 1);
    secondSide.fill(SIGN, -1);
    var sides =
        second == null
            ? new LaneTable[] {table, first.table()}
            : new LaneTable[] {table, first.table(), secondSide, second.table()};
    law = world.call(second == null ? LINEARISE_ON_GROUND : LINEARISE_BETWEEN, sides);
    softLaw =
        world.hasSoftContacts() ? world.call(SoftContactLaw.formula(second == null), sides) : null;
    addSpuriousWork =
        world.call(second == null ? SPURIOUS_WORK_ON_GROUND : SPURIOUS_WORK_BETWEEN, sides);
    assembleFirst = lanes.call(ASSEMBLE, table, table, first.table());
    assembleSecond =
        second == null || second.isStatic()
            ? null
            : lanes.call(ASSEMBLE, table, secondSide, second.table());
  }

  /**
   * Fills in the constants of one lane.
   *
   * @param bodyMass the mass of the lighter of the two bodies
   * @param creatureMass the mass of the heavier of the two creatures
   */
  void setConstants(int lane, double friction, double bodyMass, double creatureMass) {
    table.set(FRICTION, lane, friction);
    table.set(EFFECTIVE_MASS, lane, Math.min(creatureMass, MAX_MASS_RATIO * bodyMass));
  }

  /**
   * Runs a call that ends in {@link #initialise}, and returns whether the point is near in any
   * lane.
   *
   * @param step the number of the present step
   */
  boolean locate(KernelCall call, long step) {
    // A point that was not near has no impulse. One that was, and has since been skipped, must not
    // start from its old one.
    if (near && lastLocated != step - 1) {
      for (int i = 0; i < 3; i++) {
        table.fill(IMPULSE.get(i), 0);
      }
    }
    near = call.test();
    lastLocated = step;
    return near;
  }

  /**
   * Adds the residual of the solver's last iterate to the world's sums, and linearises the law for
   * the next.
   */
  void linearise() {
    active = law.run() > 0;
    if (softLaw != null) {
      active |= softLaw.run() > 0;
    }
  }

  /**
   * Stores the impulse of the solver's last iterate, and adds up the work that it did by pulling.
   */
  void addSpuriousWork() {
    addSpuriousWork.run();
  }

  /** Adds the linear law to the equations of its links. */
  void assemble(LinkCouplings couplings) {
    if (!active) {
      return;
    }
    assembleFirst.run();
    if (second != null && assembleSecond != null) {
      assembleSecond.run();
      if (couple == null) {
        var high = first.index() > second.index() ? table : secondSide;
        var low = first.index() > second.index() ? secondSide : table;
        couple = couplings.between(first, second).term(COUPLE, table, high, low);
      }
      couplings.select(couple).run();
    }
  }

  /**
   * Ends a formula that has placed a point, and warm-starts the point from its impulse of the last
   * step.
   *
   * @param velocity the velocity of the first side relative to the second, before the step
   * @param drift the drift of the first side relative to the second; see {@link Link#driftAt}
   * @param allowed a further condition for being near
   */
  static void initialise(
      FormulaTrace trace,
      TableOperand point,
      TableOperand world,
      Vec normal,
      Num gap,
      Vec velocity,
      Vec drift,
      Mask allowed) {
    var step = world.get(WorldLanes.STEP);
    var reach = Num.of(SPEED_MARGIN).minus(velocity.dot(normal).min(0)).times(step);
    var soft = world.is(WorldLanes.SOFT_CONTACTS);
    // A soft contact acts only once the solids overlap.
    var near = gap.below(soft.select(Num.ZERO, reach)).and(allowed).and(world.is(WorldLanes.ALIVE));
    var recovery =
        gap.negate().minus(SLOP).max(0).over(step.plus(RECOVERY_TIME)).min(RECOVERY_SPEED);
    // A limb that is wedged cannot get out, and trying would wind the impulse up without end.
    var strain = point.get(IMPULSE).dot(normal).over(point.get(EFFECTIVE_MASS).times(WEDGED_SPEED));
    var minNormalSpeed =
        gap.above(0)
            .select(gap.negate().over(step), recovery.times(Num.ONE.minus(strain).clamp(-1, 1)));
    var impulse = near.keep(point.get(IMPULSE));
    point.set(GAP, gap);
    point.set(LANDING_MASS, point.get(EFFECTIVE_MASS).times(LANDING_MASS_FRACTION));
    point.set(NEAR, near.toNumber());
    point.set(TARGET_VELOCITY, near.keep(normal.times(minNormalSpeed).minus(drift)));

    point.set(IMPULSE, impulse);
    point.set(BIAS, impulse);
    point.set(STIFFNESS, Mat.of(i -> Vec.ZERO));
    trace.returnAny(near);
  }

  /** A point's operands, with its velocity and impulse in the solver's last iterate. */
  private record Iterate(
      TableOperand point, TableOperand world, Mask iterating, Vec velocity, Vec impulse) {}

  /** Begins a formula by computing and storing the impulse of the solver's last iterate. */
  private static Iterate readIterate(FormulaTrace trace, boolean onGround) {
    var point = trace.next();
    var velocity = trace.next().get(Link.TWIST).velocityAt(point.get(ARM));
    if (!onGround) {
      var arm = trace.next().get(ARM);
      velocity = velocity.minus(trace.next().get(Link.TWIST).velocityAt(arm));
    }
    var world = trace.next();
    var iterating = world.is(WorldLanes.ITERATING).and(point.is(NEAR));
    var impulse = point.get(BIAS).minus(point.get(STIFFNESS).times(velocity));
    point.set(IMPULSE, iterating.select(impulse, point.get(IMPULSE)));
    return new Iterate(point, world, iterating, velocity, impulse);
  }

  private static void addSpuriousWork(FormulaTrace trace, boolean onGround) {
    var iterate = readIterate(trace, onGround);
    var normal = onGround ? Vec.Z : iterate.point().get(NORMAL);
    var work = iterate.impulse().dot(normal).min(0).times(iterate.velocity().dot(normal).min(0));
    iterate.world().add(WorldLanes.SPURIOUS_WORK, iterate.iterating().keep(work));
  }

  private static void linearise(FormulaTrace trace, boolean onGround) {
    var iterate = readIterate(trace, onGround);
    var point = iterate.point();
    var world = iterate.world();
    var iterating = iterate.iterating().and(world.is(WorldLanes.SOFT_CONTACTS).not());
    var velocity = iterate.velocity();
    var impulse = iterate.impulse();
    var normal = onGround ? Vec.Z : point.get(NORMAL);

    var mass = point.get(EFFECTIVE_MASS);
    var normalPenalty = mass.times(NORMAL_PENALTY);
    var frictionPenalty = mass.times(FRICTION_PENALTY);
    var error = velocity.minus(point.get(TARGET_VELOCITY));
    var normalImpulse = impulse.dot(normal);
    var frictionImpulse = impulse.perpendicularTo(normal);
    var pressure = normalImpulse.max(0).minus(normalPenalty.times(error.dot(normal))).max(0);

    // Friction's bound is a load that is estimated from the last iterate and held fixed in the next
    // solve, which keeps the equations symmetric.
    var landingMass = point.get(LANDING_MASS);
    var load = normalImpulse.minus(landingMass.times(error.dot(normal))).max(0);
    // The estimate is far too high for a light limb, which that much friction lifts off the ground.
    // It would land and pull in turn without end, so a point that has pulled lands without it.
    var pulled = iterating.and(normalImpulse.below(0));
    point.set(LANDING_MASS, pulled.select(Num.ZERO, landingMass));
    var bound = load.times(point.get(FRICTION));
    var demand = frictionImpulse.minus(error.perpendicularTo(normal).times(frictionPenalty));
    var size = demand.length().max(1e-20);
    var inverse = size.reciprocal();
    var direction = demand.times(inverse);
    var projected = direction.times(size.min(bound)).plus(normal.times(pressure));

    var residual = impulse.minus(projected).abs();
    world.add(
        WorldLanes.CONTACT_ERROR,
        iterating.keep(residual.x().plus(residual.y()).plus(residual.z())));
    world.add(WorldLanes.CONTACT_LOAD, iterating.keep(load));

    // On the cone the impulse turns with the slip, which across the slip feels like a damper.
    var active = iterating.and(pressure.max(bound).above(0));
    var across = active.keep(frictionPenalty.times(bound.times(inverse).min(1)));
    var along =
        frictionPenalty.times(
            ConstraintLaws.secant(world, bound, frictionImpulse.dot(direction), size));
    var bySlip = direction.times(active.and(size.above(bound)).keep(along.minus(across)));
    var byNormal = normal.times(iterating.and(pressure.above(0)).keep(normalPenalty).minus(across));
    point.set(
        STIFFNESS,
        Mat.of(
            i ->
                Vec.unit(i)
                    .times(across)
                    .plus(byNormal.times(normal.get(i)))
                    .plus(bySlip.times(direction.get(i)))));
    point.set(BIAS, active.keep(projected).plus(point.get(STIFFNESS).times(velocity)));
    trace.returnAny(active);
  }

  private static void assembleSide(FormulaTrace trace) {
    var point = trace.next();
    var side = trace.next();
    var link = trace.next();
    var arm = side.get(ARM);
    link.add(Link.ADDED_MOMENTUM, SpatialVec.force(point.get(BIAS).times(side.get(SIGN)), arm));
    var stiffness = SpatialMatrix.linear(point.get(STIFFNESS));
    Link.ADDED_INERTIA.add(link, stiffness.wrenchesFrom(arm).twistsFrom(arm));
  }

  private static void couple(FormulaTrace trace) {
    var addToBlock = Coupling.beginTerm(trace);
    var stiffness = trace.next().get(STIFFNESS);
    var high = trace.next().get(ARM);
    var low = trace.next().get(ARM);
    var opposed = SpatialMatrix.linear(Mat.of(i -> stiffness.column(i).negate()));
    addToBlock.accept(opposed.wrenchesFrom(high).twistsFrom(low));
  }
}
