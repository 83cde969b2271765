/** The server side of a cluster. {@link WorkerNode} is what {@code tagmata worker} starts. */
package org.tagmata.cluster.node;
