package org.tagmata.physics.lanes.internal.contact;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Lanes;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Layout.MatrixField;
import org.tagmata.core.internal.kernel.Layout.VectorField;
import org.tagmata.core.internal.kernel.Mask;
import org.tagmata.core.internal.kernel.Mat;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Operand;
import org.tagmata.core.internal.kernel.Spatial;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.core.internal.kernel.Vec;
import org.tagmata.physics.lanes.internal.dynamics.ConstraintLaws;
import org.tagmata.physics.lanes.internal.dynamics.Couplings;
import org.tagmata.physics.lanes.internal.dynamics.Link;
import org.tagmata.physics.lanes.internal.dynamics.SpatialMatrix;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * A point at which a link may touch something in this step, under Coulomb's law of friction.
 * <p>The law is written as in Alart and Curnier (1991): the impulse equals the projection onto the friction cone of the impulse minus a penalty times the velocity. Each iteration of the {@link ConstraintSolver} linearises it to {@code impulse = BIAS - STIFFNESS * velocity}.
 */
final class ContactPoint {
  /**
   * The overlap, in metres, that is left alone so that resting solids stay in touch.
   */
  static final double SLOP = 2e-4;

  /**
   * The speed, in m/s, that a point may gain within a step and still be stopped in time.
   */
  static final double SUDDEN_SPEED = 1;

  /** The layout of one side of a contact. The contact's own table is that of its first side. */
  private static final Layout SIDE = new Layout();

  /**
   * The position of the point, relative to the origin of this side's link.
   */
  static final VectorField ARM = SIDE.polar();

  /**
   * The sign of the impulse on this side: 1 for the side that the normal points to, and -1 for the other.
   */
  static final Field SIGN = SIDE.number();

  static final Layout LAYOUT = new Layout(SIDE);
  static final VectorField NORMAL = LAYOUT.polar();

  /**
   * The distance between the two surfaces, in metres. It is negative in an overlap.
   */
  static final Field GAP = LAYOUT.number();

  /**
   * Whether the point can touch in this step. In lanes where it cannot, it has no effect.
   */
  static final Field NEAR = LAYOUT.number();

  static final VectorField IMPULSE = LAYOUT.polar();

  private static final Field FRICTION = LAYOUT.number();

  /**
   * The mass, in kg, that the penalties are multiples of.
   */
  private static final Field MASS = LAYOUT.number();

  /** The velocity at which the point ends the step touching, and has not slipped. */
  private static final VectorField TARGET = LAYOUT.polar();

  private static final VectorField BIAS = LAYOUT.polar();
  private static final MatrixField STIFFNESS = LAYOUT.stiffness();

  // The penalties along the normal and across it, as multiples of the mass. With softer ones the
  // multipliers converge slowly, and with stiffer ones the solver wavers over which points slip.
  private static final double NORMAL_PENALTY = 3;
  private static final double GRIP_PENALTY = 1;

  /**
   * The fraction of the effective mass that a point is estimated to stop when it lands.
   */
  private static final double LANDING_SHARE = 0.1;

  /**
   * The greatest ratio of the effective mass to a body's mass. A far greater penalty would drown that mass in the rounding of floats.
   */
  private static final double MOST_MASS_RATIO = 500;

  /**
   * The time, in seconds, over which an overlap is undone.
   */
  private static final double RECOVERY_TIME = 0.05;

  /**
   * The greatest speed, in m/s, at which an overlap is undone. It throws a body only half a millimetre high.
   */
  private static final double RECOVERY_SPEED = 0.1;

  /**
   * A speed, in m/s. Once a point bears an impulse of its effective mass times this, it counts as wedged and its overlap is no longer undone.
   */
  private static final double WEDGED = 0.5;

  private static final Formula ON_GROUND =
      new Formula("GroundLaw", trace -> linearise(trace, true));
  private static final Formula BETWEEN =
      new Formula("ContactLaw", trace -> linearise(trace, false));
  private static final Formula AUDIT_ON_GROUND =
      new Formula("GroundImpulse", trace -> audit(trace, true));
  private static final Formula AUDIT_BETWEEN =
      new Formula("ContactImpulse", trace -> audit(trace, false));
  private static final Formula ASSEMBLE =
      new Formula("AssembleContact", ContactPoint::assembleSide);
  private static final Formula COUPLE = new Formula("CoupleContact", ContactPoint::couple);

  final Table table;

  /** The table of the second side. */
  final Table other;

