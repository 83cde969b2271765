/**
 * The addresses of workers, and the TLS keys with which workers and runs authenticate each other.
 * {@link WorkerAddress} and {@link ClusterKeys} check what the user gave before any connection is
 * opened.
 */
package org.tagmata.cluster.net;
