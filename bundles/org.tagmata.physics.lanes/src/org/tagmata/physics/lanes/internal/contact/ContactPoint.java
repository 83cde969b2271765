package org.tagmata.physics.lanes.internal.contact;

import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Formula;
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
import org.tagmata.physics.lanes.internal.dynamics.Couplings;
import org.tagmata.physics.lanes.internal.dynamics.LineSearch;
import org.tagmata.physics.lanes.internal.dynamics.Link;
import org.tagmata.physics.lanes.internal.dynamics.SpatialMatrix;
import org.tagmata.physics.lanes.internal.dynamics.Tune;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * A point at which a link may touch something in this step, under Coulomb's law of friction.
 *
 * <p>The law is written as in Alart and Curnier (1991): the impulse is the nearest one in the
 * friction cone to the impulse less a multiple of the velocity. Each iteration of the solver
 * replaces it by a linear law, {@code impulse = BIAS - STIFFNESS * velocity}, which is a step of
 * the semismooth Newton method. Where the point should not move, the stiffness is high but finite,
 * and the bias carries the last impulse, as in the augmented Lagrangian method.
 */
final class ContactPoint {
  /** In metres: an overlap that is left alone, so that resting solids stay in touch. */
  static final double SLOP = 2e-4;

  /** In m/s: how much a point may speed up within a step and still be stopped in time. */
  static final double SUDDEN_SPEED = 1;

  /** The layout of one side of a contact. The contact's own table is that of its first side. */
  private static final Layout SIDE = new Layout();

  /** The point, from the origin of this side's link. */
  static final VectorField ARM = SIDE.polar();

  /** 1 for the side that the normal points to, and -1 for the other. */
  static final Field SIGN = SIDE.number();

  static final Layout LAYOUT = new Layout(SIDE);
  static final VectorField NORMAL = LAYOUT.polar();

  /** In metres, and negative in an overlap. */
  static final Field GAP = LAYOUT.number();

  /** Whether the point can touch in this step. Elsewhere it has no effect. */
  static final Field NEAR = LAYOUT.number();

  static final VectorField IMPULSE = LAYOUT.polar();

  private static final Field FRICTION = LAYOUT.number();

  /** In kg: the stiffness along a direction in which the point should not move. */
  private static final Field PENALTY = LAYOUT.number();

  /** In kg: a guess at the mass that the point stops, which weighs velocities against impulses. */
  private static final Field EFFECTIVE_MASS = LAYOUT.number();

  private static final Field PRESSURE_AT_REST = LAYOUT.number();
  private static final VectorField VELOCITY = LAYOUT.polar();
  private static final VectorField VELOCITY_CHANGE = LAYOUT.polar();
  private static final VectorField IMPULSE_CHANGE = LAYOUT.polar();
  private static final VectorField LAST_GRIP = LAYOUT.polar();
  private static final Field GRIP_PENALTY = LAYOUT.number();
  private static final Field LOAD = LAYOUT.number();
  private static final VectorField BIAS = LAYOUT.polar();
  private static final MatrixField STIFFNESS = LAYOUT.stiffness();

  /** In seconds: how soon an overlap is undone. */
  private static final double RECOVERY_TIME = 0.05;

  /** In m/s: enough to throw a body half a millimetre high. */
  private static final double RECOVERY_SPEED = 0.1;

  // Each for points between shapes, and then for points on the ground.
  private static final List<Formula> MEASURE = both("MeasureContact", ContactPoint::measure);
  private static final List<Formula> SAMPLE = both("SampleContact", ContactPoint::sample);
  private static final List<Formula> UPDATE = both("UpdateContact", ContactPoint::update);
  private static final Formula ASSEMBLE =
      new Formula("AssembleContact", ContactPoint::assembleSide);
  private static final Formula COUPLE = new Formula("CoupleContact", ContactPoint::couple);

  final Table table;

  /** The table of the second side. */
  final Table other;

  private final WorldLanes world;
  private final Link first;
  private final Link second;
  final Call measure;
  final Call sample;
  private final Call update;
  private final Call assembleFirst;
  private final @Nullable Call assembleSecond;
  private @Nullable Call couple;
  private boolean acting;

  /** The last step in which it was near in any lane. */
  private long lastNear;

  /**
   * Makes a point that has borne nothing yet.
   *
   * @param layout {@link #LAYOUT} or one that extends it
   * @param second null for the level ground
   */
  ContactPoint(WorldLanes world, Layout layout, Link first, @Nullable Link second) {
    this.world = world;
    this.first = first;
    this.second = second == null ? first : second;
    var lanes = world.lanes();
    table = lanes.table(layout);
    other = lanes.table(SIDE);
    table.fill(SIGN, 1);
    other.fill(SIGN, -1);
    int kind = second == null ? 1 : 0;
    measure =
        second == null
            ? world.call(MEASURE.get(kind), table, first.table())
            : world.call(MEASURE.get(kind), table, first.table(), other, second.table());
    sample = world.call(SAMPLE.get(kind), table);
    update = world.call(UPDATE.get(kind), table);
    assembleFirst = lanes.call(ASSEMBLE, table, table, first.table());
    assembleSecond =
        second == null || second.isStatic()
            ? null
            : lanes.call(ASSEMBLE, table, other, second.table());
  }

