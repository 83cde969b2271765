package org.tagmata.dsl.syntax;

import java.util.Locale;
import org.tagmata.dsl.syntax.ScriptToken.TokenKind;

/**
 * Explains a token that the lexer could not read: a character that the language lacks, such as a
 * typographic dash, or a quote or comment that is never closed.
 */
final class StrayCharacters {
  private static final String QUOTES = "'\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb";
  private static final String DASHES = "\u2212\u2010\u2011\u2012\u2013\u2014";

  private StrayCharacters() {}

  static SyntaxError explain(TokenList tokens, int index) {
    var token = tokens.get(index);
    String text = token.text();
    char first = text.charAt(0);
    if (QUOTES.indexOf(first) >= 0) {
      return wrongQuotes(tokens, token);
    }
    if (DASHES.indexOf(first) >= 0) {
      return new SyntaxError(
          token, "'" + text + "' is a typographic dash; write a plain minus, '-'", "-");
    }
    return switch (first) {
      case '/' ->
          new SyntaxError(
              new TextSpan(token.offset(), token.offset() + 2),
              "this comment is never closed; end it with */",
              null);
      case '"' ->
          new SyntaxError(token, "this text is never closed; end it with \" on the same line");
      case '`' ->
          new SyntaxError(
              token,
              text.equals("``")
                  ? "a name cannot be empty"
                  : "this name is never closed; end it with ` on the same line");
      case ';' ->
          tokens.get(tokens.enclosingBracket(index)).is("(", "[")
              ? new SyntaxError(token, "values are separated by ',', not by ';'", ",")
              : new SyntaxError(token, "statements do not end in ';'; remove it", "");
      case '#' ->
          tokens.get(index - 1).is("colour")
              ? new SyntaxError(token, "a colour code goes in quotes, as in \"#ff8800\"")
              : new SyntaxError(token, "a comment starts with //, not with #", "//");
      case '^' -> new SyntaxError(token, "there is no operator '^'; write pow(base, exponent)");
      case '%' ->
          new SyntaxError(token, "'%' is a unit, and follows its number with no space: 15%");
      case '\u00b0' -> new SyntaxError(token, "degrees are written 'deg', with no space: 45deg");
      case '\u00d7', '\u00b7', '\u22c5' -> replaceWith(token, "*");
      case '\u00f7' -> replaceWith(token, "/");
      case '\u2192' -> replaceWith(token, "->");
      case '\u2026' -> replaceWith(token, "..");
      case '\u2264' -> replaceWith(token, "<=");
      case '\u2265' -> replaceWith(token, ">=");
      default -> unknownCharacter(tokens, index);
    };
  }

  private static SyntaxError replaceWith(ScriptToken token, String replacement) {
    return new SyntaxError(
        token, "write '%s' instead of '%s'".formatted(replacement, token.text()), replacement);
  }

  private static SyntaxError wrongQuotes(TokenList tokens, ScriptToken token) {
    String message = "text goes in straight double quotes, \"like this\", not in " + token.text();
    String text = tokens.text();
    int lineEnd = tokens.lineStart(tokens.lineAtOffset(token.offset()) + 1);
    for (int at = token.end(); at < lineEnd; at++) {
      if (QUOTES.indexOf(text.charAt(at)) >= 0 || text.charAt(at) == '"') {
        return new SyntaxError(
            new TextSpan(token.offset(), at + 1),
            message,
            '"' + text.substring(token.end(), at) + '"');
      }
    }
    return new SyntaxError(token, message);
  }

  private static SyntaxError unknownCharacter(TokenList tokens, int index) {
    var token = tokens.get(index);
    int character = token.text().codePointAt(0);
    String code = String.format(Locale.ROOT, "U+%04X", character);
    if (Character.isISOControl(character) || Character.getType(character) == Character.FORMAT) {
      return new SyntaxError(
          token, "there is an invisible character here, " + code + "; remove it", "");
    }
    var before = tokens.get(index - 1);
    return new SyntaxError(
        token,
        "'%s' has no meaning in a script; remove it%s"
            .formatted(
                token.text(),
                before.kind() == TokenKind.WORD && before.touches(token)
                    ? ", or put the whole name in `backticks`"
                    : ""));
  }
}
