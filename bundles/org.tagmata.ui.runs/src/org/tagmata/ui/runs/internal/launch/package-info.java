/**
 * The Evolution type of launch configuration: its tab, its Run As shortcut, and the command-line
 * process that it starts. Start at {@link EvolutionLaunchDelegate}.
 */
package org.tagmata.ui.runs.internal.launch;
