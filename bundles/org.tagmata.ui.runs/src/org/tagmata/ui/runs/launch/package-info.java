/** Starts, resumes and stops runs from the workbench. Start at {@link EvolutionLaunches}. */
package org.tagmata.ui.runs.launch;
