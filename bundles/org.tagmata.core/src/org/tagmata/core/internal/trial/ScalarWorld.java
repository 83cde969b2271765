package org.tagmata.core.internal.trial;

import java.util.Arrays;
import org.tagmata.core.engine.Simulation;
import org.tagmata.core.engine.World;
import org.tagmata.core.internal.kernel.Lanes;
import org.tagmata.core.internal.physics.CreatureTables;
import org.tagmata.core.internal.physics.StateCopier;
import org.tagmata.core.internal.physics.WorldTables;

/**
 * Presents one world of an ordinary engine as tables with one lane of doubles. Such an engine offers only the arrays of the plug-in API, which this class copies to and from the tables in each step.
 */
final class ScalarWorld implements WorldTables {
  private final Lanes lanes = Lanes.ofDoubles();
  private final Simulation simulation;
  private final int index;
  private final CreatureTables[] tables;
  private final StateCopier[] copiers;
  private boolean retired;
  private boolean sensed;

  ScalarWorld(Simulation simulation, int index, World world) {
    this.simulation = simulation;
    this.index = index;
    tables =
        world.creatures().stream()
            .map(each -> CreatureTables.of(lanes, each.anatomy()))
            .toArray(CreatureTables[]::new);
    copiers = new StateCopier[tables.length];
    Arrays.setAll(copiers, i -> new StateCopier(tables[i], 0, simulation.state(index, i)));
    afterStep();
  }

  /**
   * Copies the controls from the tables to the engine.
   */
  void beforeStep() {
    for (int i = 0; i < copiers.length && !retired; i++) {
      copiers[i].controlsToState();
    }
  }

  /**
   * Copies the motion from the engine to the tables.
   */
  void afterStep() {
    for (int i = 0; i < copiers.length && !retired; i++) {
      copiers[i].motionToTables();
    }
    sensed = false;
  }

  @Override
  public Lanes lanes() {
    return lanes;
  }

  @Override
  public CreatureTables creature(int occupant) {
    return tables[occupant];
  }

  @Override
  public void senseTouches() {
    for (int i = 0; i < copiers.length && !sensed; i++) {
      copiers[i].touchesToTables();
    }
    sensed = true;
  }

  @Override
  public double[][] particles(int lane, int creature) {
    return copiers[creature].state().particles;
  }

  @Override
  public void retire(int lane) {
    retired = true;
    simulation.retire(index);
  }
}
