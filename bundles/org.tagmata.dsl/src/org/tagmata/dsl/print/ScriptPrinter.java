package org.tagmata.dsl.print;

import org.eclipse.emf.ecore.EObject;
import org.tagmata.dsl.syntax.SyntaxLimits;
import org.tagmata.model.Named;
import org.tagmata.model.Script;

/**
 * Prints a model as text that parses to an equal model and that the formatter leaves unchanged.
 * Lines end in LF. It needs no parser, and is thread-safe.
 */
public final class ScriptPrinter {
  private ScriptPrinter() {}

  /**
   * Returns a whole script file for a creature or an experiment, with the version of the language.
   *
   * @param comment the text of a comment for the top of the file; it may be empty or have several
   *     lines
   */
  public static String printFile(Named creatureOrExperiment, String comment) {
    var out = new StringBuilder();
    comment
        .lines()
        .map(line -> ("// " + line.replace('\0', ' ')).stripTrailing())
        .forEach(line -> out.append(line).append('\n'));
    return write(SyntaxLimits.VERSION, creatureOrExperiment, out);
  }

  /**
   * Returns the text of a script or of any element of one. Only a whole script ends in a line end.
   */
  public static String print(EObject element) {
    if (element instanceof Script script) {
      var content = script.getCreature() == null ? script.getExperiment() : script.getCreature();
      return write(
          script.getVersion() == null ? 0 : script.getVersion(), content, new StringBuilder());
    }
    var out = new StringBuilder();
    StatementPrinter.of(element).write(0, out);
    return out.substring(0, out.length() - 1);
  }

  private static String write(int version, Named content, StringBuilder out) {
    if (version > 0) {
      out.append("tagmata ").append(version).append("\n\n");
    }
    StatementPrinter.of(content).write(0, out);
    return out.toString();
  }
}
