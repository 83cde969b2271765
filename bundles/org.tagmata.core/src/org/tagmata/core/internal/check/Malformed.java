package org.tagmata.core.internal.check;

/**
 * Says that a genotype cannot grow with the values that its genes have. With those of the script it
 * is an error there; with evolved ones it fails that creature.
 */
public final class Malformed extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Site site;

  /** The message gives the cause and the mend. */
  public Malformed(Site site, String message) {
    super(message, null, false, false);
    this.site = site;
  }

  public Site site() {
    return site;
  }
}
