package org.tagmata.core.internal.check;

import java.util.Locale;
import org.tagmata.core.math.Interval;

/** Bounds far above real use, past which a script is refused at once. */
public final class Limits {
  public static final int PARTS = 1000;
  public static final int NEURONS = 20_000;
  public static final int WIRES = 500_000;
  public static final int STEPS = 10_000_000;

  /** Terms in one value, with the params that it uses written out. */
  public static final int TERMS = 10_000;

  /** Levels in one value, with the params that it uses written out. */
  public static final int DEPTH = 1000;

  /** In metres. Scaling stops here, so that recursion grows neither giants nor dust. */
  public static final Interval SIZE = new Interval(0.001, 100);

  private Limits() {}

  /** A limit as messages write it. */
  public static String text(int limit) {
    return String.format(Locale.ROOT, "%,d", limit);
  }
}
