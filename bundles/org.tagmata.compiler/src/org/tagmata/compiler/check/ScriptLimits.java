package org.tagmata.compiler.check;

import java.util.Locale;
import org.tagmata.core.math.Interval;

/**
 * The limits past which a script is refused at once, before it can exhaust time or memory. They lie
 * far above any real use.
 */
public final class ScriptLimits {
  /** The greatest number of parts in a grown body. */
  public static final int MAX_PARTS = 1000;

  /** The greatest number of neurons in a grown creature. */
  public static final int MAX_NEURONS = 20_000;

  /** The greatest number of wires in a grown creature. */
  public static final int MAX_WIRES = 500_000;

  /** The greatest number of physics steps in one trial. */
  public static final int MAX_STEPS = 10_000_000;

  /** The greatest number of terms in one expression, after the params that it uses are inlined. */
  public static final int MAX_TERMS = 10_000;

  /** The greatest nesting depth of one expression, after the params that it uses are inlined. */
  public static final int MAX_DEPTH = 1000;

  /**
   * The range of a shape's sizes, in metres. Scaling is clamped to it, so that recursion grows
   * neither huge nor vanishing parts.
   */
  public static final Interval SIZE_RANGE = new Interval(0.001, 100);

  private ScriptLimits() {}

  /** Formats a limit for a message, with commas between the thousands. */
  public static String format(int limit) {
    return String.format(Locale.ROOT, "%,d", limit);
  }
}
