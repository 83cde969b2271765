package org.tagmata.physics.lanes.internal.soft;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.physics.BallastSize;
import org.tagmata.core.internal.physics.SoftConstants;
import org.tagmata.physics.lanes.internal.dynamics.Articulation;
import org.tagmata.physics.lanes.internal.dynamics.Momentum;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * The soft muscles of one creature across all lanes, and their part in each step of the world.
 */
public final class Musculature {
  private final WorldLanes world;
  private final Articulation creature;
  private final Table frame;
  private final SoftMuscle[] muscles;
  private final Call[] foreseeing;
  private final Call[] loading;
  private final Call[] unloading;
  private final Call[] following;

  /**
   * Builds the meshes of a creature that has soft muscles, and lets them settle into their shapes.
   * @param creatures all creatures of the world, which are still at rest
   */
  public Musculature(WorldLanes world, Articulation creature, List<Articulation> creatures) {
    this.world = world;
    this.creature = creature;
    frame = world.lanes().table(MeshFrame.LAYOUT);
    for (int lane = 0; lane < world.width(); lane++) {
      frame.set(MeshFrame.ORIGIN, lane, creature.table().get(Momentum.ROOT, lane));
    }
    var skeletons = new Skeletons(world, frame, creatures);
    var plan = creature.anatomy(0).muscles();
    muscles =
        IntStream.range(0, plan.size())
            .filter(i -> plan.get(i).isSoft())
            .mapToObj(i -> new SoftMuscle(world, frame, skeletons, creature, i))
            .toArray(SoftMuscle[]::new);
    fit();

    var ballasts = ballasts(skeletons);
    foreseeing = skeletons.all().flatMap(bone -> bone.foreseeing.stream()).toArray(Call[]::new);
    loading =
        Stream.concat(
                skeletons.all().flatMap(bone -> bone.loading.stream()),
                ballasts.stream().map(ballast -> ballast.lend))
            .toArray(Call[]::new);
    unloading = ballasts.stream().map(ballast -> ballast.reclaim).toArray(Call[]::new);
    following =
        Stream.concat(
                Stream.of(world.lanes().call(MeshFrame.FOLLOW, frame, creature.table())),
                skeletons.all().map(bone -> bone.shift))
            .toArray(Call[]::new);
  }

  public Articulation creature() {
    return creature;
  }

  /** Moves the meshes through the coming step, before any creature is prepared for it. */
  public void advance() {
    frame.fill(MeshFrame.FROZEN, 0);
    frame.fill(MeshFrame.STEPPING, 1);
    Call.run(foreseeing);
    for (var muscle : muscles) {
      muscle.advance();
      muscle.tendon.pull.run();
    }
  }

  /** Gives the prepared bodies the meshes' impulses and their ballast. */
  public void load() {
    Call.run(loading);
  }

  /** Takes the ballast off again, after the solver and before the bodies move. */
  public void unload() {
    Call.run(unloading);
  }

  /** Follows the bodies that have moved, and writes the muscles' energies. */
  public void report() {
    Call.run(following);
    for (var muscle : muscles) {
      muscle.tendon.report.run();
      muscle.survey();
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
        muscle.survey();
      }
    }
  }

  /**
   * Copies the positions and momenta of one lane's particles into a state.
   */
  public void read(int lane, CreatureState state) {
    for (var muscle : muscles) {
      muscle.read(lane, state.particles[muscle.index], state.momenta[muscle.index]);
    }
  }

  private void fit() {
    double shortest =
        IntStream.range(0, world.width()).mapToDouble(world::step).min().orElseThrow();
    for (int i = 0; i * shortest < SoftConstants.FITTING; i++) {
      int made = i;
      stepFrozen(lane -> made * world.step(lane) < SoftConstants.FITTING);
    }
    // A world starts without momentum.
    for (var muscle : muscles) {
      muscle.halt();
    }
  }

  /** Returns the ballasts that any lane needs. */
  private List<Ballast> ballasts(Skeletons skeletons) {
    var sizes = new ArrayList<List<BallastSize>>();
    for (int i = 0; i < creature.anatomy(0).bodies().size(); i++) {
      int body = i;
      var bone = skeletons.bone(creature, body);
      sizes.add(
          IntStream.range(0, world.width())
              .mapToObj(lane -> new BallastSize(creature.anatomy(lane), body, bone.pose(lane)))
              .toList());
    }
    for (var muscle : muscles) {
      var plan = creature.anatomy(0).muscles().get(muscle.index);
      for (int i = 0; i < world.width(); i++) {
        int lane = i;
        muscle
            .mesh
            .model(lane)
            .burden(
                sizes.get(plan.fromBody()).get(lane),
                sizes.get(plan.toBody()).get(lane),
                particle -> muscle.mesh.particles.get(particle).get(Particle.POSITION, lane));
      }
    }
    return IntStream.range(0, sizes.size())
        .filter(body -> sizes.get(body).stream().anyMatch(Ballast::isNeeded))
        .mapToObj(
            body -> new Ballast(world.lanes(), frame, creature.body(body).table(), sizes.get(body)))
        .toList();
  }
}
