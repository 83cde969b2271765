package org.tagmata.core.internal.trial;

import static org.tagmata.core.internal.physics.StateFields.POSITION;
import static org.tagmata.core.internal.physics.StateFields.ROTATION;
import static org.tagmata.core.internal.physics.StateFields.STORED;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.internal.brain.Arrow;
import org.tagmata.core.internal.brain.BrainOwner;
import org.tagmata.core.internal.brain.BrainRuntime;
import org.tagmata.core.internal.brain.Circuit;
import org.tagmata.core.internal.brain.Controller;
import org.tagmata.core.internal.brain.Surroundings;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.physics.StateCopier;
import org.tagmata.core.internal.physics.StateFields;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * One of the moving things in a trial: the creature, its opponent or the cube. It is a view onto one lane of an {@link ActorLanes}.
 */
final class Actor implements BrainOwner {
  final ActorLanes lanes;
  final Anatomy anatomy;
  final int lane;

  private final Course course;
  private final @Nullable Phenotype phenotype;
  private final @Nullable Controller controller;
  private final Table[] bodies;
  private final boolean soft;

  /**
   * The activations that the controller last set.
   */
  private final double[] activations;

  private Surroundings surroundings = Surroundings.EMPTY;
  private @Nullable BrainRuntime brain;

  /**
   * Creates the view. The cube has neither a phenotype nor a controller.
   * @param phenotype the creature whose brain drives the actor, or null
   * @param controller what drives the actor in place of a brain, or null
   */
  Actor(
      ActorLanes lanes,
      int lane,
      Course course,
      @Nullable Phenotype phenotype,
      @Nullable Controller controller) {
    this.lanes = lanes;
    this.lane = lane;
    this.course = course;
    this.phenotype = phenotype;
    this.controller = controller;
    anatomy = lanes.anatomies.get(lane);
    bodies = lanes.state.bodies().toArray(Table[]::new);
    soft = anatomy.hasSoftMuscles();
    activations = new double[anatomy.actuators().size()];
    for (int i = 0; i < activations.length; i++) {
      if (phenotype != null
          ? phenotype.circuit().drives().get(i) != null
          : controller != null && controller.drives(i)) {
        lanes.actuation.setDriven(i, lane, phenotype != null);
      }
    }
  }

  @Nullable Circuit circuit() {
    return phenotype == null ? null : phenotype.circuit();
  }

  void setBrain(BrainRuntime runtime) {
    brain = runtime;
  }

  void perceive(Surroundings world) {
    surroundings = world;
  }

  /**
   * Lets the actor's controller, if it has one, set the activations.
   */
  void control() {
    if (controller != null) {
      controller.control(time(), activations);
      for (int i = 0; i < activations.length; i++) {
        if (controller.drives(i)) {
          lanes.actuation.setActivation(i, lane, activations[i]);
        }
      }
    }
  }

  Table body(int index) {
    return bodies[index];
  }

  Pose pose(int body) {
    return new Pose(bodies[body].get(POSITION, lane), bodies[body].get(ROTATION, lane));
  }

  /**
   * Copies a body's position and rotation into an array, in the format of {@link CreatureState#bodies}.
   */
  void readPose(int body, double[] into, int at) {
    bodies[body].read(StateFields.POSITION.x(), CreatureState.VELOCITY, lane, into, at);
  }

  Vec3 centre() {
    return centre(new Arrow()).toVec3();
  }

  Arrow centre(Arrow into) {
    var monitor = lanes.monitor;
    return into.set(monitor.centre(0, lane), monitor.centre(1, lane), monitor.centre(2, lane));
  }

  /**
   * Returns a sum plus the energy in the actor's soft muscles, in J.
   */
  double addStored(double sum) {
    double total = sum;
    for (int i = 0; soft && i < anatomy.muscles().size(); i++) {
      total += lanes.state.muscles().get(i).get(STORED, lane);
    }
    return total;
  }

  /**
   * Returns whether the actor may have blown up or be too fast, so that {@link BlowUpGuard} should examine it.
   */
  boolean isSuspect() {
    return lanes.monitor.isSuspect(lane) || !Double.isFinite(addStored(0));
  }

  /**
   * Returns a copy of the actor's current motion.
   */
  CreatureState snapshot() {
    var copier = new StateCopier(lanes.state, lane, new CreatureState(anatomy));
    copier.motionToState();
    return copier.state();
  }

  Frame frame(double time, boolean scored, Map<String, Vec3> places, List<Frame> others) {
    return new Frame(
        time,
        scored,
        IntStream.range(0, bodies.length).mapToObj(this::pose).toList(),
        centre(),
        IntStream.range(0, activations.length)
            .mapToObj(i -> (float) lanes.actuation.activation(i, lane))
            .toList(),
        brain == null ? List.of() : brain.signals(lane),
        places,
        others,
        soft
            ? Arrays.stream(lanes.world.particles(lane, lanes.occupant)).map(Actor::kept).toList()
            : List.of());
  }

  @Override
  public int lane() {
    return lane;
  }

  @Override
  public Anatomy anatomy() {
    return anatomy;
  }

  @Override
  public double[] genes() {
    return Objects.requireNonNull(phenotype).genotype().genes();
  }

  @Override
  public long seed() {
    return course.seed();
  }

  @Override
  public Surroundings surroundings() {
    return surroundings;
  }

  @Override
  public boolean isAwake() {
    return course.isScoring();
  }

  @Override
  public double time() {
    return course.scoredTime();
  }

  @Override
  public void fail(String reason) {
    course.fail(reason);
  }

  private static FloatBuffer kept(double[] values) {
    var copy = new float[values.length];
    for (int i = 0; i < copy.length; i++) {
      copy[i] = (float) values[i];
    }
    return FloatBuffer.wrap(copy).asReadOnlyBuffer();
  }
}
