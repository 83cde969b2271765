package org.tagmata.dsl.internal.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.xtext.Grammar;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.internal.syntax.Token.Kind;

/**
 * Finds the first syntax error of a script and explains it in plain words. Unless it is a common mistake, a stray character or a missing brace, it tries repairs of one token and reports the first after which the following text parses, after Burke and Fisher (1987).
 */
final class SyntaxErrors {
  /**
   * How many tokens before the rejected one a repair may lie, and how many after it must then parse.
   */
  private static final int WINDOW = 12;

  private static final List<String> PUNCTUATION =
      List.of(")", "]", ",", ":", "=", "->", "{", "..", "*", "(");

  private final Tokens tokens;
  private final Prospects[] recent = new Prospects[WINDOW + 1];
  private int fault;

  private SyntaxErrors(Tokens tokens) {
    this.tokens = tokens;
  }

  /**
   * Returns the first syntax error, or empty if the tokens match the grammar.
   */
  static Optional<Slip> first(Tokens tokens, Grammar grammar) {
    var errors = new SyntaxErrors(tokens);
    var prospects = Prospects.atStart(grammar);
    for (; errors.fault <= tokens.size(); errors.fault++) {
      errors.recent[errors.fault % errors.recent.length] = prospects;
      prospects = prospects.after(tokens.get(errors.fault));
      if (prospects.isDead()) {
        return Optional.of(errors.explain());
      }
    }
    return Optional.empty();
  }

  private Prospects before(int index) {
    return recent[index % recent.length];
  }

  private Slip explain() {
    var token = tokens.get(fault);
    if (tokens.size() == 0) {
      return new Slip(
          new Span(0, 0),
          "the file has no script in it; start with 'creature Name {' or 'experiment Name {'",
          null);
    }
    var slip = new CommonSlips(tokens, fault, before(fault)).find();
    if (slip != null) {
      return slip;
    }
    if (token.kind() == Kind.STRAY) {
      return Strays.explain(tokens, fault);
    }
    if (token.kind() != Kind.END && !before(fault).after(tokens.get(tokens.size())).isDead()) {
      return afterTheEnd(token);
    }
    return Braces.missing(tokens, fault).orElseGet(this::repairOrList);
  }

  private Slip afterTheEnd(Token token) {
    if (token.is("creature", "experiment", "planar")) {
      return new Slip(
          token, "a file holds one creature or one experiment; move this to a file of its own");
    }
    return token.is("}")
        ? new Slip(token, "this '}' closes nothing; remove it, or add the '{' that it lacks", "")
        : new Slip(
            token,
            "the script ended with the '}' on line %s; remove that one, or move this before it"
                .formatted(tokens.lineOf(fault - 1)));
  }

  private Slip repairOrList() {
    var repairs = new ArrayList<Repair>();
    for (int index = fault; index >= Math.max(0, fault - WINDOW); index--) {
      respellings(index, repairs);
    }
    insertions(fault, repairs);
    int lineStart = tokens.firstOnLine(fault);
    if (lineStart < fault && lineStart > 0 && lineStart >= fault - WINDOW) {
      insertions(lineStart, repairs);
    }
    var token = tokens.get(fault);
    if (token.kind() == Kind.SYMBOL) {
      for (var symbol : PUNCTUATION) {
        String message = "expected '%s' here, not '%s'".formatted(symbol, token.text());
        repairs.add(new Repair(fault, symbol, fault + 1, new Slip(token, message, symbol)));
      }
      String message = "'%s' does not belong here; remove it".formatted(token.text());
      repairs.add(new Repair(fault, null, fault + 1, new Slip(token, message, "")));
    }
    return repairs.stream().filter(this::works).findFirst().map(Repair::slip).orElseGet(this::list);
  }

  private void respellings(int index, List<Repair> repairs) {
    var token = tokens.get(index);
    if (token.kind() != Kind.WORD || (index < fault && Names.isKeyword(token.text()))) {
      return;
    }
    for (var keyword : before(index).keywords()) {
      if (isNear(token.text().toLowerCase(Locale.ROOT), keyword)) {
        String message = "no keyword '%s'; did you mean '%s'?".formatted(token.text(), keyword);
        repairs.add(new Repair(index, keyword, index + 1, new Slip(token, message, keyword)));
      }
    }
  }

  /**
   * Returns whether a word differs from a keyword by at most one letter that was added, lost, changed or swapped with the next.
   */
  private static boolean isNear(String word, String keyword) {
    int same = 0;
    while (same < Math.min(word.length(), keyword.length())
        && word.charAt(same) == keyword.charAt(same)) {
      same++;
    }
    String a = word.substring(same);
    String b = keyword.substring(same);
    return keyword.length() > 2
        && (a.equals(b)
            || tail(a, 1).equals(b)
            || a.equals(tail(b, 1))
            || tail(a, 1).equals(tail(b, 1))
            || (a.length() > 1 && b.equals("" + a.charAt(1) + a.charAt(0) + tail(a, 2))));
  }

