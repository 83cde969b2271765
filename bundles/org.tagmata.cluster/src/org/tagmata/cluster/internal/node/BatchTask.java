package org.tagmata.cluster.internal.node;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.apache.ignite.cluster.ClusterNode;
import org.apache.ignite.compute.ComputeJob;
import org.apache.ignite.compute.ComputeJobResult;
import org.apache.ignite.compute.ComputeLoadBalancer;
import org.apache.ignite.compute.ComputeTaskAdapter;
import org.apache.ignite.resources.LoadBalancerResource;
import org.jspecify.annotations.Nullable;

/**
 * The Ignite task for one batch. It goes to the worker that the load balancer picks, and fails over
 * to another if that worker leaves.
 */
final class BatchTask extends ComputeTaskAdapter<byte[], ClusterConnection.Reply> {
  private static final long serialVersionUID = 1L;

  private final transient BatchLoadProbe loadProbe;
  @LoadBalancerResource private transient @Nullable ComputeLoadBalancer balancer;
  private transient volatile @Nullable UUID chosenWorker;

  BatchTask(BatchLoadProbe loadProbe) {
    this.loadProbe = loadProbe;
  }

  @Override
  public Map<? extends ComputeJob, ClusterNode> map(List<ClusterNode> nodes, byte[] request) {
    var job = new BatchJob(request);
    var node = Objects.requireNonNull(balancer).getBalancedNode(job, null);
    chosenWorker = node.id();
    loadProbe.add(node.id(), 1);
    return Map.of(job, node);
  }

  @Override
  public ClusterConnection.Reply reduce(List<ComputeJobResult> results) {
    var result = results.get(0);
    return new ClusterConnection.Reply(result.getNode().id(), result.getData());
  }

  /** Takes the batch off its worker's load. Call it however the task has ended. */
  void release() {
    var node = chosenWorker;
    if (node != null) {
      loadProbe.add(node, -1);
    }
  }
}
