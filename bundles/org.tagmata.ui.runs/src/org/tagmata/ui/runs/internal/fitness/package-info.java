/**
 * The Fitness view, which charts the scores of one run or compares several. Start at {@link
 * FitnessView}.
 */
package org.tagmata.ui.runs.internal.fitness;