  private final Lanes lanes;
  private final int firstLink;
  private final int secondLink;
  private final Call law;
  private final Call audit;
  private final Call assembleFirst;
  private final @Nullable Call assembleSecond;
  private @Nullable Call couple;
  private boolean acting;

  /** The last step in which it was near in any lane. */
  private long lastNear;

  /**
   * Creates a point with no impulse.
   * @param layout {@link #LAYOUT} or a layout that extends it
   * @param second the other link, or null for the level ground
   */
  ContactPoint(WorldLanes world, Layout layout, Link first, @Nullable Link second) {
    lanes = world.lanes();
    firstLink = first.index();
    secondLink = second == null ? -1 : second.index();
    table = lanes.table(layout);
    other = lanes.table(SIDE);
    table.fill(SIGN, 1);
    other.fill(SIGN, -1);
    var sides =
        second == null
            ? new Table[] {table, first.table()}
            : new Table[] {table, first.table(), other, second.table()};
    law = world.call(second == null ? ON_GROUND : BETWEEN, sides);
    audit = world.call(second == null ? AUDIT_ON_GROUND : AUDIT_BETWEEN, sides);
    assembleFirst = lanes.call(ASSEMBLE, table, table, first.table());
    assembleSecond =
        second == null || second.isStatic()
            ? null
            : lanes.call(ASSEMBLE, table, other, second.table());
  }

  /**
   * Fills in the constants of one lane.
   * @param bodyMass the mass of the lighter of the two bodies
   * @param creatureMass the mass of the heavier of the two creatures
   */
  void describe(int lane, double friction, double bodyMass, double creatureMass) {
    table.set(FRICTION, lane, friction);
    table.set(MASS, lane, Math.min(creatureMass, MOST_MASS_RATIO * bodyMass));
  }

  /**
   * Runs a call that ends in {@link #initialise}, and returns whether the point is near in any lane.
   * @param step the number of the present step
   */
  boolean locate(Call call, long step) {
    if (lastNear != step - 1) {
      for (int i = 0; i < 3; i++) {
        table.fill(IMPULSE.get(i), 0);
      }
    }
    boolean near = call.test();
    lastNear = near ? step : lastNear;
    return near;
  }

  /**
   * Adds the residual of the solver's last iterate to the world's sums, and linearises the law for the next.
   */
  void linearise() {
    acting = law.test();
  }

  /**
   * Stores the impulse of the solver's last iterate, and adds up the work that it did by pulling.
   */
  void audit() {
    audit.run();
  }

  /** Adds the linear law to the equations of its links. */
  void assemble(Couplings couplings) {
    if (!acting) {
      return;
    }
    assembleFirst.run();
    if (assembleSecond != null) {
      assembleSecond.run();
      var block = couplings.open(Math.max(firstLink, secondLink), Math.min(firstLink, secondLink));
      if (couple == null) {
        boolean firstIsHigh = firstLink > secondLink;
        couple =
            lanes.call(
                COUPLE, table, firstIsHigh ? table : other, firstIsHigh ? other : table, block);
      }
      couple.run();
    }
  }

  /**
   * Ends a formula that has placed a point, and warm-starts the point from its impulse of the last step.
   * @param velocity the velocity of the first side relative to the second, before the step
   * @param drift the drift of the first side relative to the second; see {@link Link#driftAt}
   * @param allowed a further condition for being near
   */
  static void open(
      Trace trace,
      Operand point,
      Operand world,
      Vec normal,
      Num gap,
      Vec velocity,
      Vec drift,
      Mask allowed) {
    var step = world.get(WorldLanes.STEP);
    var reach = Num.of(SUDDEN_SPEED).minus(velocity.dot(normal).min(0)).times(step);
    var near = gap.below(reach).and(allowed).and(world.is(WorldLanes.ALIVE));
    var recovery =
        gap.negate().minus(SLOP).max(0).over(step.plus(RECOVERY_TIME)).min(RECOVERY_SPEED);
    // A limb that is wedged cannot get out, and trying would wind the impulse up without end.
    var strain = point.get(IMPULSE).dot(normal).over(point.get(MASS).times(WEDGED));
    var least =
        gap.above(0)
            .select(gap.negate().over(step), recovery.times(Num.ONE.minus(strain).clamp(-1, 1)));
    var impulse = near.keep(point.get(IMPULSE));
    point.set(GAP, gap);
    point.set(NEAR, near.toNumber());
    point.set(TARGET, near.keep(normal.times(least).minus(drift)));
    point.set(IMPULSE, impulse);
    point.set(BIAS, impulse);
    point.set(STIFFNESS, Mat.of(i -> Vec.ZERO));
    trace.returnAny(near);
  }

