package org.tagmata.physics.lanes.internal;

import static org.tagmata.physics.lanes.internal.Contact.FIRMNESS;
import static org.tagmata.physics.lanes.internal.Contact.FRICTION;
import static org.tagmata.physics.lanes.internal.Contact.GAP;
import static org.tagmata.physics.lanes.internal.Contact.GRIP;
import static org.tagmata.physics.lanes.internal.Contact.HEFT;
import static org.tagmata.physics.lanes.internal.Contact.LOAD;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.tagmata.physics.lanes.internal.kernel.Flag;
import org.tagmata.physics.lanes.internal.kernel.Formula;
import org.tagmata.physics.lanes.internal.kernel.Layout;
import org.tagmata.physics.lanes.internal.kernel.Layout.Field;
import org.tagmata.physics.lanes.internal.kernel.Layout.VecField;
import org.tagmata.physics.lanes.internal.kernel.Mat;
import org.tagmata.physics.lanes.internal.kernel.Num;
import org.tagmata.physics.lanes.internal.kernel.Operand;
import org.tagmata.physics.lanes.internal.kernel.Six;
import org.tagmata.physics.lanes.internal.kernel.Trace;
import org.tagmata.physics.lanes.internal.kernel.Vec;

/**
 * The formulas of a {@link Contact}. They follow ode4j's contact point term by term, its guesses
 * included: a fall is so chaotic that any other way to the same law ranks creatures differently.
 */
final class Coulomb {
  static final Layout LAYOUT = new Layout(Contact.LAYOUT);

  /** The velocity that the carrier's twist should give the point. */
  private static final VecField AIM = LAYOUT.polar();

  /** The grip that would stop the slip, and the load that is guessed. */
  private static final VecField WANTED = LAYOUT.polar();

  private static final Field GUESS = LAYOUT.number();

  // This attempt's friction: its way, its bound, and how firmly it holds along and across the way.
  private static final VecField TANGENT = LAYOUT.polar();
  private static final Field BOUND = LAYOUT.number();
  private static final Field SIDE_FIRMNESS = LAYOUT.number();

  // The impulses that it would like to make.
  private static final Row PRESSING = new Row(LAYOUT);
  private static final Row ALONG = new Row(LAYOUT);
  private static final Row ACROSS = new Row(LAYOUT);

  /** In m/s: enough to throw a body half a millimetre high. */
  private static final double RECOVERY_SPEED = 0.1;

  private final Trace trace;
  private final Operand point;
  private final Operand carrier;
  private final Operand common;
  private final Vec normal;
  private final Vec arm;
  private final boolean ground;

  /** Each takes the point, its carrier and the world. */
  enum Stage {
    /** Guesses from the last step, and begins the first attempt. */
    BEGIN(Coulomb::begin),
    /** Begins a further attempt. Both answer whether the point acts in any lane. */
    RETRY(Coulomb::retry),
    /** Adds its rows to the carrier. */
    WEIGH(Coulomb::weigh),
    // Those of its Walker. The last answers as an attempt's beginning does.
    TAKE(law -> law.look(Row.Look.TAKE)),
    MEET(law -> law.look(Row.Look.MEET)),
    GLIDE(law -> law.walk(false)),
    TURN(law -> law.walk(true)),
    /** Measures how far a solved attempt is from the law. */
    CHECK(Coulomb::check);

    private final Formula anywhere;
    private final Formula onGround;

    Stage(Consumer<Coulomb> body) {
      anywhere = new Formula("Contact" + name(), trace -> body.accept(new Coulomb(trace, false)));
      onGround = new Formula("Ground" + name(), trace -> body.accept(new Coulomb(trace, true)));
    }

    /** That for the ground knows the normal, and is shorter. */
    Formula formula(boolean ground) {
      return ground ? onGround : anywhere;
    }
  }

  private Coulomb(Trace trace, boolean ground) {
    this.trace = trace;
    this.ground = ground;
    point = trace.next();
    carrier = trace.next();
    common = trace.next();
    normal = ground ? Vec.Z : point.get(Contact.NORMAL);
    arm = point.get(Contact.ARM);
  }

