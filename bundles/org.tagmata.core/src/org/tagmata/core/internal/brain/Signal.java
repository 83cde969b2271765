package org.tagmata.core.internal.brain;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a part can sense. The catalog describes each. */
public enum Signal {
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
  /** What an actuator was last told. */
  ACTIVATION(true);

  private final boolean whole;

  @SuppressWarnings("ImmutableEnumChecker") // Made by List.of.
  private final List<String> components;

  Signal(boolean whole, String... components) {
    this.whole = whole;
    this.components = List.of(components);
  }

  /** Whether it can be read without naming a component. */
  public boolean isWhole() {
    return whole;
  }

  /** The signal that a script calls so, or null. */
  public static @Nullable Signal named(String name) {
    return Arrays.stream(values()).filter(each -> each.label().equals(name)).findAny().orElse(null);
  }

  public List<String> components() {
    return components;
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
