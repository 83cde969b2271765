package org.tagmata.ui.internal.creature;

import org.tagmata.ui.internal.replay.Showing;

/**
 * Changes an editor's creature for the replay alone, as by silencing a neuron. An editor that has
 * one adapts to it, and calls {@link ScriptFollower#refresh} when it changes.
 */
public interface Alteration {
  /** Runs off the UI thread. Its note must say what was changed. */
  Showing apply(Showing showing);
}
