package org.tagmata.dsl.internal.ide;

import java.nio.file.Path;
import org.tagmata.dsl.internal.syntax.Span;

/** A span in a file. The path is absolute, so that equal places are equal. */
public record Place(Path file, Span span) {
  /** Normalises the path. */
  public Place {
    file = file.toAbsolutePath().normalize();
  }
}
