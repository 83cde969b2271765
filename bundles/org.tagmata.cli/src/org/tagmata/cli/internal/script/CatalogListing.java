package org.tagmata.cli.internal.script;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.loader.PluginInstallation;

/**
 * Formats the words of the catalog in three ways: as text for a terminal, as the Markdown reference
 * page, and as JSON.
 */
public final class CatalogListing {
  private static final int LINE_WIDTH = 100;

  private CatalogListing() {}

  static String plural(WordKind kind) {
    return kind.label().replaceFirst("y$", "ie").replaceFirst("ch$", "che") + "s";
  }

  static String text(List<Word> words) {
    var page = new StringBuilder();
    byKind(words)
        .forEach(
            (kind, ofKind) -> {
              page.append(heading(kind)).append("\n\n");
              for (var word : ofKind) {
                page.append(wrap("  ", signature(word))).append(wrap("      ", describe(word)));
                int width =
                    word.parameters().stream().mapToInt(p -> p.name().length()).max().orElse(0);
                for (var parameter : word.parameters()) {
                  var name = parameter.name();
                  page.append(
                      wrap(
                          "      " + name + " ".repeat(width - name.length() + 2),
                          "%s (%s; %s)"
                              .formatted(
                                  parameter.description(),
                                  acceptedValues(parameter),
                                  (parameter.fallback() == null ? "" : "default ")
                                      + defaultText(parameter))));
                }
                page.append('\n');
              }
            });
    return page.toString().stripTrailing();
  }

  static String markdown(List<Word> words) {
    var kinds = byKind(words);
    var page = new StringBuilder("# The catalog\n\n");
    page.append("Every word that [scripts](language.md) can use. `tagmata catalog` lists the same,")
        .append(" with the words of your plug-ins.\n")
        .append("This page is the output of `tagmata catalog --markdown`.\n\n")
        .append(
            kinds.keySet().stream()
                .map(kind -> "[" + heading(kind) + "](#" + plural(kind) + ")")
                .collect(Collectors.joining(" · ")))
        .append("\n\n");
    kinds.forEach(
        (kind, ofKind) -> {
          page.append("## ").append(heading(kind)).append("\n\n");
          for (var word : ofKind) {
            page.append("**`" + signature(word) + "`** " + escapeMarkdown(describe(word)) + "\n\n");
            if (!word.parameters().isEmpty()) {
              page.append("| Parameter | Means | Takes | Default |\n|---|---|---|---|\n");
              for (var each : word.parameters()) {
                page.append(
                    Stream.of(each.description(), acceptedValues(each), defaultText(each))
                        .map(CatalogListing::escapeMarkdown)
                        .collect(Collectors.joining(" | ", "| `" + each.name() + "` | ", " |\n")));
              }
              page.append('\n');
            }
          }
        });
    return page.toString().stripTrailing();
  }

  public static Map<String, Object> json(Word word) {
    var json = new LinkedHashMap<String, Object>();
    json.put("kind", word.kind().label());
    json.put("name", word.name());
    json.put("description", word.description());
    json.put("unit", word.unit());
    json.put("plugin", word.plugin());
    json.put("version", word.version());
    json.put("inputs", word.inputs().stream().map(CatalogListing::json).toList());
    json.put("parameters", word.parameters().stream().map(CatalogListing::json).toList());
    return json;
  }

  private static Map<String, Object> json(Word.Port port) {
    var json = new LinkedHashMap<String, Object>();
    json.put("name", port.name());
    json.put("description", port.description());
    json.put("required", port.required());
    return json;
  }

  private static Map<String, @Nullable Object> json(Parameter parameter) {
    var json = new LinkedHashMap<String, @Nullable Object>();
    json.put("name", parameter.name());
    json.put("description", parameter.description());
    json.put("type", parameter.type().label());
    json.put("unit", parameter.unit());
    json.put("default", parameter.fallback());
    json.put("required", parameter.required());
    json.put("min", parameter.range().low());
    json.put("max", parameter.range().high());
    json.put("positive", parameter.positive());
    json.put("choices", parameter.choices());
    json.put("list", parameter.list());
    return json;
  }

  private static Map<WordKind, List<Word>> byKind(List<Word> words) {
    return words.stream()
        .collect(Collectors.groupingBy(Word::kind, LinkedHashMap::new, Collectors.toList()));
  }

  private static String heading(WordKind kind) {
    return plural(kind).substring(0, 1).toUpperCase(Locale.ROOT) + plural(kind).substring(1);
  }

  private static String signature(Word word) {
    if (word.kind() == WordKind.SIGNAL
        || word.kind() == WordKind.QUANTITY
        || word.kind() == WordKind.BLOCK) {
      return word.name();
    }
    return Stream.concat(
            word.inputs().stream().map(port -> port.name() + (port.required() ? "" : "?")),
            word.parameters().stream().map(parameter -> parameter.name() + ":"))
        .collect(Collectors.joining(", ", word.name() + "(", ")"));
  }

  private static String describe(Word word) {
    boolean fromPlugin =
        PluginInstallation.current().plugins().stream()
            .anyMatch(each -> each.words().contains(word));
    return word.description()
        + (word.unit().isEmpty() ? "" : " In " + word.unit() + ".")
        + (fromPlugin ? " From the plug-in " + word.plugin() + "." : "");
  }

  private static String acceptedValues(Parameter parameter) {
    var alternatives = new ArrayList<>(parameter.choices());

    var limits = parameter.rangeText();
    var range = limits.isEmpty() ? "" : ", " + limits;
    var unit = limits.endsWith(parameter.unit()) ? "" : " in " + parameter.unit();
    var other =
        switch (parameter.type()) {
          case NUMBER -> "a number" + unit + range;
          case INTEGER -> "a whole number" + range;
          case RANGE -> "a range" + unit + range;
          case VECTOR, SPOT, DIRECTION -> "(x, y, z)" + unit + range;
          case BOOLEAN -> "true or false";
          case TEXT -> "text";
          case COLOUR -> "\"#rrggbb\"";
          case PATHS -> "a list of paths";
          case MEASURE -> "a measure";
          case EXPRESSION -> "an expression over quantities";
          case CHOICE -> "";
        };
    if (!other.isEmpty()) {
      alternatives.add(other);
    }
    var last = alternatives.isEmpty() ? "" : alternatives.remove(alternatives.size() - 1);
    return (alternatives.isEmpty() ? last : String.join(", ", alternatives) + " or " + last)
        + (parameter.list() ? ", or a list" : "");
  }

  private static String defaultText(Parameter parameter) {
    var fallback = parameter.fallback();
    return fallback != null ? fallback : parameter.required() ? "required" : "optional";
  }

  private static String escapeMarkdown(String text) {
    return text.replaceAll("[|*<\\\\]", "\\\\$0");
  }

  /**
   * Wraps text at the line width. The first line follows the prefix, and the others are indented by
   * its length.
   */
  private static String wrap(String prefix, String text) {
    var lines = new StringBuilder();
    var line = new StringBuilder(prefix);
    for (var word : text.split(" ", -1)) {
      if (line.length() > prefix.length() && line.length() + word.length() > LINE_WIDTH) {
        lines.append(line.toString().stripTrailing()).append('\n');
        line = new StringBuilder(" ".repeat(prefix.length()));
      }
      line.append(word).append(' ');
    }
    return lines + line.toString().stripTrailing() + "\n";
  }
}
