package org.tagmata.ui.preview;

import org.tagmata.ui.replay.ReplayRequest;

/**
 * Changes an editor's creature for the preview only, for example by silencing a neuron. An editor
 * offers one through {@code getAdapter}, and calls {@link ScriptFollower#refresh} when it changes.
 */
public interface PreviewAlteration {
  /**
   * Returns the request with the altered creature, and a note that says what was changed. It is
   * called off the UI thread.
   */
  ReplayRequest apply(ReplayRequest request);
}
