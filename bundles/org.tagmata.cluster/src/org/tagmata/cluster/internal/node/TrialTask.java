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
 * The Ignite task for one batch. It goes to the worker that the load balancer picks, and fails over to another if that worker leaves.
 */
final class TrialTask extends ComputeTaskAdapter<byte[], Ring.Reply> {
  private static final long serialVersionUID = 1L;

  private final transient Loads loads;
  @LoadBalancerResource private transient @Nullable ComputeLoadBalancer balancer;
  private transient volatile @Nullable UUID picked;

  TrialTask(Loads loads) {
    this.loads = loads;
  }

  @Override
  public Map<? extends ComputeJob, ClusterNode> map(List<ClusterNode> nodes, byte[] order) {
    var job = new TrialJob(order);
    var node = Objects.requireNonNull(balancer).getBalancedNode(job, null);
    picked = node.id();
    loads.add(node.id(), 1);
    return Map.of(job, node);
  }

  @Override
  public Ring.Reply reduce(List<ComputeJobResult> results) {
    var result = results.get(0);
    return new Ring.Reply(result.getNode().id(), result.getData());
  }

  /**
   * Takes the batch off its worker's load. Call it however the task has ended.
   */
  void release() {
    var node = picked;
    if (node != null) {
      loads.add(node, -1);
    }
  }
}
