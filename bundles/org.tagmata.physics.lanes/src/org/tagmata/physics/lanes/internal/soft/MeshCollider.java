package org.tagmata.physics.lanes.internal.soft;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.kernel.KernelCall;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * Keeps one mesh out of the creatures' solids, the ground and the obstacles, so that a muscle wraps
 * around them.
 */
final class MeshCollider {
  private final WorldLanes world;
  private final MeshTables mesh;
  private final List<Neighbour> neighbours = new ArrayList<>();

  // The calls of the present step.
  private final List<KernelCall> placeCalls = new ArrayList<>();
  private final List<KernelCall> fleshCalls = new ArrayList<>();
  private final List<KernelCall> coreCalls = new ArrayList<>();

  /** A solid, and its finder from the time that it first comes near. */
  private static final class Neighbour {
    final MovingSolid solid;
    @Nullable MeshContactFinder finder;

    Neighbour(MovingSolid solid) {
      this.solid = solid;
    }
  }

  MeshCollider(WorldLanes world, MeshTables mesh) {
    this.world = world;
    this.mesh = mesh;
  }

  /**
   * Adds a solid on a bone, whose shape the caller then sets. Solids act in the order in which they
   * were added.
   */
  MovingSolid add(MuscleBone bone) {
    var solid = new MovingSolid(world, mesh, bone);
    neighbours.add(new Neighbour(solid));
    return solid;
  }

  /** Finds what could touch in the step that has begun. */
  void findContacts() {
    placeCalls.clear();
    fleshCalls.clear();
    coreCalls.clear();
    for (int i = 0; i < neighbours.size(); i++) {
      var neighbour = neighbours.get(i);
      neighbour.solid.place.run();
      if (neighbour.solid.isNear.test()) {
        if (neighbour.finder == null) {
          neighbour.finder = new MeshContactFinder(world, mesh, neighbour.solid);
        }
        int known = fleshCalls.size() + coreCalls.size();
        neighbour.finder.find(fleshCalls, coreCalls);
        if (fleshCalls.size() + coreCalls.size() > known && !neighbour.solid.bone.isLandscape()) {
          placeCalls.add(neighbour.solid.place);
        }
      }
    }
  }

  /** Moves the solids to the time of a substep, and pushes the particles out of them. */
  void pushFlesh() {
    run(placeCalls);
    run(fleshCalls);
  }

  /** Pushes the core out of the solids. It runs last in a substep, so that nothing undoes it. */
  void stopCore() {
    run(coreCalls);
  }

  private static void run(List<KernelCall> calls) {
    for (int i = 0; i < calls.size(); i++) {
      calls.get(i).run();
    }
  }
}
