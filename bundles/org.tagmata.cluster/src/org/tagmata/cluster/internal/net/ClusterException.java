package org.tagmata.cluster.internal.net;

import java.io.IOException;

/** A worker or a cluster cannot be used. The message is for the user. */
public final class ClusterException extends IOException {
  private static final long serialVersionUID = 1L;

  public ClusterException(String message) {
    super(message);
  }

  public ClusterException(String message, Throwable cause) {
    super(message, cause);
  }

  /** The innermost message of a chain, which is where Ignite and TLS put the reason. */
  public static String reason(Throwable fault) {
    var inner = fault;
    while (inner.getCause() != null && inner.getCause().getMessage() != null) {
      inner = inner.getCause();
    }
    return inner.getMessage() == null ? inner.toString() : inner.getMessage();
  }
}
