package org.tagmata.physics.lanes.internal.soft;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneTable;
import org.tagmata.physics.BallastInertia;
import org.tagmata.physics.SoftMuscleConstants;
import org.tagmata.physics.lanes.internal.dynamics.Articulation;
import org.tagmata.physics.lanes.internal.dynamics.MomentumFormulas;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/** The soft muscles of one creature across all lanes, and their part in each step of the world. */
public final class Musculature {
  private final WorldLanes world;
  private final Articulation creature;
  private final LaneTable frame;
  private final SoftMuscleStepper[] muscles;
  private final KernelCall[] predictCalls;
  private final KernelCall[] loadCalls;
  private final KernelCall[] unloadCalls;
  private final KernelCall[] followCalls;

  /**
   * Builds the meshes of a creature that has soft muscles, and lets them settle into their shapes.
   *
   * @param creatures all creatures of the world, which are still at rest
   */
  public Musculature(WorldLanes world, Articulation creature, List<Articulation> creatures) {
    this.world = world;
    this.creature = creature;
    frame = world.lanes().table(MeshFrame.LAYOUT);
    for (int lane = 0; lane < world.width(); lane++) {
      frame.set(MeshFrame.ORIGIN, lane, creature.table().get(MomentumFormulas.ROOT, lane));
    }
    var skeletons = new MuscleBones(world, frame, creatures);
    var plan = creature.anatomy(0).muscles();
    muscles =
        IntStream.range(0, plan.size())
            .filter(i -> plan.get(i).isSoft())
            .mapToObj(i -> new SoftMuscleStepper(world, frame, skeletons, creature, i))
            .toArray(SoftMuscleStepper[]::new);
    fit();

    var ballasts = ballasts(skeletons);
    predictCalls =
        skeletons.all().flatMap(bone -> bone.predictCalls.stream()).toArray(KernelCall[]::new);
    loadCalls =
        Stream.concat(
                skeletons.all().flatMap(bone -> bone.loadCalls.stream()),
                ballasts.stream().map(ballast -> ballast.lend))
            .toArray(KernelCall[]::new);
    unloadCalls = ballasts.stream().map(ballast -> ballast.reclaim).toArray(KernelCall[]::new);
    followCalls =
        Stream.concat(
                Stream.of(world.lanes().call(MeshFrame.FOLLOW, frame, creature.table())),
                skeletons.all().map(bone -> bone.shift))
            .toArray(KernelCall[]::new);
  }

  public Articulation creature() {
    return creature;
  }

  /** Moves the meshes through the coming step, before any creature is prepared for it. */
  public void advance() {
    frame.fill(MeshFrame.FROZEN, 0);
    frame.fill(MeshFrame.STEPPING, 1);
    KernelCall.run(predictCalls);
    for (var muscle : muscles) {
      muscle.advance();
      muscle.tendon.pull.run();
    }
  }

  /** Gives the prepared bodies the meshes' impulses and their ballast. */
  public void load() {
    KernelCall.run(loadCalls);
  }

  /** Takes the ballast off again, after the solver and before the bodies move. */
  public void unload() {
    KernelCall.run(unloadCalls);
  }

  /** Follows the bodies that have moved, and writes the muscles' energies. */
  public void report() {
    KernelCall.run(followCalls);
    for (var muscle : muscles) {
      muscle.tendon.report.run();
      muscle.updateStatistics();
    }
  }

  /** Moves only the meshes of some lanes, and of those only the ones that are not still yet. */
  public void stepFrozen(IntPredicate due) {
    frame.fill(MeshFrame.FROZEN, 1);
    for (int lane = 0; lane < world.width(); lane++) {
      frame.set(MeshFrame.STEPPING, lane, due.test(lane));
    }
    for (var muscle : muscles) {
      if (muscle.advance()) {
        muscle.updateStatistics();
      }
    }
  }

  /** Copies the positions and momenta of one lane's particles into a state. */
  public void read(int lane, CreatureState state) {
    for (var muscle : muscles) {
      muscle.read(lane, state.particles[muscle.index], state.momenta[muscle.index]);
    }
  }

  private void fit() {
    double shortest =
        IntStream.range(0, world.width()).mapToDouble(world::step).min().orElseThrow();
    for (int i = 0; i * shortest < SoftMuscleConstants.FITTING_TIME; i++) {
      int made = i;
      stepFrozen(lane -> made * world.step(lane) < SoftMuscleConstants.FITTING_TIME);
    }
    // A world starts without momentum.
    for (var muscle : muscles) {
      muscle.halt();
    }
  }

  /** Returns the ballasts that any lane needs. */
  private List<BodyBallast> ballasts(MuscleBones skeletons) {
    var sizes = new ArrayList<List<BallastInertia>>();
    for (int i = 0; i < creature.anatomy(0).bodies().size(); i++) {
      int body = i;
      var bone = skeletons.bone(creature, body);
      sizes.add(
          IntStream.range(0, world.width())
              .mapToObj(lane -> new BallastInertia(creature.anatomy(lane), body, bone.pose(lane)))
              .toList());
    }
    for (var muscle : muscles) {
      var plan = creature.anatomy(0).muscles().get(muscle.index);
      for (int i = 0; i < world.width(); i++) {
        int lane = i;
        muscle
            .mesh
            .model(lane)
            .addCarriedMass(
                sizes.get(plan.fromBody()).get(lane),
                sizes.get(plan.toBody()).get(lane),
                particle -> muscle.mesh.particles.get(particle).get(ParticleFields.POSITION, lane));
      }
    }
    return IntStream.range(0, sizes.size())
        .filter(body -> sizes.get(body).stream().anyMatch(BodyBallast::isNeeded))
        .mapToObj(
            body ->
                new BodyBallast(world.lanes(), frame, creature.body(body).table(), sizes.get(body)))
        .toList();
  }
}
