package org.tagmata.exchange.internal.xml;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;

/**
 * An element of a model. It remembers which of its attributes and children were asked for, so that
 * {@link Warnings} can name all the others.
 */
public final class Element {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?");

  /** Larger numbers mean "no limit". Products of a dozen such are still finite. */
  public static final double HUGE = 1e15;

  private final String tag;
  private final Place place;
  private final Map<String, String> attributes;
  private final List<Element> children = new ArrayList<>();
  private final Set<String> asked = new HashSet<>();
  private final StringBuilder content = new StringBuilder(0);
  private boolean visited;
  private boolean settled;

  Element(String tag, Place place, Map<String, String> attributes) {
    this.tag = tag;
    this.place = place;
    this.attributes = attributes;
  }

  public String tag() {
    return tag;
  }

  public Place place() {
    return place;
  }

  /** All its children, as a list that may be changed. This does not count as reading them. */
  public List<Element> children() {
    return children;
  }

  /** The children with a tag, which count as read from now on. */
  public List<Element> all(String wanted) {
    return children.stream().filter(each -> each.tag.equals(wanted)).map(Element::visit).toList();
  }

  /** The first child with a tag. */
  public Optional<Element> first(String wanted) {
    return children.stream()
        .filter(each -> each.tag.equals(wanted))
        .findFirst()
        .map(Element::visit);
  }

  public Element require(String child) {
    return first(child).orElseThrow(() -> refusal("<%s> needs a <%s>".formatted(tag, child)));
  }

  /** Counts it as read. */
  public Element visit() {
    visited = true;
    return this;
  }

  /** Says that no more needs to be said of it, or of anything in it. */
  public void settle() {
    settled = true;
  }

  /** Says that it does matter after all. */
  public void unsettle() {
    settled = false;
  }

  public boolean has(String name) {
    asked.add(name);
    return attributes.containsKey(name);
  }

  public String text(String name, String otherwise) {
    asked.add(name);
    return attributes.getOrDefault(name, otherwise).strip();
  }

  /** An attribute that it must have. */
  public String text(String name) {
    if (!has(name)) {
      throw refusal("<%s> needs the attribute '%s'".formatted(tag, name));
    }
    return text(name, "");
  }

  /** An attribute that must be one of some words; the first if it is absent. */
  public String choice(String name, String... words) {
    var word = text(name, words[0]);
    if (!List.of(words).contains(word)) {
      throw refusal("%s must be one of %s".formatted(quoted(name), String.join(", ", words)));
    }
    return word;
  }

  /** An attribute that holds a count of numbers within two bounds. */
  public double[] numbers(String name, int least, int most) {
    var words = text(name).isEmpty() ? new String[0] : text(name).split("[\\s\\p{Z}]+");
    var numbers = new double[words.length];
    for (int i = 0; i < words.length; i++) {
      numbers[i] = parse(name, words[i]);
    }
    if (words.length < least || words.length > most) {
      throw refusal(
          "%s needs %s %s"
              .formatted(
                  quoted(name),
                  least == most ? most : least + " to " + most,
                  most == 1 ? "number" : "numbers"));
    }
    return numbers;
  }

  public double number(String name, double otherwise) {
    return has(name) ? numbers(name, 1, 1)[0] : otherwise;
  }

  /** A number that may not be negative. */
  public double amount(String name, double otherwise) {
    double number = number(name, otherwise);
    if (number < 0) {
      throw refusal(quoted(name) + " must not be negative");
    }
    return number;
  }

  /** The same, which it must have. */
  public double amount(String name) {
    text(name);
    return amount(name, 0);
  }

  /** The text between its tags. */
  public String content() {
    return content.toString().strip();
  }

  void append(char[] letters, int start, int length) {
    content.append(letters, start, length);
  }

  public Vec3 vector(String name, Vec3 otherwise) {
    return has(name) ? Vec3.of(numbers(name, 3, 3), 0) : otherwise;
  }

  /** A vector of an attribute, at length 1. */
  public Vec3 direction(String name, Vec3 vector) {
    if (vector.length() < 1e-14) {
      throw refusal(quoted(name) + " gives no direction");
    }
    return vector.unit();
  }

  /** The first three of four shares from 0 to 1, as 0xRRGGBB. */
  public int colour(String name) {
    var shares = numbers(name, 3, 4);
    int colour = 0;
    for (int i = 0; i < 3; i++) {
      colour = colour << 8 | (int) Math.round(255 * new Interval(0, 1).clamp(shares[i]));
    }
    return colour;
  }

  public Refusal refusal(String message) {
    return new Refusal(place, message);
  }

  /** Such as "the geom 'foot'", or "this geom" if it has no name. */
  public String title(String noun) {
    var name = text("name", "");
    return name.isEmpty() ? "this " + noun : "the " + noun + " '" + name + "'";
  }

  /** An attribute as it is written, or its start. */
  public String quoted(String name) {
    var value = text(name, "");
    return name + "=\"" + (value.length() > 60 ? value.substring(0, 60) + "..." : value) + "\"";
  }

  public boolean isVisited() {
    return visited;
  }

  boolean isSettled() {
    return settled;
  }

  List<String> unasked() {
    return attributes.keySet().stream().filter(name -> !asked.contains(name)).toList();
  }

  private double parse(String name, String word) {
    // Readers in C stop at a second point, as in "1.57.", and public models rely on that.
    var number = word.endsWith(".") ? word.substring(0, word.length() - 1) : word;
    if (NUMBER.matcher(number).matches()) {
      return new Interval(-HUGE, HUGE).clamp(Double.parseDouble(number));
    } else if (word.matches("(?i)[-+]?inf(inity)?")) {
      return word.startsWith("-") ? -HUGE : HUGE;
    }
    var mend =
        word.contains("${") || word.contains("$(")
            ? "; expand the file with xacro first"
            : word.contains(",") ? "; write decimals with a point, and part numbers by spaces" : "";
    throw refusal(quoted(name) + " holds something that is not a number" + mend);
  }
}
