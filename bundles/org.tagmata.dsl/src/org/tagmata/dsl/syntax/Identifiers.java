package org.tagmata.dsl.syntax;

import java.text.Normalizer;
import java.util.Set;
import org.tagmata.dsl.internal.syntax.ScriptLexer;

/**
 * Converts names between their form in a script, where some need backticks, and their form in the
 * model. Only {@code in}, {@code if} and {@code off} are reserved; other keywords are valid names
 * in most places.
 */
public final class Identifiers {
  private static final Set<String> RESERVED = Set.of("in", "if", "off");

  private Identifiers() {}

  /**
   * Returns a written name without its backticks. Accents are composed (Unicode NFC), so that names
   * that look alike are equal.
   */
  public static String unquote(String written) {
    boolean quoted = written.length() > 1 && written.startsWith("`") && written.endsWith("`");
    return Normalizer.normalize(
        quoted ? written.substring(1, written.length() - 1) : written, Normalizer.Form.NFC);
  }

  /**
   * Returns a name as a script writes it, in backticks if it needs them.
   *
   * @throws IllegalArgumentException if the name is not {@linkplain #isWritable writable}
   */
  public static String quoteIfNeeded(String name) {
    if (isPlain(name) && !isReserved(name)) {
      return name;
    }
    if (!isWritable(name)) {
      throw new IllegalArgumentException("a script cannot hold the name '" + name + "'");
    }
    return "`" + name + "`";
  }

  /**
   * Returns a name as {@link #quoteIfNeeded} does, but also quotes keywords. It is for the few
   * places where the parser would take such a name for the keyword.
   */
  public static String quoteIfKeyword(String name) {
    return isKeyword(name) ? "`" + name + "`" : quoteIfNeeded(name);
  }

  /**
   * Returns whether a script can hold a name: it is not empty, and has neither backticks nor
   * control characters.
   */
  public static boolean isWritable(String name) {
    return !name.isEmpty() && name.chars().noneMatch(each -> each == '`' || each < ' ');
  }

  /** Returns whether a word needs backticks wherever it is used as a name. */
  public static boolean isReserved(String word) {
    return RESERVED.contains(word);
  }

  /** Returns whether the grammar has a word as a keyword, reserved or not. */
  public static boolean isKeyword(String word) {
    return ScriptLexer.TOKEN_ADAPTER.isKeyword(word);
  }

  /** Returns whether a character can start a name without backticks. */
  public static boolean isIdentifierStart(int character) {
    return character == '_' || Character.isLetter(character);
  }

  /** Returns whether a character can stand inside a name without backticks. */
  public static boolean isIdentifierPart(int character) {
    int type = Character.getType(character);
    return isIdentifierStart(character)
        || Character.isDigit(character)
        || type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK;
  }

  private static boolean isPlain(String name) {
    return !name.isEmpty()
        && isIdentifierStart(name.codePointAt(0))
        && name.codePoints().allMatch(Identifiers::isIdentifierPart);
  }
}
