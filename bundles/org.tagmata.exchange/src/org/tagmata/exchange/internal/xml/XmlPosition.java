package org.tagmata.exchange.internal.xml;

import java.nio.file.Path;
import org.tagmata.dsl.load.SourceDiagnostic;

/**
 * The position in a model's file at which an element starts. Lines and columns count from 1, and
 * line 0 stands for the whole file.
 */
public record XmlPosition(Path file, int line, int column) {
  public static XmlPosition wholeFile(Path file) {
    return new XmlPosition(file, 0, 0);
  }

  SourceDiagnostic diagnostic(boolean error, String message) {
    return new SourceDiagnostic(file, error, line, column, 0, 0, message, null);
  }
}
