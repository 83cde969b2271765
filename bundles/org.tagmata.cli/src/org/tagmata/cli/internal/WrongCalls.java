package org.tagmata.cli.internal;

import java.util.Collection;
import java.util.Locale;
import org.tagmata.core.internal.check.Spelling;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Turns picocli's parse errors into messages that say what is wrong and how to correct it.
 */
final class WrongCalls {
  private WrongCalls() {}

  static String explain(ParameterException fault) {
    var command = fault.getCommandLine().getCommandSpec();
    var seeHelp = "; see '" + command.qualifiedName() + " --help'";
    if (fault instanceof UnmatchedArgumentException unmatched
        && !unmatched.getUnmatched().isEmpty()) {
      var word = unmatched.getUnmatched().get(0);
      if (word.startsWith("-")) {
        var option = word.replaceFirst("=.*", "");
        return "unknown option '"
            + option
            + "'"
            + guess(option, command.optionsMap().keySet(), seeHelp);
      } else if (command.subcommands().isEmpty()) {
        return "'" + word + "' is one argument too many" + seeHelp;
      }
      return "there is no command "
          + (command.parent() == null ? "or file '" : "'")
          + word
          + "'"
          + guess(word, command.subcommands().keySet(), seeHelp);
    }
    var message =
        String.valueOf(fault.getMessage())
            .replaceFirst("is not an? (int|long)$", "is not a whole number")
            .replaceFirst("is not a double$", "is not a number");
    return message.substring(0, 1).toLowerCase(Locale.ROOT) + message.substring(1) + seeHelp;
  }

  /**
   * Returns "; did you mean ...?" if a known word is spelt almost like the given one, and otherwise the alternative ending.
   */
  static String guess(String word, Collection<String> known, String otherwise) {
    var nearest = Spelling.nearest(word, known);
    return nearest == null ? otherwise : "; did you mean '" + nearest + "'?";
  }
}
