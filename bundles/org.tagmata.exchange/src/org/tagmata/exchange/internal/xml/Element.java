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
 * An element of a parsed robot model. It remembers which of its attributes and children were read, so that {@link ImportWarnings} can name all the others. The accessors throw an {@link ImportException} at the element's position if a value is missing or malformed.
 */
public final class Element {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?");

  /**
   * The magnitude to which numbers are clamped. Models use larger ones to mean "no limit", and the product of a dozen such numbers is still finite.
   */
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

  /**
   * Returns the mutable list of all children, without marking them as read.
   */
  public List<Element> children() {
    return children;
  }

  /**
   * Returns the children that have a tag, and marks them as read.
   */
  public List<Element> all(String wanted) {
    return children.stream().filter(each -> each.tag.equals(wanted)).map(Element::visit).toList();
  }

  /**
   * Returns the first child that has a tag, and marks it as read.
   */
  public Optional<Element> first(String wanted) {
    return children.stream()
        .filter(each -> each.tag.equals(wanted))
        .findFirst()
        .map(Element::visit);
  }

  public Element require(String child) {
    return first(child).orElseThrow(() -> refusal("<%s> needs a <%s>".formatted(tag, child)));
  }

  /**
   * Marks this element as read, and returns it. Its attributes and children are each marked separately.
   */
  public Element visit() {
    visited = true;
    return this;
  }

  /**
   * Exempts this element and everything in it from the warning about unread content.
   */
  public void settle() {
    settled = true;
  }

  /**
   * Undoes {@link #markAccountedFor}, for an element that turns out to matter.
   */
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

  /**
   * Returns the value of a required attribute.
   */
  public String text(String name) {
    if (!has(name)) {
      throw refusal("<%s> needs the attribute '%s'".formatted(tag, name));
    }
    return text(name, "");
  }

  /**
   * Returns the value of an attribute that must be one of some words. The first word is the default.
   */
  public String choice(String name, String... words) {
    var word = text(name, words[0]);
    if (!List.of(words).contains(word)) {
      throw refusal("%s must be one of %s".formatted(quoted(name), String.join(", ", words)));
    }
    return word;
  }

  /**
   * Returns the numbers in a required attribute, whose count must lie within two bounds.
   */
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

  /**
   * Returns the number in an optional attribute, which must not be negative.
   */
  public double amount(String name, double otherwise) {
    double number = number(name, otherwise);
    if (number < 0) {
      throw refusal(quoted(name) + " must not be negative");
    }
    return number;
  }

  /**
   * Returns the number in a required attribute, which must not be negative.
   */
  public double amount(String name) {
    text(name);
    return amount(name, 0);
  }

  /**
   * Returns the text between this element's tags.
   */
  public String content() {
    return content.toString().strip();
  }

  void append(char[] letters, int start, int length) {
    content.append(letters, start, length);
  }

  public Vec3 vector(String name, Vec3 otherwise) {
    return has(name) ? Vec3.of(numbers(name, 3, 3), 0) : otherwise;
  }

  /**
   * Normalises a vector that came from the named attribute, and rejects it if it has no length.
   */
  public Vec3 direction(String name, Vec3 vector) {
    if (vector.length() < 1e-14) {
      throw refusal(quoted(name) + " gives no direction");
    }
    return vector.unit();
  }

  /**
   * Returns an RGB or RGBA attribute, whose channels run from 0 to 1, as 0xRRGGBB.
   */
  public int colour(String name) {
    var shares = numbers(name, 3, 4);
    int colour = 0;
    for (int i = 0; i < 3; i++) {
      colour = colour << 8 | (int) Math.round(255 * new Interval(0, 1).clamp(shares[i]));
    }
    return colour;
  }

  /**
   * Returns an exception, for the caller to throw, that reports an error at this element.
   */
  public Refusal refusal(String message) {
    return new Refusal(place, message);
  }

  /**
   * Returns the words by which a message names this element, such as "the geom 'foot'", or "this geom" if it has no name.
   */
  public String title(String noun) {
    var name = text("name", "");
    return name.isEmpty() ? "this " + noun : "the " + noun + " '" + name + "'";
  }

  /**
   * Returns an attribute as {@code name="value"} for a message, with a long value cut short.
   */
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
    // Parsers in C stop at a second point, as in "1.57.", and published models rely on that.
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