  private void begin() {
    var gap = point.get(GAP);
    var depth = gap.plus(Contact.SLOP).negate();
    var recovery = depth.times(common.get(Common.RECOVERY)).clamp(Num.ZERO, Num.of(RECOVERY_SPEED));
    var least = recovery.minus(gap.max(0).times(common.get(Common.RATE)));
    var speed = ground ? least : least.plus(point.get(Contact.HASTE));
    point.set(AIM, normal.times(speed).minus(carrier.get(Carrier.DRIFT).at(arm)));
    var lack = lack();
    var real = gap.below(Contact.NONE / 2);
    var bore = point.is(LOAD).and(real);
    var load = bore.keep(point.get(LOAD));
    var sinking = lack.dot(normal);
    var guess = real.keep(load.max(sinking.minus(recovery).times(point.get(HEFT))));
    point.set(GUESS, guess);
    point.set(WANTED, bore.keep(point.get(GRIP)).plus(lack.times(point.get(HEFT))).across(normal));
    var pressing = guess.above(0).pick(guess, sinking.times(point.get(FIRMNESS)));
    point.set(PRESSING.place(), pressing);
    point.set(PRESSING.side(), pressing.above(0).not().keep(Num.of(-1)));
    constrain(Flag.ALWAYS);
  }

  private void retry() {
    var fresh = common.is(Common.FRESH);
    var old = point.get(GUESS);
    // Friction can lift a point, and the lack of it let the point down; the mean ends that.
    var mean = old.plus(point.get(LOAD)).times(0.5);
    point.set(
        GUESS, fresh.pick(common.get(Common.ATTEMPTS).above(1).pick(mean, point.get(LOAD)), old));
    point.set(
        PRESSING.place(), fresh.pick(point.get(PRESSING.next()), point.get(PRESSING.place())));
    constrain(fresh);
  }

  /** Sets friction's rows for the guess, in the lanes that begin an attempt. */
  private void constrain(Flag fresh) {
    var bound = point.get(GUESS).times(point.get(FRICTION));
    point.set(BOUND, bound);
    var wanted = flat(point.get(WANTED));
    var size = wanted.length();
    var excess = size.minus(bound).max(0).times(point.get(FIRMNESS));
    if (!trace.isPlanar()) {
      var any = level(normal);
      var unit = wanted.times(Num.ONE.over(size.max(Double.MIN_NORMAL)));
      var tangent = size.above(bound.times(1e-6)).pick(unit, any);
      point.set(TANGENT, fresh.pick(tangent, flat(point.get(TANGENT))));
      // On the cone the force turns with the slip, which across the slip feels like a damper.
      var damper = bound.times(point.get(HEFT));
      var firmness =
          point.get(FIRMNESS).times(damper).over(damper.plus(excess).max(Double.MIN_NORMAL));
      point.set(SIDE_FIRMNESS, fresh.pick(firmness, point.get(SIDE_FIRMNESS)));
      ACROSS.start(point, fresh, Num.ZERO, bound.negate(), bound);
    }
    var rubbing = bound.above(0).keep(size.plus(excess.over(point.get(HEFT))));
    var along =
        trace.isPlanar() ? wanted.dot(tangent()).below(0).pick(rubbing.negate(), rubbing) : rubbing;
    ALONG.start(point, fresh, along, bound.negate(), bound);
    answerWhetherItActs();
  }

