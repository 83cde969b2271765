package org.tagmata.physics.lanes.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.engine.Simulation;
import org.tagmata.core.engine.World;
import org.tagmata.physics.lanes.internal.kernel.Lanes;

/** A batch of worlds, sorted into tiles by body plan. */
final class Tiles implements Simulation {
  /** Fewer worlds than this are stepped faster one by one. */
  private static final int FEWEST = 3;

  private final List<Tile> tiles = new ArrayList<>();
  private final Tile[] tileOf;
  private final int[] laneOf;

  /** Builds the worlds, for the Vector API if that is asked for and to be had. */
  Tiles(List<World> worlds, double step, boolean vectors) {
    tileOf = new Tile[worlds.size()];
    laneOf = new int[worlds.size()];
    var groups = new LinkedHashMap<BodyPlan, List<Integer>>();
    for (int i = 0; i < worlds.size(); i++) {
      var world = worlds.get(i);
      groups
          .computeIfAbsent(
              BodyPlan.of(world.creatures(), world.landscape().ground()), plan -> new ArrayList<>())
          .add(i);
    }
    groups.forEach(
        (plan, members) -> {
          int from = 0;
          while (from < members.size()) {
            var lanes = new Lanes(plan.planar(), vectors && members.size() - from >= FEWEST);
            var own = members.subList(from, Math.min(members.size(), from + lanes.width()));
            var tile = new Tile(lanes, own.stream().map(worlds::get).toList(), step);
            tiles.add(tile);
            for (int lane = 0; lane < own.size(); lane++) {
              tileOf[own.get(lane)] = tile;
              laneOf[own.get(lane)] = lane;
            }
            from += own.size();
          }
        });
  }

  @Override
  public CreatureState state(int world, int creature) {
    return tileOf[world].state(laneOf[world], creature);
  }

  @Override
  public void step() {
    for (int i = 0; i < tiles.size(); i++) {
      tiles.get(i).step();
    }
  }

  @Override
  public void retire(int world) {
    tileOf[world].retire(laneOf[world]);
  }

  @Override
  public void close() {
    tiles.clear();
  }
}
