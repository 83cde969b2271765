/**
 * Compiles an experiment's script into a plan: its first creatures and, for each stage, a search
 * and the conditions of its trials. Start at {@link org.tagmata.experiment.ExperimentCompiler}.
 */
package org.tagmata.experiment;