  /**
   * Fills in the constants of one lane.
   *
   * @param bodyMass of the lighter body that it acts on
   * @param creatureMass of the heavier creature
   */
  void describe(int lane, double friction, double bodyMass, double creatureMass) {
    table.set(FRICTION, lane, friction);
    // A penalty far above the body's mass would drown that mass in the rounding of floats.
    table.set(
        PENALTY,
        lane,
        creatureMass
            * Math.max(
                5, Math.min(Tune.p("pen", 50), Tune.p("pen2", 3000) * bodyMass / creatureMass)));
    table.set(EFFECTIVE_MASS, lane, Tune.p("em", .1) * creatureMass);
    table.set(GRIP_PENALTY, lane, creatureMass * Tune.p("gp", 2));
  }

  /**
   * Runs a call that ends in {@link #open}, and returns whether the point is near in any lane.
   *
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

  /** Judges the solver's last answer, and sets up the linear law for the next. */
  void update() {
    acting = update.test();
  }

  /** Adds the linear law to the equations of its links. */
  void assemble(Couplings couplings) {
    if (!acting) {
      return;
    }
    assembleFirst.run();
    if (assembleSecond != null) {
      assembleSecond.run();
      boolean firstIsHigh = first.index() > second.index();
      var block =
          couplings.open(
              Math.max(first.index(), second.index()), Math.min(first.index(), second.index()));
      if (couple == null) {
        couple =
            world
                .lanes()
                .call(
                    COUPLE, table, firstIsHigh ? table : other, firstIsHigh ? other : table, block);
      }
      couple.run();
    }
  }

  /**
   * Ends a formula that has placed a point. The first linear law is that of what would happen if
   * the last step's impulse went on.
   *
   * @param velocity of the first side against the second, before the step
   * @param allowed a further condition for being near
   */
  static void open(
      Trace trace, Operand point, Operand world, Vec normal, Num gap, Vec velocity, Mask allowed) {
    var step = world.get(WorldLanes.STEP);
    var parting = velocity.dot(normal);
    var reach = Num.of(SUDDEN_SPEED).minus(parting.min(0)).times(step);
    var near = gap.below(reach).and(allowed).and(world.is(WorldLanes.ALIVE));
    var recovery =
        gap.negate().minus(SLOP).max(0).over(step.plus(RECOVERY_TIME)).min(RECOVERY_SPEED);
    var least = gap.above(0).select(gap.negate().over(step), recovery);
    var last = near.keep(point.get(IMPULSE));
    var pressure = last.dot(normal).max(0);
    var mass = point.get(EFFECTIVE_MASS);
    var load = near.keep(pressure.plus(mass.times(least.minus(parting))).max(0));
    point.set(GAP, gap);
    point.set(NEAR, near.toNumber());
    point.set(IMPULSE, last);
    point.set(
        PRESSURE_AT_REST,
        near.keep(
            pressure
                .min(world.get(WorldLanes.SLIGHT_IMPULSE).times(Tune.p("wp", 100)))
                .plus(point.get(PENALTY).times(least))));
    var grip = last.across(normal);
    point.set(LAST_GRIP, pressure.above(0).keep(grip));
    point.set(LOAD, load);

    // The point starts from the nearest velocity at which the rigid law gives its guessed impulse.
    var slip = velocity.across(normal);
    var bound = load.times(point.get(FRICTION));
    var sticks = grip.minus(slip.times(mass)).square().below(bound.square());
    var closing =
        load.above(0).select(least.minus(1e-4), parting.max(least).plus(pressure.over(mass)));
    point.set(
        VELOCITY,
        near.keep(
            sticks
                .select(grip.times(point.get(GRIP_PENALTY).reciprocal().times(0.01)), slip)
                .plus(normal.times(closing))));
    point.set(VELOCITY_CHANGE, Vec.ZERO);
    point.set(IMPULSE_CHANGE, Vec.ZERO);
    trace.returnAny(near);
  }

  private static List<Formula> both(String name, BiConsumer<Trace, Boolean> body) {
    return List.of(
        new Formula(name, trace -> body.accept(trace, false)),
        new Formula(name + "OnGround", trace -> body.accept(trace, true)));
  }

  private static Vec normal(Operand point, boolean onGround) {
    return onGround ? Vec.Z : point.get(NORMAL);
  }

  /** Returns the normal impulse at a velocity, if the point could pull. */
  private static Num pressureAt(Operand point, Vec normal, Vec velocity) {
    return point.get(PRESSURE_AT_REST).minus(point.get(PENALTY).times(velocity.dot(normal)));
  }

  /** Returns the impulse of friction at a velocity, if it had no bound. */
  private static Vec gripAt(Operand point, Vec normal, Vec velocity) {
    return point.get(LAST_GRIP).minus(velocity.across(normal).times(point.get(GRIP_PENALTY)));
  }

