package org.tagmata.ui.internal.creature;

import org.tagmata.ui.internal.replay.Showing;

/**
 * Changes an editor's creature for the preview only, for example by silencing a neuron. An editor offers one through {@code getAdapter}, and calls {@link ScriptFollower#refresh} when it changes.
 */
public interface Alteration {
  /**
   * Returns the request with the altered creature, and a note that says what was changed. It is called off the UI thread.
   */
  Showing apply(Showing showing);
}
