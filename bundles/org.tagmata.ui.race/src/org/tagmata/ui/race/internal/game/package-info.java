/**
 * The race's editor, and the controls that choose the creature, the track and the players. Start
 * with {@code RaceEditor}.
 */
package org.tagmata.ui.race.internal.game;
