package org.tagmata.physics.lanes.internal;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.body.RigidBody;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.lanes.internal.kernel.Call;
import org.tagmata.physics.lanes.internal.kernel.Formula;
import org.tagmata.physics.lanes.internal.kernel.Lanes;
import org.tagmata.physics.lanes.internal.kernel.Layout;
import org.tagmata.physics.lanes.internal.kernel.Layout.Field;
import org.tagmata.physics.lanes.internal.kernel.Layout.MatField;
import org.tagmata.physics.lanes.internal.kernel.Layout.SixField;
import org.tagmata.physics.lanes.internal.kernel.Layout.VecField;
import org.tagmata.physics.lanes.internal.kernel.Mat;
import org.tagmata.physics.lanes.internal.kernel.Num;
import org.tagmata.physics.lanes.internal.kernel.Six;
import org.tagmata.physics.lanes.internal.kernel.Table;
import org.tagmata.physics.lanes.internal.kernel.Trace;
import org.tagmata.physics.lanes.internal.kernel.Vec;

/** A rigid body in every lane. */
final class Body {
  static final Layout LAYOUT = new Layout(Carrier.LAYOUT);
  static final VecField POSITION = LAYOUT.polar();
  static final VecField VELOCITY = LAYOUT.polar();
  static final VecField SPIN = LAYOUT.axial();
  static final MatField AXES = LAYOUT.rotation();

  /** From the first root's centre to its own. */
  static final VecField ARM = LAYOUT.polar();

  private static final Field TURN_W = LAYOUT.number();
  private static final VecField TURN = LAYOUT.axial();
  private static final Field MASS = LAYOUT.number();
  private static final MatField INERTIA = LAYOUT.inertia();
  private static final MatField TURNED_INERTIA = LAYOUT.inertia();
  private static final SixField PUSH = LAYOUT.six();

  /** The momentum that its forces alone would leave it, less that of its drift. */
  private static final SixField FREE = LAYOUT.six();

  private static final Formula PREPARE = new Formula("Prepare", Body::prepare);
  private static final Formula WEIGH = new Formula("Weigh", Body::weigh);
  private static final Formula ADVANCE = new Formula("Advance", Body::advance);

  final Table table;

  /** The freedoms that move it against the first root, from there down. */
  final List<Freedom> chain = new ArrayList<>();

  /** Takes up the forces of the coming step. */
  final Call prepare;

  /** Begins an answer with its own masses and momentum. */
  final Call weigh;

  /** Moves it on by the answer. */
  final Call advance;

  private final boolean planar;

  Body(Lanes lanes, Table common) {
    planar = lanes.isPlanar();
    table = lanes.table(LAYOUT);
    prepare = lanes.call(PREPARE, table, common);
    weigh = lanes.call(WEIGH, table);
    advance = lanes.call(ADVANCE, table, common);
  }

  void describe(int lane, RigidBody rigid, Pose start) {
    table.set(MASS, lane, rigid.mass());
    table.set(INERTIA.x(), lane, rigid.inertia().times(Vec3.X));
    table.set(INERTIA.y(), lane, rigid.inertia().times(Vec3.Y));
    table.set(INERTIA.z(), lane, rigid.inertia().times(Vec3.Z));
    var turn = start.rotation();
    table.set(POSITION, lane, start.apply(rigid.centre()));
    table.set(TURN_W, lane, turn.w());
    table.set(TURN, lane, new Vec3(turn.x(), turn.y(), turn.z()));
    table.set(AXES, lane, turn);
  }

  /** Takes a force and a torque. */
  void push(int lane, double[] pushes, int at) {
    table.set(PUSH.linear(), lane, Vec3.of(pushes, at));
    table.set(PUSH.angular(), lane, Vec3.of(pushes, at + 3));
  }

