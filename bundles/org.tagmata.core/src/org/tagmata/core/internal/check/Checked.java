package org.tagmata.core.internal.check;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of checking and compiling a script's model.
 * @param value the compiled value, or null if there are errors
 * @param problems the errors and warnings
 * @param links what each name in the script refers to, for the editor
 */
public record Checked<T>(@Nullable T value, List<Problem> problems, List<Link> links) {
  /**
   * Returns the compiled value, for callers that expect a model without errors.
   * @throws IllegalArgumentException with the messages of all errors, if there are any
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