  private static String tail(String text, int from) {
    return text.substring(Math.min(from, text.length()));
  }

  private void insertions(int index, List<Repair> repairs) {
    var last = tokens.get(index - 1);
    var keywords = before(index).keywords();
    var symbols = new ArrayList<>(PUNCTUATION);
    if (keywords.size() <= 8) {
      symbols.addAll(List.of("with", "from", "to", "at", "reach"));
    }
    for (var symbol : symbols) {
      if (keywords.contains(symbol)) {
        String message = "'%s' is missing after %s".formatted(symbol, shown(last));
        String gap = ",:()]".contains(symbol) ? "" : " ";
        repairs.add(
            new Repair(index, symbol, index, new Slip(last, message, last.text() + gap + symbol)));
      }
    }
    if (keywords.contains("(") && last.kind() == Kind.WORD) {
      String call = last.text() + "()";
      String message = "a call has parentheses even with no arguments; write " + call;
      repairs.add(new Repair(index, "()", index, new Slip(last, message, call)));
    }
    boolean value = before(index).allows("NUMBER");
    String message = (value ? "a value" : "a name") + " is missing after " + shown(last);
    if (index > 0) {
      repairs.add(new Repair(index, value ? "1" : "x", index, new Slip(last, message)));
    }
  }

  private boolean works(Repair repair) {
    var prospects = before(repair.from());
    var added = new Tokens(repair.text() == null ? "" : repair.text());
    for (int index = 0; index < added.size(); index++) {
      prospects = prospects.after(added.get(index));
    }
    // Parse at least to the end of the line, or a repair with the wrong bracket would pass.
    int last = Math.max(fault + WINDOW, tokens.indexAt(tokens.lineStart(tokens.lineOf(fault) + 1)));
    for (int index = repair.resume(); index <= last && !prospects.isDead(); index++) {
      if (tokens.get(index).kind() == Kind.STRAY && index > fault + 2) {
        break;
      }
      prospects = prospects.after(tokens.get(index));
    }
    return !prospects.isDead();
  }

  /**
   * Explains an error that no repair corrects, by an unclosed bracket, an example of the statement or a list of what was expected.
   */
  private Slip list() {
    var token = tokens.get(fault);
    int open = tokens.openBefore(fault);
    if (tokens.get(open).is("(", "[") && tokens.partner(open) < 0) {
      var opener = tokens.get(open);
      return new Slip(
          opener,
          "this '%s' is never closed; add '%s'".formatted(opener.text(), Tokens.closer(opener)));
    }
    var form = Forms.of(tokens, fault, before(fault).keywords());
    var where = token.kind() == Kind.END ? tokens.get(fault - 1) : token;
    return form.map(each -> new Slip(where, each))
        .orElseGet(
            () -> new Slip(where, "expected %s, but found %s".formatted(wanted(), shown(token))));
  }

  private String wanted() {
    var prospects = before(fault);
    var wanted = new ArrayList<String>();
    if (prospects.allows("NUMBER")) {
      wanted.add(prospects.allows("Name") ? "a value" : "a number");
    } else if (prospects.allows("Name") || prospects.allows("ID")) {
      wanted.add("a name");
    }
    var keywords = new ArrayList<>(prospects.keywords());
    // Operators that could merely prolong a value are seldom what was meant.
    keywords.removeAll(
        List.of("+", "-", "*", "/", "<", "<=", ">", ">=", "if", "in", ".", "[", "@"));
    if (keywords.size() > 1) {
      keywords.removeAll(List.of("..", "(", "off"));
    }
    if (!prospects.allows("NUMBER")) {
      keywords.forEach(each -> wanted.add("'" + each + "'"));
    }
    String last = wanted.isEmpty() ? "something else" : wanted.remove(wanted.size() - 1);
    return wanted.isEmpty() ? last : String.join(", ", wanted) + " or " + last;
  }

  private static String shown(Token token) {
    String text = token.text();
    return token.kind() == Kind.END
        ? "the end of the file"
        : "'" + (text.length() > 40 ? text.substring(0, 40) + "..." : text) + "'";
  }

  /**
   * A trial correction, which reads {@code text} in place of the tokens from {@code from} up to {@code resume}.
   * @param error what to report if the correction works
   */
  private record Repair(int from, @Nullable String text, int resume, Slip slip) {}
}
