package org.tagmata.cluster.net;

import java.io.IOException;

/** Signals that a worker or a cluster cannot be used. The message is written for the user. */
public final class ClusterException extends IOException {
  private static final long serialVersionUID = 1L;

  /** Creates an exception with a message for the user. */
  public ClusterException(String message) {
    super(message);
  }

  /** Creates an exception with a message for the user, and its underlying cause. */
  public ClusterException(String message, Throwable cause) {
    super(message, cause);
  }

  /**
   * Returns the innermost message in a chain of causes, which is where Ignite and TLS put the real
   * reason.
   */
  public static String rootMessage(Throwable fault) {
    var inner = fault;
    while (inner.getCause() != null && inner.getCause().getMessage() != null) {
      inner = inner.getCause();
    }
    return inner.getMessage() == null ? inner.toString() : inner.getMessage();
  }
}
