package org.tagmata.diagram.internal.graph;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.tagmata.dsl.syntax.Identifiers;
import org.tagmata.model.Path;
import org.tagmata.model.Segment;
import org.tagmata.model.Step;

/**
 * Reads and spells the paths in a brain, such as {@code hip.left.angle}, without resolving them.
 */
public final class ScriptPaths {
  private ScriptPaths() {}

  /** Returns a path as a script writes it. */
  public static String text(Path path) {
    return path.getSteps().stream()
        .map(
            step ->
                Identifiers.quoteIfNeeded(step.getName())
                    + (step.getIndex() == null ? "" : "[" + step.getIndex() + "]"))
        .collect(Collectors.joining("."));
  }

  /**
   * Returns the name of the segment in whose brain an element is, or empty text for the central
   * brain.
   */
  public static String scope(EObject element) {
    for (var at = element; at != null; at = at.eContainer()) {
      if (at instanceof Segment segment) {
        return segment.getName();
      }
    }
    return "";
  }

  /**
   * Returns the name of a grown part or actuator as a path, with the quotes that its steps need.
   */
  public static String quotedPath(String name) {
    return Arrays.stream(name.split("\\."))
        .filter(step -> !step.isEmpty())
        .map(
            step -> {
              String bare = step.replaceFirst("(?<=.)\\[[0-9]+]$", "");
              return Identifiers.quoteIfNeeded(Identifiers.unquote(bare))
                  + step.substring(bare.length());
            })
        .collect(Collectors.joining("."));
  }

  /** Returns the step that a path ends in. */
  public static Step lastStep(Path path) {
    return path.getSteps().get(path.getSteps().size() - 1);
  }
}
