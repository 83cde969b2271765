package org.tagmata.exchange.internal.xml;

import java.nio.file.Path;
import org.tagmata.dsl.internal.read.Diagnostic;

/**
 * The position in a model's file at which an element starts. Lines and columns count from 1, and line 0 stands for the whole file.
 */
public record Place(Path file, int line, int column) {
  public static Place of(Path file) {
    return new Place(file, 0, 0);
  }

  public Diagnostic diagnostic(boolean error, String message) {
    return new Diagnostic(file, error, line, column, 0, 0, message, null);
  }
}
