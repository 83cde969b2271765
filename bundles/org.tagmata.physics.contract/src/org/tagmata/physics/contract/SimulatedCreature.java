package org.tagmata.physics.contract;

import java.util.List;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.engine.Simulation;
import org.tagmata.core.engine.World;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * One creature in a running simulation, with the physical quantities that tests check, such as
 * momentum and energy.
 */
public final class SimulatedCreature {
  static final double G = 9.81;
  public static final Landscape SPACE = new Landscape(Vec3.ZERO, false, 0, List.of());
  public static final Landscape FLAT = new Landscape(new Vec3(0, 0, -G), true, 1, List.of());

  public final Anatomy anatomy;
  public final Simulation simulation;
  public final CreatureState state;
  final double step;

  public SimulatedCreature(Engine engine, Anatomy anatomy, Landscape landscape, double step) {
    this(engine, new World.Occupant(anatomy, Pose.IDENTITY), landscape, step);
  }

  SimulatedCreature(Engine engine, World.Occupant occupant, Landscape landscape, double step) {
    anatomy = occupant.anatomy();
    this.step = step;
    var world = new World(landscape, List.of(occupant));
    simulation = engine.open(List.of(world), step);
    state = simulation.state(0, 0);
  }

  public static Engine engine(String name) {
    return Arguments.of(Catalog.installed().get(WordKind.ENGINE, name)).create(Engine.class);
  }

  public SimulatedCreature run(double seconds) {
    return run(seconds, () -> {});
  }

  /** Runs the simulation for some seconds, and calls an observer after each step. */
  SimulatedCreature run(double seconds, Runnable observer) {
    for (long i = Math.round(seconds / step); i > 0; i--) {
      simulation.step();
      observer.run();
    }
    return this;
  }

  SimulatedCreature motor(int axis, double speed, double limit) {
    state.motorSpeed[axis] = speed;
    state.motorLimit[axis] = limit;
    return this;
  }

  /**
   * Runs the simulation for some seconds, and returns the mean period with which the first axis
   * swings about a middle position.
   */
  double period(double middle, double seconds) {
    double first = Double.NaN;
    double last = Double.NaN;
    int swings = -1;
    for (int i = 0; i < seconds / step; i++) {
      double before = state.position[0] - middle;
      simulation.step();
      double after = state.position[0] - middle;
      if (before < 0 && after >= 0) {
        last = step * (i + before / (before - after));
        first = ++swings == 0 ? last : first;
      }
    }
    return (last - first) / swings;
  }

  public Vec3 position(int body) {
    return state.bodyPose(body).position();
  }

  public Vec3 centre() {
    var sum = Vec3.ZERO;
    for (int i = 0; i < anatomy.bodies().size(); i++) {
      sum = sum.plus(position(i).times(anatomy.bodies().get(i).mass()));
    }
    return sum.times(1 / anatomy.mass());
  }

  Vec3 momentum() {
    var sum = Vec3.ZERO;
    for (int i = 0; i < anatomy.bodies().size(); i++) {
      sum = sum.plus(momentum(i));
    }
    return sum;
  }

  Vec3 momentum(int body) {
    return state.bodyVelocity(body).times(anatomy.bodies().get(body).mass());
  }

  public Vec3 angularMomentum() {
    var sum = Vec3.ZERO;
    for (int i = 0; i < anatomy.bodies().size(); i++) {
      sum = sum.plus(position(i).cross(momentum(i))).plus(spinMomentum(i));
    }
    return sum;
  }

  public Vec3 spinMomentum(int body) {
    var inertia = anatomy.bodies().get(body).inertia().rotated(state.bodyPose(body).rotation());
    return inertia.times(state.bodySpin(body));
  }

  public double kineticEnergy() {
    double sum = 0;
    for (int i = 0; i < anatomy.bodies().size(); i++) {
      sum += momentum(i).dot(state.bodyVelocity(i)) + spinMomentum(i).dot(state.bodySpin(i));
    }
    return sum / 2;
  }
}
