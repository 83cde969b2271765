package org.tagmata.core.catalog;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.catalog.DefaultValueParser;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;

/**
 * A word together with the values of its parameters. The values have been checked against the
 * declarations in {@code plugin.xml}, are in SI units and radians, and include the defaults.
 *
 * <p>A plug-in's class receives its arguments by having a public constructor that takes this type.
 * Every method that takes a parameter's name throws {@link IllegalArgumentException} if the word
 * declares no such parameter. Instances are immutable, and threads may share them.
 */
public final class Arguments {
  private final Word word;
  private final @Nullable Object[] values;

  private Arguments(Word word, @Nullable Object[] values) {
    this.word = word;
    this.values = values;
  }

  /**
   * Returns a word's default arguments.
   *
   * @param word the word
   * @return arguments in which each parameter has its default, or is absent if it has none
   */
  public static Arguments of(Word word) {
    var values = new @Nullable Object[word.parameters().size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = DefaultValueParser.parse(word.parameters().get(i));
    }
    return new Arguments(word, values);
  }

  /**
   * Returns a copy with one value replaced. The value is not checked against the parameter's type
   * or range.
   *
   * @param name the parameter's name
   * @param value the new value, in SI units; any {@link Number} is stored as a {@link Double}
   * @return the changed copy
   */
  public Arguments with(String name, Object value) {
    var changed = Arrays.copyOf(values, values.length);
    changed[indexOf(name)] = value instanceof Number number ? number.doubleValue() : value;
    return new Arguments(word, changed);
  }

  /** {@return the word that these arguments are for} */
  public Word word() {
    return word;
  }

  /**
   * Creates a new instance of the word's class with these arguments.
   *
   * @param <T> the interface that the word implements
   * @param type that interface, such as {@code Measure.class}
   * @return the new instance
   * @throws IllegalArgumentException if the constructor refuses the arguments
   * @throws IllegalStateException if the class cannot be instantiated, or does not implement the
   *     interface
   */
  public <T> T create(Class<T> type) {
    var created = word.factory().create(this);
    if (!type.isInstance(created)) {
      throw new IllegalStateException(
          created.getClass().getName() + " does not implement " + type.getName());
    }
    return type.cast(created);
  }

  /**
   * Tells whether a parameter has a value. Only an optional parameter without a default can lack
   * one.
   *
   * @param name the parameter's name
   * @return true if the script gave a value or there is a default
   */
  public boolean has(String name) {
    return values[indexOf(name)] != null;
  }

  /**
   * Returns the value of a parameter of type {@code number} or {@code integer}.
   *
   * @param name the parameter's name
   * @return the value in SI units
   * @throws IllegalArgumentException if the value is absent or of another type
   */
  public double number(String name) {
    return get(name, Double.class);
  }

  /**
   * Returns the value of a parameter of type {@code integer}.
   *
   * @param name the parameter's name
   * @return the value
   * @throws IllegalArgumentException if the value is absent or is not a number
   */
  public int integer(String name) {
    return (int) number(name);
  }

  /**
   * Returns the value of a parameter of type {@code boolean}.
   *
   * @param name the parameter's name
   * @return the value
   * @throws IllegalArgumentException if the value is absent or of another type
   */
  public boolean flag(String name) {
    return get(name, Boolean.class);
  }

  /**
   * Returns the value of a parameter of type {@code text}, {@code choice}, {@code colour} or {@code
   * measure}.
   *
   * @param name the parameter's name
   * @return the text, or the name that was chosen
   * @throws IllegalArgumentException if the value is absent or of another type
   */
  public String text(String name) {
    return get(name, String.class);
  }

  /**
   * Returns the value of a parameter of type {@code range}.
   *
   * @param name the parameter's name
   * @return the range, in SI units
   * @throws IllegalArgumentException if the value is absent or of another type
   */
  public Interval range(String name) {
    return get(name, Interval.class);
  }

  /**
   * Returns the value of a parameter of type {@code vector}.
   *
   * @param name the parameter's name
   * @return the vector, in SI units
   * @throws IllegalArgumentException if the value is absent or of another type
   */
  public Vec3 vector(String name) {
    return get(name, Vec3.class);
  }

  /**
   * Returns the value of a parameter of any type. {@link Parameter.Type} says which class each
   * type's values have.
   *
   * @param <T> the class of the value
   * @param name the parameter's name
   * @param type the class that the value is expected to have
   * @return the value
   * @throws IllegalArgumentException if the value is absent or of another class
   */
  public <T> T get(String name, Class<T> type) {
    return cast(name, values[indexOf(name)], type);
  }

  /**
   * Returns the values of a parameter that accepts a list.
   *
   * @param <T> the class of the elements
   * @param name the parameter's name
   * @param type the class that each element is expected to have
   * @return the elements, which are none if the parameter is absent, and one if the script gave a
   *     single value
   * @throws IllegalArgumentException if an element is of another class
   */
  public <T> List<T> list(String name, Class<T> type) {
    var value = values[indexOf(name)];
    if (value instanceof List<?> list) {
      return list.stream().map(each -> cast(name, each, type)).toList();
    }
    return value == null ? List.of() : List.of(cast(name, value, type));
  }

  /**
   * {@return a new map from name to value, of every parameter that has a value, in the order of
   * their declarations}
   */
  public Map<String, Object> asMap() {
    var map = new LinkedHashMap<String, Object>();
    for (int i = 0; i < values.length; i++) {
      var value = values[i];
      if (value != null) {
        map.put(word.parameters().get(i).name(), value);
      }
    }
    return map;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Arguments that
        && word.kind() == that.word.kind()
        && word.name().equals(that.word.name())
        && Arrays.equals(values, that.values);
  }

  @Override
  public int hashCode() {
    return 31 * word.name().hashCode() + Arrays.hashCode(values);
  }

  @Override
  public String toString() {
    return word.name() + asMap();
  }

  private <T> T cast(String name, @Nullable Object value, Class<T> type) {
    if (value == null || !type.isInstance(value)) {
      throw new IllegalArgumentException(
          "'" + name + "' of " + word.name() + " is " + value + ", no " + type.getSimpleName());
    }
    return type.cast(value);
  }

  private int indexOf(String name) {
    var parameters = word.parameters();
    for (int i = 0; i < values.length; i++) {
      if (parameters.get(i).name().equals(name)) {
        return i;
      }
    }
    throw new IllegalArgumentException(word.name() + " declares no parameter '" + name + "'");
  }
}
