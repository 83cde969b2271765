package org.tagmata.compiler.brain;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The signals that a brain can read from its body and its surroundings. The catalog describes each
 * of them.
 */
public enum SensorSignal {
  ANGLE(true),
  TRAVEL(true),
  SPEED(true),
  LENGTH(true),
  CONTACT(true, "front", "back", "left", "right", "top", "bottom"),
  PITCH(true),
  ROLL(true),
  HEADING(true),
  UP(false, "x", "y", "z"),
  HEIGHT(true),
  VELOCITY(true, "x", "y", "z"),
  SPIN(false, "x", "y", "z"),
  GOAL(true, "x", "y", "z", "distance"),
  REFERENCE(true, "x", "y", "z", "distance"),
  LIGHT(true, "x", "y", "z", "distance"),
  FOOD(true, "x", "y", "z", "distance"),
  NEST(true, "x", "y", "z", "distance"),
  CUBE(true, "x", "y", "z", "distance"),
  OPPONENT(true, "x", "y", "z", "distance"),
  CARRYING(true),
  /** The activation that an actuator was last given. */
  ACTIVATION(true);

  private final boolean readableAsWhole;

  @SuppressWarnings("ImmutableEnumChecker") // List.of makes the list immutable.
  private final List<String> components;

  SensorSignal(boolean readableAsWhole, String... components) {
    this.readableAsWhole = readableAsWhole;
    this.components = List.of(components);
  }

  /** Returns whether a path may read this signal without naming a component. */
  public boolean isReadableAsWhole() {
    return readableAsWhole;
  }

  /** Returns the signal that has the given name in scripts, or null if there is none. */
  public static @Nullable SensorSignal named(String name) {
    return Arrays.stream(values()).filter(each -> each.label().equals(name)).findAny().orElse(null);
  }

  /** Returns the names that may follow the signal's, such as the {@code x} of {@code up.x}. */
  public List<String> components() {
    return components;
  }

  /** Returns the signal's name as a script writes it. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
