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
 * {@code sphere(0,5)} parses, and its errors are about a radius of 0 and an argument too many. To
 * see whether the comma is their cause, the script is checked again with a point in its place.
 */
final class CommaCauses {
  private CommaCauses() {}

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

  /** The suspects and, in lists with an error and no spaces at all, every other candidate. */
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

  /** The list around a comma with the word before it or, outside parentheses, the line. */
  private static Span scope(Tokens tokens, int comma) {
    int open = tokens.parent(comma);
    if (tokens.get(open).is("(", "[")) {
      return Span.of(tokens.get(open - 1), tokens.get(tokens.partner(open)));
    }
    int line = tokens.lineOf(comma);
    return new Span(tokens.lineStart(line), tokens.lineStart(line + 1));
  }

  private record Comma(ScriptFile file, int index, boolean suspect, Span scope) {
    boolean isNear(Diagnostic each) {
      return each.error()
          && each.file().equals(file.path())
          && each.offset() < scope.end()
          && each.span().end() > scope.offset();
    }

    /** A mere candidate is blamed only if the point leaves nothing wrong around it. */
    boolean mends(Diagnostic error, Loaded<?> repaired) {
      return isNear(error) && (suspect || repaired.diagnostics().stream().noneMatch(this::isNear));
    }
  }
}