  /** Notes Newton's step, from the twists of the linear solve. */
  private static void measure(Trace trace, boolean onGround) {
    var point = trace.next();
    var velocity = trace.next().get(Link.TWIST).velocityAt(point.get(ARM));
    if (!onGround) {
      var arm = trace.next().get(ARM);
      velocity = velocity.minus(trace.next().get(Link.TWIST).velocityAt(arm));
    }
    var impulse = point.get(BIAS).minus(point.get(STIFFNESS).times(velocity));
    var change = point.is(NEAR).keep(velocity.minus(point.get(VELOCITY)));
    var impulseChange = impulse.minus(point.get(IMPULSE));
    point.set(VELOCITY_CHANGE, change);
    point.set(IMPULSE_CHANGE, impulseChange);
    LineSearch.addInertial(trace.next(), point.get(IMPULSE).dot(change), impulseChange.dot(change));
  }

  private static void sample(Trace trace, boolean onGround) {
    var point = trace.next();
    var normal = normal(point, onGround);
    var change = point.get(VELOCITY_CHANGE);
    var rise = change.dot(normal);
    var slide = change.across(normal);
    var pressure = pressureAt(point, normal, point.get(VELOCITY));
    var pressureChange = rise.times(point.get(PENALTY).negate());
    var grip = gripAt(point, normal, point.get(VELOCITY));
    var gripChange = slide.times(point.get(GRIP_PENALTY).negate());
    var bound = point.get(LOAD).times(point.get(FRICTION));
    LineSearch.addSamples(
        trace.next(),
        share -> {
          var demand = grip.plus(gripChange.times(share));
          var granted = bound.over(demand.length().max(bound.plus(1e-20)));
          return pressure
              .plus(pressureChange.times(share))
              .max(0)
              .times(rise)
              .plus(demand.dot(slide).times(granted));
        });
  }

  /** Takes the share of the step that the line search found, and linearises the law there. */
  private static void update(Trace trace, boolean onGround) {
    var point = trace.next();
    var world = trace.next();
    var normal = normal(point, onGround);
    var iterating = world.is(WorldLanes.ITERATING).and(point.is(NEAR));
    var share = world.get(LineSearch.SHARE);
    var fullVelocity = point.get(VELOCITY).plus(point.get(VELOCITY_CHANGE));
    var fullImpulse = point.get(IMPULSE).plus(point.get(IMPULSE_CHANGE));
    var velocity = point.get(VELOCITY).plus(point.get(VELOCITY_CHANGE).times(share));
    var impulse = point.get(IMPULSE).plus(point.get(IMPULSE_CHANGE).times(share));
    point.set(VELOCITY, velocity);
    point.set(IMPULSE, iterating.select(impulse, point.get(IMPULSE)));

    var penalty = point.get(PENALTY);
    var pressure = pressureAt(point, normal, velocity);
    var borne = impulse.dot(normal);
    var load =
        borne.plus(pressure.minus(borne).times(point.get(EFFECTIVE_MASS).over(penalty))).max(0);
    // Friction can lift a point, and the lack of it let the point down. The lag ends that see-saw.
    var guess = load.plus(point.get(LOAD).minus(load).times(world.get(WorldLanes.LAG)));
    point.set(LOAD, guess);
    var bound = guess.times(point.get(FRICTION));
    var demand = gripAt(point, normal, velocity);
    var size = demand.length().max(1e-20);
    var direction = demand.times(size.reciprocal());
    var grip = direction.times(size.min(bound));
    var lawful = grip.plus(normal.times(pressure.max(0)));

    var miss =
        impulse
            .across(normal)
            .minus(direction.times(size.min(load.times(point.get(FRICTION)))))
            .abs();
    var error = borne.minus(load).abs().plus(miss.x()).plus(miss.y()).plus(miss.z());
    world.add(WorldLanes.CONTACT_ERROR, iterating.keep(error));
    world.add(WorldLanes.CONTACT_LOAD, iterating.keep(load));

    // Sliding friction has no stiffness along the slip, but for the secant that JointAxis explains.
    var firm = point.get(GRIP_PENALTY);
    var across = firm.times(bound.over(size).min(1));
    var along = direction.dot(gripAt(point, normal, fullVelocity)).min(direction.dot(fullImpulse));
    var doubt =
        bound
            .minus(along.max(bound.negate()))
            .max(bound.times(Tune.p("theta", 0)))
            .times(Tune.p("cgm", 1))
            .times(world.get(WorldLanes.LAG).below(1).toNumber());
    var bySlip =
        direction.times(
            size.below(bound).select(Num.ZERO, firm.times(doubt.over(size).min(1)).minus(across)));
    var byNormal = normal.times(pressure.above(0).keep(penalty).minus(across));
    var stiffness =
        Mat.of(
            i ->
                Vec.unit(i)
                    .times(across)
                    .plus(byNormal.times(normal.get(i)))
                    .plus(bySlip.times(direction.get(i))));
    var acting = iterating.and(pressure.max(bound).above(0));
    point.set(STIFFNESS, Mat.of(i -> acting.keep(stiffness.column(i))));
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
