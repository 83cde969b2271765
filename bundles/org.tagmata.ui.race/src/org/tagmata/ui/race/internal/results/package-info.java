/**
 * The Results page of the race: tables of attempts, statistics and spectrograms. Start with {@code
 * ResultsPage}.
 */
package org.tagmata.ui.race.internal.results;
