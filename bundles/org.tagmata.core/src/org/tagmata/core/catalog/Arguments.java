package org.tagmata.core.catalog;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.catalog.Defaults;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;

/**
 * A word with the checked values of its parameters, in SI units and with defaults filled in. The
 * getters throw {@link IllegalArgumentException} for a parameter that is undeclared, absent or of
 * another type.
 */
public final class Arguments {
  private final Word word;
  private final @Nullable Object[] values;

  private Arguments(Word word, @Nullable Object[] values) {
    this.word = word;
    this.values = values;
  }

  /** The word with its defaults. */
  public static Arguments of(Word word) {
    var values = new @Nullable Object[word.parameters().size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = Defaults.of(word.parameters().get(i));
    }
    return new Arguments(word, values);
  }

  /** A copy with one value replaced. The value is not checked. */
  public Arguments with(String name, Object value) {
    var changed = Arrays.copyOf(values, values.length);
    changed[indexOf(name)] = value instanceof Number number ? number.doubleValue() : value;
    return new Arguments(word, changed);
  }

  public Word word() {
    return word;
  }

  /** A new instance of the word's class. */
  public <T> T create(Class<T> type) {
    var created = word.factory().create(this);
    if (!type.isInstance(created)) {
      throw new IllegalStateException(
          created.getClass().getName() + " does not implement " + type.getName());
    }
    return type.cast(created);
  }

  /** Whether a parameter was given or has a default. */
  public boolean has(String name) {
    return values[indexOf(name)] != null;
  }

  public double number(String name) {
    return get(name, Double.class);
  }

  public int integer(String name) {
    return (int) number(name);
  }

  public boolean flag(String name) {
    return get(name, Boolean.class);
  }

  /** A text or a choice. */
  public String text(String name) {
    return get(name, String.class);
  }

  public Interval range(String name) {
    return get(name, Interval.class);
  }

  public Vec3 vector(String name) {
    return get(name, Vec3.class);
  }

  /** A value of any type. */
  public <T> T get(String name, Class<T> type) {
    return cast(name, values[indexOf(name)], type);
  }

  /** The values of a parameter that accepts a list: none if absent, one if no list was given. */
  public <T> List<T> list(String name, Class<T> type) {
    var value = values[indexOf(name)];
    if (value instanceof List<?> list) {
      return list.stream().map(each -> cast(name, each, type)).toList();
    }
    return value == null ? List.of() : List.of(cast(name, value, type));
  }

  /** Every value that is present, in the order of the declaration. */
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
