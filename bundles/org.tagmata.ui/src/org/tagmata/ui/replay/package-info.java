/**
 * Simulates a creature's trial and plays it back. Start at {@link ReplayPlayer}, which all views
 * share: give it a {@link ReplayRequest}, and listen to it for the current frame.
 */
package org.tagmata.ui.replay;
