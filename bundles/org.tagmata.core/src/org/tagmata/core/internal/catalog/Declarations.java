package org.tagmata.core.internal.catalog;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.eclipse.core.runtime.IConfigurationElement;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.math.Interval;

/**
 * Parses an element of {@code plugin.xml} into a {@link Word}. A faulty declaration causes an {@link IllegalArgumentException} whose message is meant for the plug-in's author.
 */
final class Declarations {
  private Declarations() {}

  static Word word(IConfigurationElement element, Contributor plugin) {
    var word =
        new Word(
            labelled(WordKind.values(), WordKind::label, element.getName()),
            required(element, "name"),
            description(element),
            optional(element, "unit", ""),
            Arrays.stream(element.getChildren("parameter")).map(Declarations::parameter).toList(),
            Arrays.stream(element.getChildren("input")).map(Declarations::port).toList(),
            plugin.name(),
            plugin.version(),
            new ClassFactory(plugin, element.getAttribute("class")));
    if (word.kind() == WordKind.ENGINE
        && word.parameter("step").map(Parameter::fallback).isEmpty()) {
      throw new IllegalArgumentException("an engine needs a parameter 'step' with a default");
    }
    if (!word.name().matches("[\\p{L}_][\\p{L}\\p{N}_]*") && plugin.outside()) {
      throw new IllegalArgumentException("a name is letters and digits, and starts with a letter");
    }
    return word;
  }

  private static Parameter parameter(IConfigurationElement element) {
    var fallback = element.getAttribute("default");
    var choices = optional(element, "choices", "").strip();
    var parameter =
        new Parameter(
            required(element, "name"),
            description(element),
            labelled(
                Parameter.Type.values(),
                Parameter.Type::label,
                optional(element, "type", choices.isEmpty() ? "number" : "choice")),
            optional(element, "unit", ""),
            fallback,
            fallback == null && !flag(element, "optional"),
            new Interval(
                bound(element, "min", Double.NEGATIVE_INFINITY),
                bound(element, "max", Double.POSITIVE_INFINITY)),
            flag(element, "positive"),
            choices.isEmpty() ? List.of() : List.of(choices.split("\\s+")),
            flag(element, "list"));
    if (Defaults.of(parameter) instanceof Double value && !parameter.range().contains(value)) {
      throw new IllegalArgumentException(
          "the default of '" + parameter.name() + "' is not " + parameter.rangeText());
    }
    return parameter;
  }

  private static Word.Port port(IConfigurationElement element) {
    return new Word.Port(
        required(element, "name"),
        optional(element, "description", ""),
        !flag(element, "optional"));
  }

  private static String description(IConfigurationElement element) {
    return required(element, "description").strip().replaceAll("\\s+", " ");
  }

  private static double bound(IConfigurationElement element, String attribute, double none) {
    var text = element.getAttribute(attribute);
    return text == null ? none : Defaults.number(text);
  }

  private static boolean flag(IConfigurationElement element, String attribute) {
    return Boolean.parseBoolean(element.getAttribute(attribute));
  }

  private static String optional(IConfigurationElement element, String attribute, String none) {
    return Objects.requireNonNullElse(element.getAttribute(attribute), none);
  }

  private static String required(IConfigurationElement element, String attribute) {
    var text = element.getAttribute(attribute);
    if (text == null || text.isBlank()) {
      throw new IllegalArgumentException("<" + element.getName() + "> has no " + attribute);
    }
    return text;
  }

  private static <T> T labelled(T[] values, Function<T, String> label, String text) {
    return Arrays.stream(values)
        .filter(value -> label.apply(value).equals(text))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "'" + text + "' is not one of " + Arrays.stream(values).map(label).toList()));
  }
}
