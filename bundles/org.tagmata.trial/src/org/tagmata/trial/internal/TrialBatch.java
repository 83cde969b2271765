package org.tagmata.trial.internal;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.Simulation;
import org.tagmata.core.engine.World;
import org.tagmata.core.failure.TrialFailure;
import org.tagmata.physics.vector.VectorEngine;
import org.tagmata.physics.vector.VectorSimulation;
import org.tagmata.physics.vector.WorldTables;

/**
 * Trials that one simulation steps together. An exception from the engine is rethrown as a {@link
 * TrialFailure} that names the engine.
 */
public final class TrialBatch implements AutoCloseable {
  private final Word engineWord;
  private final OpenPhysics physics;
  private final LaneGroup[] groups;

  /** An open simulation of either kind of engine, with the tables of its worlds. */
  private interface OpenPhysics {
    List<? extends WorldTables> tables();

    /**
     * Makes one physics step.
     *
     * @param frozen null for an ordinary step, or else the lanes in which only soft muscles advance
     */
    void step(@Nullable IntPredicate frozen);

    default void close() {}
  }

  /** The simulation of a vector engine, whose worlds are the lanes of one set of tables. */
  private record VectorPhysics(VectorSimulation simulation) implements OpenPhysics {
    @Override
    public List<VectorSimulation> tables() {
      return List.of(simulation);
    }

    @Override
    public void step(@Nullable IntPredicate frozen) {
      if (frozen == null) {
        simulation.step();
      } else {
        simulation.stepFrozen(frozen);
      }
    }
  }

  /**
   * The simulation of any other engine. Each world has tables of its own, which are copied to and
   * from the engine's arrays.
   */
  private record ScalarPhysics(Simulation simulation, List<ScalarWorld> tables)
      implements OpenPhysics {
    @Override
    public void step(@Nullable IntPredicate frozen) {
      for (int i = 0; i < tables.size(); i++) {
        tables.get(i).beforeStep();
      }
      if (frozen == null) {
        simulation.step();
      } else {
        simulation.stepFrozen();
      }
      for (int i = 0; i < tables.size(); i++) {
        tables.get(i).afterStep();
      }
    }

    @Override
    public void close() {
      simulation.close();
    }
  }

  /**
   * Builds the worlds of some trials.
   *
   * @param starts at most the engine's batch grain of trials, with equal body plans; their steps
   *     must be equal too, unless the engine is a {@link VectorEngine}
   */
  public TrialBatch(Engine engine, List<TrialStart> starts) {
    engineWord = starts.get(0).setup().conditions().engine().word();
    var worlds = starts.stream().map(start -> start.entrant().worldIn(start.setup())).toList();
    try {
      physics =
          open(
              engine, worlds, starts.stream().mapToDouble(start -> start.setup().step()).toArray());
    } catch (RuntimeException | AssertionError e) {
      throw engineFailure(e);
    }
    groups = new LaneGroup[physics.tables().size()];
    int size = starts.size() / groups.length;
    try {
      for (int i = 0; i < groups.length; i++) {
        int from = i * size;
        groups[i] =
            new LaneGroup(
                physics.tables().get(i),
                starts.subList(from, from + size),
                worlds.subList(from, from + size));
      }
    } catch (RuntimeException e) {
      physics.close();
      throw e;
    }
  }

  /** Returns the trials in the order of their starts. */
  public List<TrialState> trials() {
    return Arrays.stream(groups).flatMap(group -> group.trials().stream()).toList();
  }

  public boolean isRunning() {
    for (var group : groups) {
      if (group.isRunning()) {
        return true;
      }
    }
    return false;
  }

  /**
   * Makes one physics step in all trials. While any trial is frozen, only the frozen ones advance.
   */
  public void step() {
    boolean frozen = false;
    for (var group : groups) {
      frozen |= group.isAnyFrozen();
    }
    for (var group : groups) {
      group.beforeStep(frozen);
    }
    try {
      physics.step(frozen ? groups[0]::isFrozen : null);
    } catch (RuntimeException | AssertionError e) {
      throw engineFailure(e);
    }
    for (var group : groups) {
      group.afterStep(frozen);
    }
  }

  @Override
  public void close() {
    physics.close();
  }

  private static OpenPhysics open(Engine engine, List<World> worlds, double[] steps) {
    if (engine instanceof VectorEngine vectorEngine) {
      return new VectorPhysics(vectorEngine.open(worlds, steps));
    }
    var simulation = engine.open(worlds, steps[0]);
    return new ScalarPhysics(
        simulation,
        IntStream.range(0, worlds.size())
            .mapToObj(i -> new ScalarWorld(simulation, i, worlds.get(i)))
            .toList());
  }

  private TrialFailure engineFailure(Throwable fault) {
    // The message is left out: the JIT drops that of a frequent exception, and a reason must be
    // reproducible.
    return new TrialFailure(
        TrialFailure.describeWord(engineWord) + " threw " + fault.getClass().getName());
  }
}
