package org.tagmata.exchange.internal.xml;

import org.tagmata.dsl.load.SourceDiagnostic;

/**
 * An error in a model that ends its import. The message gives the cause and, where there is one,
 * the remedy.
 */
public final class ImportException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient XmlPosition source;

  public ImportException(XmlPosition source, String message) {
    super(message);
    this.source = source;
  }

  public SourceDiagnostic diagnostic() {
    return source.diagnostic(true, String.valueOf(getMessage()));
  }
}