  private void weigh() {
    var ways = new ArrayList<>(List.of(normal, tangent()));
    var holds =
        new ArrayList<>(
            List.of(
                PRESSING.isBetween(point).keep(point.get(FIRMNESS)),
                ALONG.isBetween(point).keep(rubbingFirmness())));
    var impulse = tangent().times(point.get(ALONG.side()).times(point.get(BOUND)));
    if (!trace.isPlanar()) {
      ways.add(normal.cross(tangent()));
      holds.add(ACROSS.isBetween(point).keep(point.get(SIDE_FIRMNESS)));
      impulse = impulse.plus(ways.get(2).times(point.get(ACROSS.side()).times(point.get(BOUND))));
    }
    var entries = new Num[3][3];
    for (int i = 0; i < 3; i++) {
      Arrays.fill(entries[i], Num.ZERO);
      for (int row = 0; row < ways.size(); row++) {
        var scaled = ways.get(row).get(i).times(holds.get(row));
        for (int k = 0; k <= i; k++) {
          entries[i][k] = entries[i][k].plus(scaled.times(ways.get(row).get(k)));
        }
      }
    }
    var own = Mat.of((row, column) -> entries[Math.max(row, column)][Math.min(row, column)]);
    carrier.add(Carrier.MASSES, Carrier.ofPoint(own, arm));
    carrier.add(Carrier.MOMENTUM, Six.force(own.times(point.get(AIM)).plus(impulse), arm));
  }

  private void look(Row.Look look) {
    var lack = lack();
    var firmness = point.get(FIRMNESS);
    var tolerance = firmness.times(Row.ROUNDING);
    var bound = point.get(BOUND);
    var along = lack.dot(tangent()).times(rubbingFirmness());
    var crosses =
        PRESSING
            .look(look, point, common, lack.dot(normal).times(firmness), tolerance)
            .or(ALONG.look(look, point, common, along, bound.negate(), bound, tolerance));
    if (!trace.isPlanar()) {
      var across = lack.dot(normal.cross(tangent())).times(point.get(SIDE_FIRMNESS));
      crosses =
          crosses.or(ACROSS.look(look, point, common, across, bound.negate(), bound, tolerance));
    }
    if (look == Row.Look.TAKE) {
      trace.answer(crosses.and(common.is(Common.OPEN)));
    }
  }

  private void walk(boolean met) {
    PRESSING.walk(point, common, met);
    ALONG.walk(point, common, met);
    if (!trace.isPlanar()) {
      ACROSS.walk(point, common, met);
    }
    if (met) {
      answerWhetherItActs();
    }
  }

  private void check() {
    var bound = point.get(BOUND);
    var load = point.get(PRESSING.next()).max(0);
    var grip = tangent().times(point.get(ALONG.next()).clamp(bound.negate(), bound));
    if (!trace.isPlanar()) {
      var across = point.get(ACROSS.next()).clamp(bound.negate(), bound);
      grip = grip.plus(normal.cross(tangent()).times(across));
    }
    var wanted = grip.plus(lack().across(normal).times(point.get(HEFT)));
    point.set(LOAD, load);
    point.set(GRIP, grip);
    point.set(WANTED, wanted);
    var most = load.times(point.get(FRICTION));
    common.add(Common.GRIP, most);
    if (trace.isPlanar()) {
      var lawful = wanted.dot(tangent()).clamp(most.negate(), most);
      common.add(Common.ERROR, grip.dot(tangent()).minus(lawful).abs());
    } else {
      var size = wanted.length();
      var lawful = wanted.times(size.min(most).over(size.max(Double.MIN_NORMAL)));
      common.add(Common.ERROR, grip.minus(lawful).length());
    }
  }

  private void answerWhetherItActs() {
    trace.answer(PRESSING.isBetween(point).or(point.is(BOUND)).and(common.is(Common.OPEN)));
  }

  /** The velocity that the point lacks under the carrier's twist. */
  private Vec lack() {
    return point.get(AIM).minus(carrier.get(Carrier.TWIST).at(arm));
  }

  private Num rubbingFirmness() {
    return point.is(BOUND).keep(point.get(FIRMNESS));
  }

  private Vec tangent() {
    return trace.isPlanar() ? normal.cross(Vec.Y) : flat(point.get(TANGENT));
  }

  /** Some direction of length 1 at a right angle to the normal. */
  private Vec level(Vec direction) {
    if (ground) {
      return direction.cross(Vec.Y);
    }
    var across =
        direction.y().abs().below(0.7).pick(direction.cross(Vec.Y), direction.cross(Vec.Z));
    return across.times(Num.ONE.over(across.length().max(Double.MIN_NORMAL)));
  }

  private Vec flat(Vec vector) {
    return ground ? vector.across(Vec.Z) : vector;
  }
}
