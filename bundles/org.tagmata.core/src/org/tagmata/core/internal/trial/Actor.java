package org.tagmata.core.internal.trial;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.RigidBody;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.internal.brain.Arrow;
import org.tagmata.core.internal.brain.Controller;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/** One body in a world, with what acts on it: a creature, its opponent or the cube. */
final class Actor {
  final Anatomy anatomy;
  final CreatureState state;
  final Actuation actuation;
  private final Controller controller;
  private final @Nullable Drag drag;
  private final double mass;
  private final double[] masses;

  Actor(
      Anatomy anatomy,
      CreatureState state,
      Controller controller,
      Landscape landscape,
      double step) {
    this.anatomy = anatomy;
    this.state = state;
    this.controller = controller;
    actuation = new Actuation(anatomy, state, controller, step);
    drag = landscape.drag() > 0 ? new Drag(anatomy, landscape.drag(), step) : null;
    mass = anatomy.mass();
    masses = anatomy.bodies().stream().mapToDouble(RigidBody::mass).toArray();
  }

  /** Sets the controls for one step. The time is that since scoring started. */
  void act(boolean awake, double time) {
    if (awake) {
      controller.control(time, state, actuation.activations());
    }
    actuation.apply(awake);
    if (drag != null) {
      drag.apply(state);
    }
  }

  Vec3 centre() {
    return centre(new Arrow()).toVec3();
  }

  Arrow centre(Arrow into) {
    return mean(CreatureState.POSITION, into);
  }

  /** The mean of a vector of the state over the bodies, by mass. */
  Arrow mean(int offset, Arrow into) {
    double x = 0;
    double y = 0;
    double z = 0;
    for (int body = 0; body < masses.length; body++) {
      double weight = masses[body];
      int at = CreatureState.STRIDE * body + offset;
      x += weight * state.bodies[at];
      y += weight * state.bodies[at + 1];
      z += weight * state.bodies[at + 2];
    }
    return into.set(x / mass, y / mass, z / mass);
  }

  Frame frame(double time, boolean scored, Map<String, Vec3> places, List<Frame> others) {
    var bodies = new ArrayList<Pose>();
    for (int body = 0; body < anatomy.bodies().size(); body++) {
      bodies.add(state.bodyPose(body));
    }
    var activations = new ArrayList<Float>();
    for (double activation : actuation.activations()) {
      activations.add((float) activation);
    }
    return new Frame(
        time,
        scored,
        List.copyOf(bodies),
        centre(),
        List.copyOf(activations),
        controller.signals(),
        places,
        others,
        anatomy.hasSoftMuscles()
            ? Arrays.stream(state.particles).map(Actor::kept).toList()
            : List.of());
  }

  private static FloatBuffer kept(double[] values) {
    var copy = new float[values.length];
    for (int i = 0; i < copy.length; i++) {
      copy[i] = (float) values[i];
    }
    return FloatBuffer.wrap(copy).asReadOnlyBuffer();
  }
}