  /**
   * A point's operands, with its velocity and impulse in the solver's last iterate.
   */
  private record Answer(Operand point, Operand world, Mask iterating, Vec velocity, Vec impulse) {}

  /**
   * Begins a formula by computing and storing the impulse of the solver's last iterate.
   */
  private static Answer readAnswer(Trace trace, boolean onGround) {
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
    return new Answer(point, world, iterating, velocity, impulse);
  }

  private static void audit(Trace trace, boolean onGround) {
    var answer = readAnswer(trace, onGround);
    var normal = onGround ? Vec.Z : answer.point().get(NORMAL);
    var work = answer.impulse().dot(normal).min(0).times(answer.velocity().dot(normal).min(0));
    answer.world().add(WorldLanes.FALSE_WORK, answer.iterating().keep(work));
  }

  private static void linearise(Trace trace, boolean onGround) {
    var answer = readAnswer(trace, onGround);
    var point = answer.point();
    var world = answer.world();
    var iterating = answer.iterating();
    var velocity = answer.velocity();
    var impulse = answer.impulse();
    var normal = onGround ? Vec.Z : point.get(NORMAL);

    var mass = point.get(MASS);
    var normalPenalty = mass.times(NORMAL_PENALTY);
    var gripPenalty = mass.times(GRIP_PENALTY);
    var error = velocity.minus(point.get(TARGET));
    var borne = impulse.dot(normal);
    var grip = impulse.across(normal);
    var pressure = borne.max(0).minus(normalPenalty.times(error.dot(normal))).max(0);

    // Friction's bound is a load that is estimated from the last iterate and held fixed in the next
    // solve, which keeps the equations symmetric.
    var load = borne.minus(mass.times(LANDING_SHARE).times(error.dot(normal))).max(0);
    var bound = load.times(point.get(FRICTION));
    var demand = grip.minus(error.across(normal).times(gripPenalty));
    var size = demand.length().max(1e-20);
    var inverse = size.reciprocal();
    var direction = demand.times(inverse);
    var lawful = direction.times(size.min(bound)).plus(normal.times(pressure));

    var miss = impulse.minus(lawful).abs();
    world.add(WorldLanes.CONTACT_ERROR, iterating.keep(miss.x().plus(miss.y()).plus(miss.z())));
    world.add(WorldLanes.CONTACT_LOAD, iterating.keep(load));

    // On the cone the impulse turns with the slip, which across the slip feels like a damper.
    var acting = iterating.and(pressure.max(bound).above(0));
    var across = acting.keep(gripPenalty.times(bound.times(inverse).min(1)));
    var along = gripPenalty.times(ConstraintLaws.secant(world, bound, grip.dot(direction), size));
    var bySlip = direction.times(acting.and(size.above(bound)).keep(along.minus(across)));
    var byNormal = normal.times(iterating.and(pressure.above(0)).keep(normalPenalty).minus(across));
    point.set(
        STIFFNESS,
        Mat.of(
            i ->
                Vec.unit(i)
                    .times(across)
                    .plus(byNormal.times(normal.get(i)))
                    .plus(bySlip.times(direction.get(i)))));
    point.set(BIAS, acting.keep(lawful).plus(point.get(STIFFNESS).times(velocity)));
    trace.returnAny(acting);
  }

  private static void assembleSide(Trace trace) {
    var point = trace.next();
    var side = trace.next();
    var link = trace.next();
    var arm = side.get(ARM);
    link.add(Link.ADDED_MOMENTUM, Spatial.force(point.get(BIAS).times(side.get(SIGN)), arm));
    var stiffness = SpatialMatrix.linear(point.get(STIFFNESS));
    Link.ADDED_INERTIA.add(link, stiffness.wrenchesFrom(arm).twistsFrom(arm));
  }

  private static void couple(Trace trace) {
    var stiffness = trace.next().get(STIFFNESS);
    var high = trace.next().get(ARM);
    var low = trace.next().get(ARM);
    var opposed = SpatialMatrix.linear(Mat.of(i -> stiffness.column(i).negate()));
    Couplings.BLOCK.add(trace.next(), opposed.wrenchesFrom(high).twistsFrom(low));
  }
}
