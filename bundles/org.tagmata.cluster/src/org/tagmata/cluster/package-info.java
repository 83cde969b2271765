/**
 * Evaluates the generations of a run on other machines. Start at {@link ClusterEvaluator}, which
 * splits each generation into batches and sends them to workers.
 */
package org.tagmata.cluster;
