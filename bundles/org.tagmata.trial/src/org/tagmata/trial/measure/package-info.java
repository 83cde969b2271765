/**
 * Measures that are statistics over time of an expression, such as {@code mean(torso.height)}.
 * Start at {@link org.tagmata.trial.measure.StatisticMeasure}.
 */
package org.tagmata.trial.measure;
