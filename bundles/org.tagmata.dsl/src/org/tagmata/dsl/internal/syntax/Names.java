package org.tagmata.dsl.internal.syntax;

import java.text.Normalizer;
import java.util.Set;

/** Names as scripts write them and as the model holds them. */
public final class Names {
  private static final Set<String> RESERVED = Set.of("in", "if", "off");

  private Names() {}

  /** Drops backticks, and composes accents so that names that look alike are equal. */
  public static String read(String written) {
    boolean quoted = written.length() > 1 && written.startsWith("`") && written.endsWith("`");
    return Normalizer.normalize(
        quoted ? written.substring(1, written.length() - 1) : written, Normalizer.Form.NFC);
  }

  /**
   * The name, in backticks if it needs them.
   *
   * @throws IllegalArgumentException if it is not {@link #isWritable}
   */
  public static String write(String name) {
    if (isPlain(name) && !isReserved(name)) {
      return name;
    }
    if (!isWritable(name)) {
      throw new IllegalArgumentException("a script cannot hold the name '" + name + "'");
    }
    return "`" + name + "`";
  }

  /** As {@link #write}, for the few places where a keyword would be taken for one. */
  public static String writeNoKeyword(String name) {
    return isKeyword(name) ? "`" + name + "`" : write(name);
  }

  /** Whether it has at least one character, and neither backticks nor control characters. */
  public static boolean isWritable(String name) {
    return !name.isEmpty() && name.chars().noneMatch(each -> each == '`' || each < ' ');
  }

  public static boolean isReserved(String word) {
    return RESERVED.contains(word);
  }

  public static boolean isKeyword(String word) {
    return ScriptLexer.TYPES.isKeyword(word);
  }

  static boolean isStart(int character) {
    return character == '_' || Character.isLetter(character);
  }

  /** Whether a character can stand inside a name without backticks. */
  public static boolean isPart(int character) {
    int type = Character.getType(character);
    return isStart(character)
        || Character.isDigit(character)
        || type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK;
  }

  private static boolean isPlain(String name) {
    return !name.isEmpty()
        && isStart(name.codePointAt(0))
        && name.codePoints().allMatch(Names::isPart);
  }
}
