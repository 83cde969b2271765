package org.tagmata.cluster.internal.node;

import org.apache.ignite.IgniteLogger;
import org.jspecify.annotations.Nullable;

/**
 * Ignite's log, which has pages of stack traces for each worker that leaves. It is dropped, unless
 * {@code TAGMATA_CLUSTER_LOG} is set.
 */
final class NodeLog implements IgniteLogger {
  private static final boolean SHOWN = System.getenv("TAGMATA_CLUSTER_LOG") != null;

  @Override
  public IgniteLogger getLogger(Object category) {
    return this;
  }

  @Override
  public void trace(String message) {}

  @Override
  public void debug(String message) {}

  @Override
  public void info(String message) {
    error(message, null);
  }

  @Override
  public void warning(String message, @Nullable Throwable cause) {
    error(message, cause);
  }

  @Override
  public void error(String message, @Nullable Throwable cause) {
    // It warns of each MBean that it has been told not to make.
    if (SHOWN && !String.valueOf(message).startsWith("MBean for")) {
      System.err.println("Ignite: " + message + (cause == null ? "" : ": " + cause));
    }
  }

  @Override
  public boolean isTraceEnabled() {
    return false;
  }

  @Override
  public boolean isDebugEnabled() {
    return false;
  }

  @Override
  public boolean isInfoEnabled() {
    return SHOWN;
  }

  /** A quiet log would make Ignite print on standard output instead. */
  @Override
  public boolean isQuiet() {
    return false;
  }

  @Override
  public @Nullable String fileName() {
    return null;
  }
}
