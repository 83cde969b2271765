/**
 * Shows a race while it runs, and passes real time and key presses to it. Start with {@code
 * RaceDisplay}.
 */
package org.tagmata.ui.race.internal.display;
