package org.tagmata.dsl.internal.read;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.check.Link;

/**
 * A script that was read and checked.
 *
 * @param value null if there are errors
 * @param diagnostics by file and place; warnings may come with a value
 * @param files the script and then those that it names, each under its path from the script's
 *     folder as the script gives it: with '/', perhaps with '..', or absolute
 */
public record Loaded<T>(
    @Nullable T value,
    List<Diagnostic> diagnostics,
    Map<String, ScriptFile> files,
    List<Link> links) {

  /** The script itself. */
  public ScriptFile file() {
    return files.values().iterator().next();
  }

  /** The bytes of {@link #files}, from which {@link ScriptFiles#copies} loads the same again. */
  public Map<String, byte[]> inputs() {
    var inputs = new LinkedHashMap<String, byte[]>();
    files.forEach((name, file) -> inputs.put(name, file.bytes()));
    return inputs;
  }

  public Optional<ScriptFile> fileOf(EObject element) {
    return files.values().stream().filter(file -> file.holds(element)).findFirst();
  }

  /**
   * The value of a script that must be right.
   *
   * @throws Failure if it is not
   */
  public T orThrow() {
    if (value == null) {
      throw new Failure(diagnostics);
    }
    return value;
  }

  /** A script has errors. The message has a line for each diagnostic. */
  public static final class Failure extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    Failure(List<Diagnostic> diagnostics) {
      super(diagnostics.stream().map(Diagnostic::toString).collect(Collectors.joining("\n")));
    }
  }
}
