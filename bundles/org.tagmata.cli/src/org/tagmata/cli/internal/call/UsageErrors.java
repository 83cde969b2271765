package org.tagmata.cli.internal.call;

import java.util.Collection;
import java.util.Locale;
import org.tagmata.compiler.check.SpellingSuggester;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns picocli's parse errors into messages that say what is wrong and how to correct it. */
public final class UsageErrors {
  private UsageErrors() {}

  public static String explain(ParameterException exception) {
    var command = exception.getCommandLine().getCommandSpec();
    var seeHelp = "; see '" + command.qualifiedName() + " --help'";
    if (exception instanceof UnmatchedArgumentException unmatched
        && !unmatched.getUnmatched().isEmpty()) {
      var word = unmatched.getUnmatched().get(0);
      if (word.startsWith("-")) {
        var option = word.replaceFirst("=.*", "");
        return "unknown option '"
            + option
            + "'"
            + suggestion(option, command.optionsMap().keySet(), seeHelp);
      } else if (command.subcommands().isEmpty()) {
        return "'" + word + "' is one argument too many" + seeHelp;
      }
      return "there is no command "
          + (command.parent() == null ? "or file '" : "'")
          + word
          + "'"
          + suggestion(word, command.subcommands().keySet(), seeHelp);
    }
    var message =
        String.valueOf(exception.getMessage())
            .replaceFirst("is not an? (int|long)$", "is not a whole number")
            .replaceFirst("is not a double$", "is not a number");
    return message.substring(0, 1).toLowerCase(Locale.ROOT) + message.substring(1) + seeHelp;
  }

  /**
   * Returns "; did you mean ...?" if a known word is spelt almost like the given one, and otherwise
   * the alternative ending.
   */
  public static String suggestion(String word, Collection<String> known, String otherwise) {
    var nearest = SpellingSuggester.nearest(word, known);
    return nearest == null ? otherwise : "; did you mean '" + nearest + "'?";
  }
}
