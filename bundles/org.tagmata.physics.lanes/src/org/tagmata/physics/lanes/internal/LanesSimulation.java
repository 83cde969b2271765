package org.tagmata.physics.lanes.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.tagmata.core.engine.World;
import org.tagmata.core.internal.kernel.Lanes;
import org.tagmata.core.internal.physics.CreatureTables;
import org.tagmata.core.internal.physics.VectorSimulation;
import org.tagmata.physics.lanes.internal.contact.Collider;
import org.tagmata.physics.lanes.internal.contact.ConstraintSolver;
import org.tagmata.physics.lanes.internal.dynamics.Articulation;
import org.tagmata.physics.lanes.internal.dynamics.Link;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/** Worlds of one body plan, one in each lane, and the stages of their step. */
final class LanesSimulation implements VectorSimulation {
  private final WorldLanes world;
  private final Articulation[] creatures;
  private final Collider collider;
  private final ConstraintSolver solver;

  LanesSimulation(Lanes lanes, List<World> worlds, double[] steps) {
    world = new WorldLanes(lanes, worlds, steps);
    creatures = new Articulation[worlds.get(0).creatures().size()];
    var links = new ArrayList<Link>();
    for (int i = 0; i < creatures.length; i++) {
      creatures[i] = new Articulation(world, i, links, i == 0 ? null : creatures[0]);
    }
    collider = new Collider(world, List.of(creatures));
    solver = new ConstraintSolver(world, links, collider);
  }

  @Override
  public Lanes lanes() {
    return world.lanes();
  }

  @Override
  public CreatureTables creature(int index) {
    return creatures[index].tables();
  }

  @Override
  public void step() {
    for (var creature : creatures) {
      creature.prepare();
    }
    collider.collide();
    solver.solve();
    for (var creature : creatures) {
      creature.advance();
    }
  }

  @Override
  public void stepFrozen(IntPredicate due) {}

  @Override
  public void senseTouches() {
    collider.senseTouches();
  }

  @Override
  public double[][] particles(int lane, int creature) {
    return new double[creature(creature).muscles().size()][0];
  }

  @Override
  public void retire(int lane) {
    world.table().set(WorldLanes.ALIVE, lane, false);
  }
}
