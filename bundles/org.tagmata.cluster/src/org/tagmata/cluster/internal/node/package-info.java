/**
 * Configures and runs Apache Ignite, which provides discovery, messaging and failover. {@link
 * ClusterMembership} keeps a run connected to its workers, and {@link ClusterConnection} sends them
 * batches.
 */
package org.tagmata.cluster.internal.node;
