package org.tagmata.dsl.internal.read;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.tagmata.dsl.internal.syntax.DecimalCommas;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.dsl.internal.syntax.Tokens;

/**
 * Traces errors back to decimal commas. {@code sphere(0,5)} parses, and its errors are about a radius of 0 and an argument too many. To see whether the comma is their cause, the script is checked again with a point in its place.
 */
final class CommaCauses {
  private CommaCauses() {}

  /**
   * Returns the result with the errors that a decimal comma causes replaced by one error at the comma, and with a warning at each other likely decimal comma.
   * @param recheck loads the script again with the given texts in place of its files
   */
  static <T> Loaded<T> explain(Loaded<T> loaded, Function<Map<Path, String>, Loaded<T>> recheck) {
    var commas = new ArrayList<Comma>();
    var repaired = new HashMap<Path, String>();
    for (var file : loaded.files().values()) {
      var text = new StringBuilder(file.text());
      for (var comma : commas(file, loaded.diagnostics())) {
        commas.add(comma);
        text.setCharAt(file.syntax().tokens().get(comma.index()).offset(), '.');
      }
      if (file.error().isEmpty()) {
        repaired.put(file.path(), text.toString());
      }
    }
    if (commas.isEmpty()) {
      return loaded;
    }
    var diagnostics = new ArrayList<>(loaded.diagnostics());
    var mended = new ArrayList<Diagnostic>();
    if (loaded.value() == null) {
      var again = recheck.apply(repaired);
      if (again.files().values().stream().allMatch(file -> file.error().isEmpty())) {
        diagnostics.stream()
            .filter(each -> each.error() && !again.diagnostics().contains(each))
            .filter(each -> commas.stream().anyMatch(comma -> comma.mends(each, again)))
            .forEach(mended::add);
      }
    }
    diagnostics.removeAll(mended);
    for (var comma : commas) {
      boolean cause = mended.stream().anyMatch(comma::isNear);
      if (cause || comma.suspect()) {
        var slip = DecimalCommas.slip(comma.file().syntax().tokens(), comma.index(), cause);
        diagnostics.add(comma.file().diagnostic(cause, slip));
      }
    }
    return new Loaded<>(
        loaded.value(), Scripts.sorted(diagnostics), loaded.files(), loaded.links());
  }

  /**
   * Returns the commas to try as points: the likely decimal commas, and any other candidate that has an error in its scope.
   */
  private static List<Comma> commas(ScriptFile file, List<Diagnostic> diagnostics) {
    var tokens = file.syntax().tokens();
    var commas = new ArrayList<Comma>();
    if (file.error().isPresent()) {
      return commas;
    }
    var suspects = DecimalCommas.suspects(tokens);
    int last = -1;
    for (int index = 0; index < tokens.size(); index++) {
      if (DecimalCommas.isCandidate(tokens, index) && (last < 0 || last != index - 2)) {
        var comma = new Comma(file, index, suspects.contains(index), scope(tokens, index));
        if (comma.suspect() || diagnostics.stream().anyMatch(comma::isNear)) {
          commas.add(comma);
          last = index;
        }
      }
    }
    return commas;
  }

  /**
   * Returns the text whose errors a comma may cause: its list with the word before it or, outside brackets, its line.
   */
  private static Span scope(Tokens tokens, int comma) {
    int open = tokens.parent(comma);
    if (tokens.get(open).is("(", "[")) {
      return Span.of(tokens.get(open - 1), tokens.get(tokens.partner(open)));
    }
    int line = tokens.lineOf(comma);
    return new Span(tokens.lineStart(line), tokens.lineStart(line + 1));
  }

  /**
   * A comma that may be a decimal one.
   * @param index the index of its token
   * @param suspect whether its spelling alone makes a decimal comma likely
   * @param scope the text whose errors it may cause
   */
  private record Comma(ScriptFile file, int index, boolean suspect, Span scope) {
    boolean isNear(Diagnostic each) {
      return each.error()
          && each.file().equals(file.path())
          && each.offset() < scope.end()
          && each.span().end() > scope.offset();
    }

    /**
     * Returns whether this comma is to blame for an error. Unless it is a suspect, it is blamed only if a point leaves no error in its scope.
     */
    boolean mends(Diagnostic error, Loaded<?> repaired) {
      return isNear(error) && (suspect || repaired.diagnostics().stream().noneMatch(this::isNear));
    }
  }
}
