/**
 * Stores the attempts of races and analyses them. Start with {@code AttemptStore}. {@code RaceFile}
 * defines the file format, and {@code TrackStatistics} computes the results.
 */
package org.tagmata.race.records;
