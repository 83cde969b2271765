package org.tagmata.dsl.load;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.tagmata.dsl.internal.syntax.DecimalCommas;
import org.tagmata.dsl.syntax.TextSpan;
import org.tagmata.dsl.syntax.TokenList;

/**
 * Traces errors back to decimal commas. {@code sphere(0,5)} parses, and its errors are about a
 * radius of 0 and an argument too many. To see whether the comma is their cause, the script is
 * checked again with a point in its place.
 */
final class DecimalCommaDiagnosis {
  private DecimalCommaDiagnosis() {}

  /**
   * Returns the result with the errors that a decimal comma causes replaced by one error at the
   * comma, and with a warning at each other likely decimal comma.
   *
   * @param recheck loads the script again with the given texts in place of its files
   */
  static <T> LoadResult<T> explain(
      LoadResult<T> loaded, Function<Map<Path, String>, LoadResult<T>> recheck) {
    var commas = new ArrayList<CandidateComma>();
    var repaired = new HashMap<Path, String>();
    for (var file : loaded.files().values()) {
      var text = new StringBuilder(file.text());
      for (var comma : candidates(file, loaded.diagnostics())) {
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
    var explainedErrors = new ArrayList<SourceDiagnostic>();
    if (loaded.value() == null) {
      var rechecked = recheck.apply(repaired);
      if (rechecked.files().values().stream().allMatch(file -> file.error().isEmpty())) {
        diagnostics.stream()
            .filter(each -> each.error() && !rechecked.diagnostics().contains(each))
            .filter(each -> commas.stream().anyMatch(comma -> comma.explains(each, rechecked)))
            .forEach(explainedErrors::add);
      }
    }
    diagnostics.removeAll(explainedErrors);
    for (var comma : commas) {
      boolean isCause = explainedErrors.stream().anyMatch(comma::isNear);
      if (isCause || comma.suspect()) {
        var syntaxError =
            DecimalCommas.errorAt(comma.file().syntax().tokens(), comma.index(), isCause);
        diagnostics.add(comma.file().diagnostic(isCause, syntaxError));
      }
    }
    return new LoadResult<>(
        loaded.value(), ScriptLoader.sorted(diagnostics), loaded.files(), loaded.links());
  }

  /**
   * Returns the commas to try as points: the likely decimal commas, and any other candidate that
   * has an error in its scope.
   */
  private static List<CandidateComma> candidates(
      ScriptFile file, List<SourceDiagnostic> diagnostics) {
    var tokens = file.syntax().tokens();
    var commas = new ArrayList<CandidateComma>();
    if (file.error().isPresent()) {
      return commas;
    }
    var suspects = DecimalCommas.suspects(tokens);
    int lastCandidate = -1;
    for (int index = 0; index < tokens.size(); index++) {
      if (DecimalCommas.isCandidate(tokens, index)
          && (lastCandidate < 0 || lastCandidate != index - 2)) {
        var comma =
            new CandidateComma(file, index, suspects.contains(index), scopeOf(tokens, index));
        if (comma.suspect() || diagnostics.stream().anyMatch(comma::isNear)) {
          commas.add(comma);
          lastCandidate = index;
        }
      }
    }
    return commas;
  }

  /**
   * Returns the text whose errors a comma may cause: its list with the word before it or, outside
   * brackets, its line.
   */
  private static TextSpan scopeOf(TokenList tokens, int comma) {
    int open = tokens.enclosingBracket(comma);
    if (tokens.get(open).is("(", "[")) {
      return TextSpan.of(tokens.get(open - 1), tokens.get(tokens.matchingBracket(open)));
    }
    int line = tokens.lineOfToken(comma);
    return new TextSpan(tokens.lineStart(line), tokens.lineStart(line + 1));
  }

  /**
   * A comma that may be a decimal one.
   *
   * @param index the index of its token
   * @param suspect whether its spelling alone makes a decimal comma likely
   * @param scope the text whose errors it may cause
   */
  private record CandidateComma(ScriptFile file, int index, boolean suspect, TextSpan scope) {
    boolean isNear(SourceDiagnostic diagnostic) {
      return diagnostic.error()
          && diagnostic.file().equals(file.path())
          && diagnostic.offset() < scope.end()
          && diagnostic.span().end() > scope.offset();
    }

    /**
     * Returns whether this comma is to blame for an error. Unless it is a suspect, it is blamed
     * only if a point leaves no error in its scope.
     */
    boolean explains(SourceDiagnostic error, LoadResult<?> repaired) {
      return isNear(error) && (suspect || repaired.diagnostics().stream().noneMatch(this::isNear));
    }
  }
}
