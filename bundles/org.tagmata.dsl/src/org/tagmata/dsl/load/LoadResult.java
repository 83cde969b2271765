package org.tagmata.dsl.load;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.compiler.check.NameLink;

/**
 * The result of reading and checking a script.
 *
 * @param <T> the type of the compiled script: a genotype, or the plan of an experiment
 * @param value the compiled script, or null if there are errors
 * @param diagnostics the errors and warnings, ordered by file and offset
 * @param files the script and then the files that it names. Each key is a path from the script's
 *     folder as the script gives it: with '/', and perhaps with '..' or absolute.
 * @param links what each name in the files refers to
 */
public record LoadResult<T>(
    @Nullable T value,
    List<SourceDiagnostic> diagnostics,
    Map<String, ScriptFile> files,
    List<NameLink> links) {

  /** Returns the file of the script itself. */
  public ScriptFile file() {
    return files.values().iterator().next();
  }

  /**
   * Returns the bytes of {@link #files}, from which {@link ScriptFileSystem#inMemory} loads the
   * same script again.
   */
  public Map<String, byte[]> inputs() {
    var inputs = new LinkedHashMap<String, byte[]>();
    files.forEach((name, file) -> inputs.put(name, file.bytes()));
    return inputs;
  }

  /** Returns the file whose model contains an element. */
  public Optional<ScriptFile> fileOf(EObject element) {
    return files.values().stream().filter(file -> file.contains(element)).findFirst();
  }

  /**
   * Returns the compiled script, for callers that expect no errors.
   *
   * @throws InvalidScriptException if there are errors
   */
  public T orThrow() {
    if (value == null) {
      throw new InvalidScriptException(diagnostics);
    }
    return value;
  }

  /** Thrown for a script that has errors. The message has a line for each diagnostic. */
  public static final class InvalidScriptException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    InvalidScriptException(List<SourceDiagnostic> diagnostics) {
      super(diagnostics.stream().map(SourceDiagnostic::toString).collect(Collectors.joining("\n")));
    }
  }
}
