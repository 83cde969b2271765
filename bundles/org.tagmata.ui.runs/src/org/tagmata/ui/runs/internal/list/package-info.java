/**
 * The Runs view, which lists the known runs with their progress and scores. Start at {@link
 * RunsView}.
 */
package org.tagmata.ui.runs.internal.list;
