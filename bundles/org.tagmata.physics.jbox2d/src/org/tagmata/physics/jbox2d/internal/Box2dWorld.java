package org.tagmata.physics.jbox2d.internal;

import java.util.ArrayList;
import java.util.List;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.World;
import org.jbox2d.pooling.normal.DefaultWorldPool;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.physics.SequentialSimulation;
import org.tagmata.physics.jbox2d.LazyDynamicTree;

/**
 * One world of the jbox2d engine: the library's world, with the landscape and the creatures in it.
 */
final class Box2dWorld implements SequentialSimulation.SteppedWorld {
  /**
   * The number of the library's length units in a metre. The library's tolerances are global, and
   * suit objects of 0.1 to 10 units. This scale makes its slop 1.25 mm, and the most that a body
   * moves in one step 0.5 m.
   */
  static final double SCALE = 4;

  private final World world;
  private final List<Box2dCreature> creatures = new ArrayList<>();
  private final Box2dContacts contacts = new Box2dContacts();
  private final float step;
  private final int velocityIterations;
  private final int positionIterations;

  Box2dWorld(
      org.tagmata.core.engine.World description,
      double step,
      int velocityIterations,
      int positionIterations) {
    this.step = (float) step;
    this.velocityIterations = velocityIterations;
    this.positionIterations = positionIterations;
    var gravity = description.landscape().gravity();
    var pool = new DefaultWorldPool(World.WORLD_POOL_SIZE, World.WORLD_POOL_CONTAINER_SIZE);
    world = new World(scaled(gravity.x(), gravity.z()), pool, new LazyDynamicTree());
    StoppedTimer.install(world);
    world.setAllowSleep(false);
    // Continuous collision detection tears joints apart, and takes very long over a NaN.
    world.setContinuousPhysics(false);
    world.setContactFilter(contacts);
    Box2dLandscape.build(world, description.landscape());
    for (var occupant : description.creatures()) {
      creatures.add(new Box2dCreature(world, occupant, step));
    }
  }

  /** Converts a point from metres to the library's units. */
  static Vec2 scaled(double x, double z) {
    return new Vec2((float) (SCALE * x), (float) (SCALE * z));
  }

  @Override
  public List<CreatureState> states() {
    return creatures.stream().map(creature -> creature.state).toList();
  }

  @Override
  public void step() {
    for (var creature : creatures) {
      creature.applyControls();
    }
    world.step(step, velocityIterations, positionIterations);
    for (var creature : creatures) {
      creature.writeState();
    }
    contacts.recordTouches(world);
  }
}
