package org.tagmata.physics.lanes.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Axis;
import org.tagmata.core.body.JointKind;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.internal.physics.Stops;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.lanes.internal.kernel.Call;
import org.tagmata.physics.lanes.internal.kernel.Layout;

/** One creature of each lane's world, and its exchange with their states. */
final class Figure {
  /** No position or speed of a sound world comes near this. */
  private static final double BOUND = 1e9;

  /** Of a ball joint's inertia: it keeps the equations regular where two axes line up. */
  private static final double LEAST_ARMATURE = 1e-9;

  final CreatureState[] states;
  final List<Body> bodies = new ArrayList<>();
  final List<Shape> shapes = new ArrayList<>();

  /** Brings the joints up to date with the bodies. */
  final List<Call> measuring = new ArrayList<>();

  /** Those of its anatomy. */
  final List<Freedom> axes = new ArrayList<>();

  private final List<Muscle> muscles = new ArrayList<>();

  private final double rate;

  /** Whether a lane's bodies hold any push. */
  private final boolean[] pushed;

  /** Builds it, and adds its freedoms to those of the world. */
  Figure(Stock stock, List<Pose> starts, List<Freedom> freedoms, boolean first) {
    var plan = stock.plan();
    states = stock.anatomies().stream().map(CreatureState::new).toArray(CreatureState[]::new);
    rate = 1 / stock.step();
    pushed = new boolean[states.length];
    for (int i = 0; i < plan.bodies().size(); i++) {
      var body = first && i == 0 ? stock.root() : new Body(stock.lanes(), stock.common());
      for (int lane = 0; lane < states.length; lane++) {
        body.describe(lane, stock.anatomies().get(lane).bodies().get(i), starts.get(lane));
      }
      bodies.add(body);
    }
    if (!first) {
      loosen(stock, freedoms);
    }
    for (int i = 0; i < plan.joints().size(); i++) {
      var joint = plan.joints().get(i);
      var parent = bodies.get(joint.parentBody());
      for (int k = 0; k < joint.axes(); k++) {
        axes.add(
            new Freedom(stock.lanes(), freedoms.size(), bodies.get(joint.childBody()), parent));
        freedoms.add(axes.get(axes.size() - 1));
      }
      measuring.add(Linkage.of(stock, i, parent, axes.subList(joint.firstAxis(), axes.size())));
    }
    stock.describe((lane, anatomy) -> describeAxes(lane, anatomy, stock.step()));
    for (int i = 0; i < plan.solids().size(); i++) {
      shapes.add(new Shape(stock, i, bodies.get(plan.solids().get(i).body()), states));
    }
    for (int i = 0; i < plan.muscles().size(); i++) {
      muscles.add(new Muscle(stock, i, bodies, axes, states));
    }
  }

  /** Takes a lane's controls, and says whether they are all numbers. */
  boolean control(int lane) {
    var state = states[lane];
    double sum = 0;
    for (int i = 0; i < state.position.length; i++) {
      sum += Drive.control(axes.get(i).table, lane, state, i);
    }
    for (double activation : state.activation) {
      sum += activation;
    }
    long bits = 0;
    for (double push : state.pushes) {
      bits |= Double.doubleToRawLongBits(push);
    }
    if (bits != 0 || pushed[lane]) {
      pushed[lane] = bits != 0;
      for (int i = 0; i < bodies.size(); i++) {
        bodies.get(i).push(lane, state.pushes, CreatureState.PUSH * i);
      }
    }
    Arrays.fill(state.contacts, 0);
    return Double.isFinite(sum);
  }

  /** Adds the muscles that pull. */
  void tense(Agenda agenda, boolean[] alive) {
    if (!muscles.isEmpty()) {
      axes.forEach(axis -> axis.table.fill(Drive.BRACE, 0));
      muscles.forEach(muscle -> muscle.prepare(agenda, alive));
    }
  }

  /** Writes a lane's state, and says whether it is sound. */
  boolean report(int lane) {
    var state = states[lane];
    double size = 0;
    for (int i = 0; i < bodies.size(); i++) {
      size += bodies.get(i).report(lane, state.bodies, CreatureState.STRIDE * i);
    }
    for (int i = 0; i < state.position.length; i++) {
      Drive.report(axes.get(i).table, lane, state, i, rate);
    }
    for (int i = 0; i < state.length.length; i++) {
      muscles.get(i).report(lane);
    }
    return size < BOUND;
  }

  /** Hangs its root from the first by freedoms along which nothing acts. */
  private void loosen(Stock stock, List<Freedom> freedoms) {
    for (int i = 0; i < 6; i++) {
      if (!stock.lanes().isPlanar() || Layout.isInPlane(i)) {
        var freedom = new Freedom(stock.lanes(), freedoms.size(), bodies.get(0), stock.root());
        freedom.table.fill(
            (i < 3 ? Freedom.MOTION.linear() : Freedom.MOTION.angular()).get(i % 3), 1);
        freedoms.add(freedom);
      }
    }
    measuring.add(Linkage.loose(stock, bodies.get(0)));
  }

  private void describeAxes(int lane, Anatomy anatomy, double step) {
    double size = Math.max(anatomy.length(), anatomy.extent(Vec3.Z));
    for (int i = 0; i < axes.size(); i++) {
      var axis = anatomy.axes().get(i);
      var joint = anatomy.joints().get(axis.joint());
      double mobility = 0;
      for (int body : new int[] {joint.childBody(), joint.parentBody()}) {
        var way = axis.direction();
        var angular = axis.sliding() ? Linkage.fromCentre(joint, body, anatomy).cross(way) : way;
        mobility +=
            Muscle.mobility(anatomy.bodies().get(body), axis.sliding() ? way : Vec3.ZERO, angular);
      }
      if (joint.kind() == JointKind.SPHERICAL) {
        var limits = Stops.of(anatomy, i);
        double armature = axis.armature() + LEAST_ARMATURE / mobility;
        axis =
            new Axis(
                axis.joint(),
                false,
                axis.direction(),
                limits,
                axis.spring(),
                axis.rest(),
                axis.damping(),
                armature);
      }
      double heft = anatomy.mass() * (axis.sliding() ? 1 : size * size);
      Drive.describe(axes.get(i).table, lane, axis, mobility, heft, step);
    }
  }
}
