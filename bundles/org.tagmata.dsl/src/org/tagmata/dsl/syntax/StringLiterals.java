package org.tagmata.dsl.syntax;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Converts text to and from the quoted form that it has in a script. A backslash that starts no
 * escape stands for itself, as in a Windows path.
 */
public final class StringLiterals {
  private static final Pattern ESCAPE = Pattern.compile("\\\\([\"\\\\]|u\\p{XDigit}{4})");

  private StringLiterals() {}

  /** Returns the text of a literal, without its quotes and with its escapes resolved. */
  public static String unquote(String written) {
    return ESCAPE
        .matcher(written.substring(1, written.length() - 1))
        .replaceAll(match -> Matcher.quoteReplacement(unescape(match.group(1))));
  }

  /** Returns text as a literal, with quotes, backslashes and control characters escaped. */
  public static String quote(String text) {
    var written = new StringBuilder("\"");
    for (char character : text.toCharArray()) {
      if (Character.isISOControl(character)) {
        written.append('\\').append('u').append(HexFormat.of().toHexDigits(character));
      } else {
        written.append(character == '"' || character == '\\' ? "\\" : "").append(character);
      }
    }
    return written.append('"').toString();
  }

  private static String unescape(String escape) {
    return escape.length() == 1
        ? escape
        : String.valueOf((char) HexFormat.fromHexDigits(escape.substring(1)));
  }
}