  /** Writes its pose and motion out, and gives the sum of their sizes. */
  double report(int lane, double[] bodies, int at) {
    double size =
        copy(POSITION.x(), lane, bodies, at + CreatureState.POSITION)
            + copy(POSITION.z(), lane, bodies, at + CreatureState.POSITION + 2)
            + copy(VELOCITY.x(), lane, bodies, at + CreatureState.VELOCITY)
            + copy(VELOCITY.z(), lane, bodies, at + CreatureState.VELOCITY + 2)
            + copy(SPIN.y(), lane, bodies, at + CreatureState.SPIN + 1);
    copy(POSITION.y(), lane, bodies, at + CreatureState.POSITION + 1);
    copy(TURN_W, lane, bodies, at + CreatureState.ROTATION);
    copy(TURN.y(), lane, bodies, at + CreatureState.ROTATION + 2);
    if (!planar) {
      copy(TURN.x(), lane, bodies, at + CreatureState.ROTATION + 1);
      copy(TURN.z(), lane, bodies, at + CreatureState.ROTATION + 3);
      size +=
          copy(VELOCITY.y(), lane, bodies, at + CreatureState.VELOCITY + 1)
              + copy(SPIN.x(), lane, bodies, at + CreatureState.SPIN)
              + copy(SPIN.z(), lane, bodies, at + CreatureState.SPIN + 2);
    }
    return size;
  }

  private double copy(Field field, int lane, double[] values, int at) {
    values[at] = table.get(field, lane);
    return Math.abs(values[at]);
  }

  private static void prepare(Trace trace) {
    var body = trace.next();
    var common = trace.next();
    var axes = body.get(AXES);
    body.set(TURNED_INERTIA, axes.times(body.get(INERTIA)).times(axes.transposed()));
    var inertia = body.get(TURNED_INERTIA);
    var step = common.get(Common.STEP);
    var arm = body.get(ARM);
    var drift = body.get(Carrier.DRIFT);
    var push = body.get(PUSH).times(step);
    var velocity = body.get(VELOCITY);
    var spin = body.get(SPIN);
    var linear =
        velocity
            .minus(drift.at(arm))
            .plus(common.get(Common.GRAVITY).times(step))
            .times(body.get(MASS))
            .plus(push.linear());
    var free = trace.isPlanar() ? spin : precessed(inertia, spin, step);
    var angular = inertia.times(free.minus(drift.angular())).plus(push.angular());
    body.set(FREE, new Six(linear, angular.plus(arm.cross(linear))));
    body.set(Carrier.TWIST, Six.motion(velocity, spin, arm).minus(drift));
  }

  /** The spin after a step of the gyroscopic torque, which is implicit as in ode4j. */
  private static Vec precessed(Mat inertia, Vec spin, Num step) {
    var moment = inertia.times(spin);
    var h = moment.times(step);
    var x = inertia.x().plus(new Vec(Num.ZERO, h.z().negate(), h.y()));
    var y = inertia.y().plus(new Vec(h.z(), Num.ZERO, h.x().negate()));
    var z = inertia.z().plus(new Vec(h.y().negate(), h.x(), Num.ZERO));
    var across = y.cross(z);
    var turned = moment.cross(x);
    return new Vec(moment.dot(across), turned.dot(z).negate(), turned.dot(y))
        .times(Num.ONE.over(x.dot(across)));
  }

  private static void weigh(Trace trace) {
    var body = trace.next();
    var own = Mat.of((row, column) -> row.equals(column) ? body.get(MASS) : Num.ZERO);
    var point = Carrier.ofPoint(own, body.get(ARM));
    var inertia = body.get(TURNED_INERTIA);
    body.set(
        Carrier.MASSES,
        (row, column) ->
            point
                .apply(row, column)
                .plus(column < 3 ? Num.ZERO : inertia.get(row - 3, column - 3)));
    body.set(Carrier.MOMENTUM, body.get(FREE));
  }

  private static void advance(Trace trace) {
    var body = trace.next();
    var step = trace.next().get(Common.STEP);
    var twist = body.get(Carrier.TWIST).plus(body.get(Carrier.DRIFT));
    var velocity = twist.at(body.get(ARM));
    body.set(VELOCITY, velocity);
    body.set(SPIN, twist.angular());
    body.set(POSITION, body.get(POSITION).plus(velocity.times(step)));
    var half = twist.angular().times(step.times(0.5));
    var old = body.get(TURN);
    var w = body.get(TURN_W).minus(half.dot(old));
    var turn = old.plus(half.times(body.get(TURN_W))).plus(half.cross(old));
    var scale = Num.ONE.over(w.times(w).plus(turn.dot(turn)).sqrt());
    body.set(TURN_W, w.times(scale));
    body.set(TURN, turn.times(scale));
    body.set(AXES, Mat.turn(body.get(TURN_W), body.get(TURN)));
  }
}
