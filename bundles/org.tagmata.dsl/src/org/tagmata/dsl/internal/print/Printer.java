package org.tagmata.dsl.internal.print;

import org.eclipse.emf.ecore.EObject;
import org.tagmata.dsl.internal.syntax.Limits;
import org.tagmata.model.Named;
import org.tagmata.model.Script;

/**
 * Writes a model as text that parses to an equal model and that the formatter leaves alone. Lines
 * end in LF. It needs no parser, and is thread-safe.
 */
public final class Printer {
  private Printer() {}

  /**
   * A whole file for a creature or an experiment, which states the language's version.
   *
   * @param comment goes at the top, a line of comment for each of its lines; may be empty
   */
  public static String file(Named creatureOrExperiment, String comment) {
    var out = new StringBuilder();
    comment
        .lines()
        .map(line -> ("// " + line.replace('\0', ' ')).stripTrailing())
        .forEach(line -> out.append(line).append('\n'));
    return write(Limits.VERSION, creatureOrExperiment, out);
  }

  /** A script as it is, or any element of one, with no line end after it unless it is a script. */
  public static String print(EObject element) {
    if (element instanceof Script script) {
      var content = script.getCreature() == null ? script.getExperiment() : script.getCreature();
      return write(
          script.getVersion() == null ? 0 : script.getVersion(), content, new StringBuilder());
    }
    return print(element, 0);
  }

  /** An element that is to stand so many blocks deep, from its first word to its last. */
  public static String print(EObject element, int depth) {
    var out = new StringBuilder();
    Statements.of(element).write(depth * Layout.INDENT, out);
    return out.substring(depth * Layout.INDENT, out.length() - 1);
  }

  private static String write(int version, Named content, StringBuilder out) {
    if (version > 0) {
      out.append("tagmata ").append(version).append("\n\n");
    }
    Statements.of(content).write(0, out);
    return out.toString();
  }
}
