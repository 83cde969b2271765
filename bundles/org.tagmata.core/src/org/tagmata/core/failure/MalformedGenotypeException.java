package org.tagmata.core.failure;

/**
 * Signals that a genotype cannot grow with the values that its genes have. With the values that the
 * script gives, it becomes an error in the script. With evolved values, it fails only that
 * creature.
 */
public final class MalformedGenotypeException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient ModelLocation location;

  /**
   * Creates the exception without a stack trace.
   *
   * @param location the element of the script that cannot grow
   * @param message the cause and how to fix it
   */
  public MalformedGenotypeException(ModelLocation location, String message) {
    super(message, null, false, false);
    this.location = location;
  }

  /** Returns the element of the script that cannot grow. */
  public ModelLocation location() {
    return location;
  }
}
