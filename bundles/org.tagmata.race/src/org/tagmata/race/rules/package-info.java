/**
 * The race, in which a person works a creature's actuators with keys and competes with its brain.
 * Start with {@code Race}, which is run on a {@code PreparedTrack} and yields a {@code RaceAttempt}
 * for each person. The package needs no display.
 */
package org.tagmata.race.rules;
