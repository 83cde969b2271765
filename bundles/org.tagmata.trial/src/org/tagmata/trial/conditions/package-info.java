/**
 * Everything besides the creature on which a trial's result depends: its world, its rules, its
 * variants and how it is scored.
 */
package org.tagmata.trial.conditions;
