package org.tagmata.dsl.internal.ide;

import java.nio.file.Path;
import org.tagmata.dsl.internal.syntax.Span;

/**
 * A span of text in a script file. The path is absolute and normalised, so that two locations of the same text are equal.
 */
public record Place(Path file, Span span) {
  /** Normalises the path. */
  public Place {
    file = file.toAbsolutePath().normalize();
  }
}
