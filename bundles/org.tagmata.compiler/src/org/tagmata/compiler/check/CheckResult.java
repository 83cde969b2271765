package org.tagmata.compiler.check;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of checking and compiling a script's model.
 *
 * @param value the compiled value, or null if there are errors
 * @param problems the errors and warnings
 * @param links what each name in the script refers to, for the editor
 */
public record CheckResult<T>(
    @Nullable T value, List<ScriptProblem> problems, List<NameLink> links) {
  /**
   * Returns the compiled value, for callers that expect a model without errors.
   *
   * @throws IllegalArgumentException with the messages of all errors, if there are any
   */
  public T orThrow() {
    if (value == null) {
      throw new IllegalArgumentException(
          problems.stream()
              .filter(ScriptProblem::error)
              .map(ScriptProblem::message)
              .collect(Collectors.joining("; ")));
    }
    return value;
  }
}
