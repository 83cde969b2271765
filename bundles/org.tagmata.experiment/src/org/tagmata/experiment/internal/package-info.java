/**
 * The compilers of an experiment's single clauses, and the checks for settings that can have no
 * effect.
 */
package org.tagmata.experiment.internal;
