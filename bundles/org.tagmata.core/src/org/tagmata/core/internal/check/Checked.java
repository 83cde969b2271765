package org.tagmata.core.internal.check;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What checking a model gave.
 *
 * @param value null if there are errors
 */
public record Checked<T>(@Nullable T value, List<Problem> problems, List<Link> links) {
  /**
   * The value of a model that must be right.
   *
   * @throws IllegalArgumentException with the errors, if it is not
   */
  public T orThrow() {
    if (value == null) {
      throw new IllegalArgumentException(
          problems.stream()
              .filter(Problem::error)
              .map(Problem::message)
              .collect(Collectors.joining("; ")));
    }
    return value;
  }
}
