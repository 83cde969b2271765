package org.tagmata.trial.internal;

import java.util.Arrays;
import org.tagmata.core.engine.Simulation;
import org.tagmata.core.engine.World;
import org.tagmata.kernel.LaneContext;
import org.tagmata.physics.vector.CreatureTables;
import org.tagmata.physics.vector.StateCopier;
import org.tagmata.physics.vector.WorldTables;

/**
 * Presents one world of an ordinary engine as tables with one lane of doubles. Such an engine
 * offers only the arrays of the plug-in API, which this class copies to and from the tables in each
 * step.
 */
final class ScalarWorld implements WorldTables {
  private final LaneContext lanes = LaneContext.ofDoubles();
  private final Simulation simulation;
  private final int index;
  private final CreatureTables[] tables;
  private final StateCopier[] copiers;
  private boolean retired;
  private boolean touchesCopied;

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

  /** Copies the controls from the tables to the engine. */
  void beforeStep() {
    for (int i = 0; i < copiers.length && !retired; i++) {
      copiers[i].controlsToState();
    }
  }

  /** Copies the motion from the engine to the tables. */
  void afterStep() {
    for (int i = 0; i < copiers.length && !retired; i++) {
      copiers[i].motionToTables();
    }
    touchesCopied = false;
  }

  @Override
  public LaneContext lanes() {
    return lanes;
  }

  @Override
  public CreatureTables creature(int occupant) {
    return tables[occupant];
  }

  @Override
  public void senseTouches() {
    for (int i = 0; i < copiers.length && !touchesCopied; i++) {
      copiers[i].touchesToTables();
    }
    touchesCopied = true;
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
