package org.tagmata.diagram.internal.edit;

import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Interval;

/**
 * One row of the Properties view.
 *
 * @param value as a script writes it, but a plain number without the unit
 * @param given whether the script has it; else the value is the default
 * @param change sets what was typed; empty text leaves it to its default
 */
public record Setting(
    String section,
    String name,
    String description,
    String value,
    boolean given,
    Form form,
    BiConsumer<Revision, String> change) {
  /** The same from one version of the script to the next. */
  public String key() {
    return section + "/" + name;
  }

  /** How a value is chosen. */
  public sealed interface Form {}

  /** Any text, or one of some choices. */
  public record Words(List<String> choices, boolean free) implements Form {}

  /** {@code true} or {@code false}. */
  public record Flag() implements Form {}

  /** No value; a button that does what the value says. */
  public record Command() implements Form {}

  /**
   * A number.
   *
   * @param limits what it may be, in words
   * @param usual the values for a slider, in its unit
   * @param gene null if it cannot evolve
   */
  public record Amount(
      String unit, String limits, Interval usual, boolean whole, @Nullable Gene gene)
      implements Form {}

  /**
   * Whether and how far a number evolves.
   *
   * @param range empty if it does not
   * @param suggested the range to start with; empty if it always evolves
   * @param change sets the range, or with empty text removes it
   */
  public record Gene(String range, String suggested, BiConsumer<Revision, String> change) {}
}
