package org.tagmata.core.internal.physics;

import java.util.Arrays;
import java.util.List;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.engine.Simulation;

/**
 * A {@link Simulation} that steps its worlds one after the other, for engines that wrap a physics library. A world whose controls or motion are no longer finite stops, and shows NaN for every body, since the libraries would hide the fault or take very long over it.
 */
public final class Worlds implements Simulation {
  /**
   * A bound on the sum of a creature's positions and speeds that only a world that has blown up reaches.
   */
  private static final double BOUND = 1e9;

  private final Scene[] scenes;
  private final CreatureState[][] states;
  private final boolean[] stopped;

  /**
   * One world that a physics library simulates.
   */
  public interface Scene {
    /**
     * Returns the state of each creature in the world.
     */
    List<CreatureState> states();

    /**
     * Reads the controls, advances the world by one step, and writes the states.
     */
    void step();

    /**
     * Advances only the soft muscles, while all bodies are held.
     */
    default void stepFrozen() {}
  }

  public Worlds(List<? extends Scene> scenes) {
    this.scenes = scenes.toArray(Scene[]::new);
    states =
        scenes.stream()
            .map(scene -> scene.states().toArray(CreatureState[]::new))
            .toArray(CreatureState[][]::new);
    stopped = new boolean[states.length];
  }

  @Override
  public CreatureState state(int world, int creature) {
    return states[world][creature];
  }

  @Override
  public void step() {
    for (int world = 0; world < scenes.length; world++) {
      if (stopped[world]) {
        continue;
      }
      if (isSound(states[world])) {
        scenes[world].step();
      } else {
        stopped[world] = true;
        for (var state : states[world]) {
          Arrays.fill(state.bodies, Double.NaN);
        }
      }
    }
  }

  @Override
  public void stepFrozen() {
    for (int world = 0; world < scenes.length; world++) {
      if (!stopped[world]) {
        scenes[world].stepFrozen();
      }
    }
  }

  @Override
  public void retire(int world) {
    stopped[world] = true;
  }

  @Override
  public void close() {
    Arrays.fill(stopped, true);
  }

  private static boolean isSound(CreatureState[] creatures) {
    for (var state : creatures) {
      double controls =
          size(state.motorSpeed)
              + size(state.motorLimit)
              + size(state.effort)
              + size(state.activation);
      if (!(Double.isFinite(controls) && size(state.bodies) < BOUND)) {
        return false;
      }
    }
    return true;
  }

  private static double size(double[] values) {
    double sum = 0;
    for (double value : values) {
      sum += Math.abs(value);
    }
    return sum;
  }
}
