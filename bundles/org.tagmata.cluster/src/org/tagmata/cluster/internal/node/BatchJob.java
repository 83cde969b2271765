package org.tagmata.cluster.internal.node;

import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.apache.ignite.Ignite;
import org.apache.ignite.compute.ComputeExecutionRejectedException;
import org.apache.ignite.compute.ComputeJob;
import org.apache.ignite.resources.IgniteInstanceResource;
import org.jspecify.annotations.Nullable;

/** The Ignite job that carries an encoded request to a worker and executes it there. */
final class BatchJob implements ComputeJob {
  private static final long serialVersionUID = 1L;

  private final byte[] request;
  @IgniteInstanceResource private transient @Nullable Ignite ignite;
  private transient volatile boolean cancelled;

  BatchJob(byte[] request) {
    this.request = request;
  }

  @Override
  public byte[] execute() {
    try {
      return NodeExecutors.of(Objects.requireNonNull(ignite))
          .execute(request, () -> cancelled)
          .encode();
    } catch (CancellationException e) {
      // This type of exception makes Ignite fail over to another worker.
      throw new ComputeExecutionRejectedException("the worker is stopping", e);
    }
  }

  @Override
  public void cancel() {
    cancelled = true;
  }
}
