/**
 * Loads the creatures of runs into the replay player, and follows a run's champion as it improves.
 */
package org.tagmata.ui.runs.internal.replay;
