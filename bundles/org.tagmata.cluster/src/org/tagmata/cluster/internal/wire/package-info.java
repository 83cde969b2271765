/**
 * The messages between a run and a worker, and their encoding. A run sends a {@link BatchRequest},
 * and the worker's {@link BatchExecutor} returns a {@link BatchResponse}. Nothing here depends on
 * Ignite.
 */
package org.tagmata.cluster.internal.wire;
