package org.tagmata.core.engine;

import java.util.List;
import java.util.Optional;
import org.tagmata.core.body.Anatomy;

/**
 * A physics engine, contributed to {@code org.tagmata.core.engines}. Its word must have a parameter
 * {@code step}.
 *
 * <p>Several threads open simulations at once. A world's motion must depend on that world and the
 * step alone, bit for bit: not on the thread, the JDK, earlier simulations or the rest of the
 * batch.
 */
public interface Engine {
  /** Why it cannot simulate this body, with the mend, as a clause: "it is 2D, so ...". */
  default Optional<String> refusal(Anatomy anatomy) {
    return Optional.empty();
  }

  /** Whether it simulates soft muscles. If not, it is never given a body that has one. */
  default boolean softMuscles() {
    return false;
  }

  /** How many worlds it would like to step together. */
  default int batchSize() {
    return 1;
  }

  /**
   * The worlds that cost it no more than one, such as the lanes of a vector. To keep all threads
   * busy, a batch may be any multiple of this up to {@link #batchSize}.
   */
  default int batchGrain() {
    return batchSize();
  }

  /**
   * What bodies must share to be stepped together, as a key with {@code equals}. A simulation is
   * given at most a {@link #batchGrain} of worlds, whose creatures have equal keys.
   */
  default Object bodyPlan(Anatomy anatomy) {
    return "";
  }

  /**
   * The word of the engine that this one is a fast stand-in for, with this body. Champions are
   * scored on that one too, with the values of all parameters that the two have in common. If its
   * own word has a parameter {@code reference}, {@code --engine} sets that to the engine which it
   * replaces, where that is one of the choices.
   */
  default Optional<String> reference(Anatomy anatomy) {
    return Optional.empty();
  }

  /**
   * Builds worlds with every creature at rest, and fills in their states.
   *
   * @param step in seconds
   */
  Simulation open(List<World> worlds, double step);
}
