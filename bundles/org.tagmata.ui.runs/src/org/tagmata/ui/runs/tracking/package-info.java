/**
 * Finds the run folders on the disk and polls them for changes, whichever process writes them.
 * Start at {@link RunTracker}, which also holds the selection that the views share.
 */
package org.tagmata.ui.runs.tracking;
