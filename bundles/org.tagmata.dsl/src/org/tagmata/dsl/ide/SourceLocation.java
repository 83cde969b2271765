package org.tagmata.dsl.ide;

import java.nio.file.Path;
import org.tagmata.dsl.syntax.TextSpan;

/**
 * A span of text in a script file. The path is absolute and normalised, so that two locations of
 * the same text are equal.
 */
public record SourceLocation(Path file, TextSpan span) {
  /** Normalises the path. */
  public SourceLocation {
    file = file.toAbsolutePath().normalize();
  }
}
