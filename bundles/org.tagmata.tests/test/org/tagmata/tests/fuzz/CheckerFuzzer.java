package org.tagmata.tests.fuzz;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A fuzz target that reads its bytes as edits to the words, numbers and lines of an example script.
 * Most results still parse, so they reach the checker far more often than mutated bytes do. Since
 * the examples change, a failing input is saved in {@code found/} as a script for {@link
 * ScriptFuzzer}.
 */
public final class CheckerFuzzer {
  private static final int MAX_EDITS = 8;
  private static final Pattern LINE = Pattern.compile("(?m)^ +[^{}\n]+\n");
  private static final Pattern WORD = Pattern.compile("\\b[a-zA-Z]\\w*");
  private static final Pattern NUMBER = Pattern.compile("\\b\\d+(\\.\\d+)?");
  private static final Pattern ARGUMENT = Pattern.compile("(?<=[(,] ?)[^(),\n]+(?=[,)])");
  private static final List<String> EXTREMES =
      List.of(
          "0;-0;-1;1;2;3;0.5;64;1000;1e-9;1e-300;5e-324;1e9;1e300;1e999;2147483647;2147483648;1e19;(0 / 0);(1 / 0);(1e308 * 10);(0, 0, 0);(1 .. 1);(1 in 1 .. 1);(0 in -1e308 .. 1e308);\"\";sqrt(-1)"
              .split(";"));

  private static final List<String> SCRIPTS =
      Stream.of(".creature", ".experiment")
          .flatMap(extension -> ScriptFuzzer.examples(extension).stream())
          .map(file -> text(file).replaceAll("(?m) *//.*", ""))
          .filter(text -> text.length() < 4000)
          .toList();
  private static final String ALL_SCRIPTS = String.join("\n", SCRIPTS) + manualScripts();
  private static final String CATALOG = text(ScriptFuzzer.PROJECT.resolve("docs/catalog.md"));
  private static final List<String> LINES = matches(LINE, ALL_SCRIPTS);
  private static final List<String> WORDS = matches(WORD, ALL_SCRIPTS);
  private static final List<String> ARGUMENTS = matches(ARGUMENT, ALL_SCRIPTS);
  private static final List<String> CATALOG_WORDS =
      matches(Pattern.compile("(?<=`)\\w+(?=[(`])"), CATALOG);

  private CheckerFuzzer() {}

  public static void fuzzerInitialize() {
    ScriptFuzzer.fuzzerInitialize();
  }

  public static void fuzzerTestOneInput(byte[] bytes) throws Exception {
    var choices = ByteBuffer.wrap(bytes);
    var text = pick(SCRIPTS, choices);
    for (int edit = 0; edit < MAX_EDITS && choices.hasRemaining(); edit++) {
      text =
          switch (choices.get() & 7) {
            case 0, 1 -> replace(text, NUMBER, EXTREMES, choices);
            case 2 -> replace(text, WORD, matches(WORD, text), choices);
            case 3 ->
                replace(text, WORD, choices.remaining() % 2 == 0 ? WORDS : CATALOG_WORDS, choices);
            case 4 -> replace(text, ARGUMENT, ARGUMENTS, choices);
            case 5 -> replace(text, LINE, LINES, choices);
            case 6 -> replace(text, LINE, List.of(""), choices);
            default -> replace(text, Pattern.compile("(?m)^(?= )"), LINES, choices);
          };
    }
    try {
      ScriptFuzzer.fuzzerTestOneInput(text.getBytes(StandardCharsets.UTF_8));
    } catch (RuntimeException | Error e) {
      Files.writeString(Path.of("found", "script-" + Integer.toHexString(text.hashCode())), text);
      throw e;
    }
  }

  private static String replace(
      String text, Pattern pattern, List<String> replacements, ByteBuffer choices) {
    var places = pattern.matcher(text).results().toList();
    if (places.isEmpty()) {
      return text;
    }
    var place = pick(places, choices);
    return text.substring(0, place.start())
        + pick(replacements, choices)
        + text.substring(place.end());
  }

  private static <T> T pick(List<T> list, ByteBuffer choices) {
    return list.get((choices.remaining() < 2 ? 0 : choices.getChar()) % list.size());
  }

  private static List<String> matches(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(MatchResult::group).distinct().toList();
  }

  /** Returns the scripts in the manual, which use features that no example does. */
  private static String manualScripts() {
    var blocks = new ArrayList<String>();
    for (var page : List.of("language", "worlds", "searches", "variation", "soft-muscles")) {
      var text = text(ScriptFuzzer.PROJECT.resolve("docs/" + page + ".md"));
      blocks.addAll(matches(Pattern.compile("(?ms)^```\\w+$.*?^```"), text));
    }
    return String.join("\n", blocks);
  }

  private static String text(Path file) {
    return new String(ScriptFuzzer.read(file), StandardCharsets.UTF_8);
  }
}
