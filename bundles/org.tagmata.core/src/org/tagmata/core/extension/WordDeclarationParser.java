package org.tagmata.core.extension;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.eclipse.core.runtime.IConfigurationElement;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.catalog.DefaultValueParser;
import org.tagmata.core.math.Interval;

/**
 * Parses an element of {@code plugin.xml} into a {@link Word}. A faulty declaration causes an
 * {@link IllegalArgumentException} whose message is meant for the plug-in's author.
 */
public final class WordDeclarationParser {
  private WordDeclarationParser() {}

  /**
   * Parses one declaration.
   *
   * @param plugin the symbolic name of the bundle that declares the word
   * @param version the version of that bundle
   * @param factory makes the objects behind the word
   */
  public static Word parseWord(
      IConfigurationElement element, String plugin, String version, Word.Factory factory) {
    var word =
        new Word(
            findByLabel(WordKind.values(), WordKind::label, element.getName()),
            requiredAttribute(element, "name"),
            description(element),
            optionalAttribute(element, "unit", ""),
            Arrays.stream(element.getChildren("parameter"))
                .map(WordDeclarationParser::parseParameter)
                .toList(),
            Arrays.stream(element.getChildren("input"))
                .map(WordDeclarationParser::parsePort)
                .toList(),
            plugin,
            version,
            factory);
    if (word.kind() == WordKind.ENGINE
        && word.parameter("step").map(Parameter::fallback).isEmpty()) {
      throw new IllegalArgumentException("an engine needs a parameter 'step' with a default");
    }
    return word;
  }

  private static Parameter parseParameter(IConfigurationElement element) {
    var fallback = element.getAttribute("default");
    var choices = optionalAttribute(element, "choices", "").strip();
    var parameter =
        new Parameter(
            requiredAttribute(element, "name"),
            description(element),
            findByLabel(
                Parameter.Type.values(),
                Parameter.Type::label,
                optionalAttribute(element, "type", choices.isEmpty() ? "number" : "choice")),
            optionalAttribute(element, "unit", ""),
            fallback,
            fallback == null && !booleanAttribute(element, "optional"),
            new Interval(
                numberAttribute(element, "min", Double.NEGATIVE_INFINITY),
                numberAttribute(element, "max", Double.POSITIVE_INFINITY)),
            booleanAttribute(element, "positive"),
            choices.isEmpty() ? List.of() : List.of(choices.split("\\s+")),
            booleanAttribute(element, "list"));
    if (DefaultValueParser.parse(parameter) instanceof Double value
        && !parameter.range().contains(value)) {
      throw new IllegalArgumentException(
          "the default of '" + parameter.name() + "' is not " + parameter.rangeText());
    }
    return parameter;
  }

  private static Word.Port parsePort(IConfigurationElement element) {
    return new Word.Port(
        requiredAttribute(element, "name"),
        optionalAttribute(element, "description", ""),
        !booleanAttribute(element, "optional"));
  }

  private static String description(IConfigurationElement element) {
    return requiredAttribute(element, "description").strip().replaceAll("\\s+", " ");
  }

  private static double numberAttribute(
      IConfigurationElement element, String attribute, double ifAbsent) {
    var text = element.getAttribute(attribute);
    return text == null ? ifAbsent : DefaultValueParser.parseNumber(text);
  }

  private static boolean booleanAttribute(IConfigurationElement element, String attribute) {
    return Boolean.parseBoolean(element.getAttribute(attribute));
  }

  private static String optionalAttribute(
      IConfigurationElement element, String attribute, String ifAbsent) {
    return Objects.requireNonNullElse(element.getAttribute(attribute), ifAbsent);
  }

  private static String requiredAttribute(IConfigurationElement element, String attribute) {
    var text = element.getAttribute(attribute);
    if (text == null || text.isBlank()) {
      throw new IllegalArgumentException("<" + element.getName() + "> has no " + attribute);
    }
    return text;
  }

  private static <T> T findByLabel(T[] values, Function<T, String> label, String text) {
    return Arrays.stream(values)
        .filter(value -> label.apply(value).equals(text))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "'" + text + "' is not one of " + Arrays.stream(values).map(label).toList()));
  }
}
