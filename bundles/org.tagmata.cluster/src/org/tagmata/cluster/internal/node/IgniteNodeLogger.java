package org.tagmata.cluster.internal.node;

import org.apache.ignite.IgniteLogger;
import org.jspecify.annotations.Nullable;

/**
 * The logger given to Ignite. Ignite logs pages of stack traces whenever a worker leaves, so
 * everything is discarded unless the environment variable {@code TAGMATA_CLUSTER_LOG} is set.
 */
final class IgniteNodeLogger implements IgniteLogger {
  private static final boolean ENABLED = System.getenv("TAGMATA_CLUSTER_LOG") != null;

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
    // Ignite warns about each MBean that it has been told not to register.
    if (ENABLED && !String.valueOf(message).startsWith("MBean for")) {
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
    return ENABLED;
  }

  /** Returns false, because with a quiet logger Ignite prints to standard output instead. */
  @Override
  public boolean isQuiet() {
    return false;
  }

  @Override
  public @Nullable String fileName() {
    return null;
  }
}
