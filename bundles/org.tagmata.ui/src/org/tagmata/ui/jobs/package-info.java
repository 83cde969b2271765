/**
 * Runs work off the UI thread, shows its progress, and brings its results back to the UI thread.
 */
package org.tagmata.ui.jobs;
