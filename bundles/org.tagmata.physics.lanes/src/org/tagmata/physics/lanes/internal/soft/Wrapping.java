package org.tagmata.physics.lanes.internal.soft;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * Keeps one mesh out of the creatures' solids, the ground and the obstacles, so that a muscle wraps around them.
 */
final class Wrapping {
  private final WorldLanes world;
  private final Mesh mesh;
  private final List<Neighbour> neighbours = new ArrayList<>();

  // The calls of the present step.
  private final List<Call> placing = new ArrayList<>();
  private final List<Call> flesh = new ArrayList<>();
  private final List<Call> core = new ArrayList<>();

  /** A solid, and its finder from the time that it first comes near. */
  private static final class Neighbour {
    final MovingSolid solid;
    @Nullable TouchFinder finder;

    Neighbour(MovingSolid solid) {
      this.solid = solid;
    }
  }

  Wrapping(WorldLanes world, Mesh mesh) {
    this.world = world;
    this.mesh = mesh;
  }

  /**
   * Adds a solid on a bone, whose shape the caller then sets. Solids act in the order in which they were added.
   */
  MovingSolid add(Bone bone) {
    var solid = new MovingSolid(world, mesh, bone);
    neighbours.add(new Neighbour(solid));
    return solid;
  }

  /** Finds what could touch in the step that has begun. */
  void approach() {
    placing.clear();
    flesh.clear();
    core.clear();
    for (int i = 0; i < neighbours.size(); i++) {
      var neighbour = neighbours.get(i);
      neighbour.solid.place.run();
      if (neighbour.solid.isNear.test()) {
        if (neighbour.finder == null) {
          neighbour.finder = new TouchFinder(world, mesh, neighbour.solid);
        }
        int known = flesh.size() + core.size();
        neighbour.finder.find(flesh, core);
        if (flesh.size() + core.size() > known && !neighbour.solid.bone.isLandscape()) {
          placing.add(neighbour.solid.place);
        }
      }
    }
  }

  /** Moves the solids to the time of a substep, and pushes the particles out of them. */
  void pushFlesh() {
    run(placing);
    run(flesh);
  }

  /**
   * Pushes the core out of the solids. It runs last in a substep, so that nothing undoes it.
   */
  void stopCore() {
    run(core);
  }

  private static void run(List<Call> calls) {
    for (int i = 0; i < calls.size(); i++) {
      calls.get(i).run();
    }
  }
}
