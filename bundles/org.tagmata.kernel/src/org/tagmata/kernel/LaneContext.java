package org.tagmata.kernel;

import java.util.stream.IntStream;

/**
 * Creates tables and kernel calls that share one number type and one count of lanes. A lane is one
 * element of a SIMD vector, and holds one simulated world. A context and everything that it creates
 * belong to one thread.
 */
public final class LaneContext {
  private static final KernelTarget DOUBLES = new ScalarTarget(true);
  private static final KernelTarget FLOATS = new ScalarTarget(false);
  private static final LaneLayout SPILLS = new LaneLayout();

  static {
    IntStream.range(0, Formula.MAX_SPILLS).forEach(i -> SPILLS.number());
  }

  private final KernelTarget target;
  private final boolean planar;
  private final AlignedArrays allocator;
  private final LaneTable spills;

  private LaneContext(KernelTarget target, boolean planar) {
    this.target = target;
    this.planar = planar;
    allocator = new AlignedArrays(target.width() * Float.BYTES);
    spills = table(SPILLS);
  }

  /**
   * Returns a context with one lane of doubles, in which a formula rounds exactly as the same Java
   * would.
   */
  public static LaneContext ofDoubles() {
    return new LaneContext(DOUBLES, false);
  }

  /**
   * Returns a context whose lanes hold floats.
   *
   * @param planar whether kernels leave out all that is 0 for a creature in the x-z plane
   * @param wide true for the {@link #widest} number of lanes, and false for a single lane
   */
  public static LaneContext ofFloats(boolean planar, boolean wide) {
    return new LaneContext(wide ? WidestTarget.TARGET : FLOATS, planar);
  }

  /** Returns how many floats fit in one of this machine's vectors, or 1 without the Vector API. */
  public static int widest() {
    return WidestTarget.TARGET.width();
  }

  /** Returns the number of lanes in each table. */
  public int width() {
    return target.width();
  }

  public boolean isPlanar() {
    return planar;
  }

  public boolean isDouble() {
    return target.isDouble();
  }

  /** Creates a table whose fields are 0 in every lane. */
  public LaneTable table(LaneLayout layout) {
    return new LaneTable(layout, target, allocator);
  }

  /**
   * Binds a formula to tables, which come in the order in which the formula declares its operands.
   *
   * @throws IllegalArgumentException if the tables are too few, too many or too small
   */
  public KernelCall call(Formula formula, LaneTable... operands) {
    var compiled = formula.compiled(target, planar);
    int[] needed = compiled.fieldsNeeded();
    // Vector kernels do not check their indices, so this check is what keeps them in their arrays.
    boolean fits = needed.length == operands.length;
    var arrays = new Object[operands.length + 1];
    for (int i = 0; fits && i < operands.length; i++) {
      fits = operands[i].length() >= needed[i] * width();
      arrays[i] = operands[i].array();
    }
    if (!fits) {
      throw new IllegalArgumentException("the tables do not fit the formula " + formula);
    }
    arrays[operands.length] = spills.array();
    return compiled.kernel().bind(arrays);
  }

  /** Delays loading the Vector API until a batch could use it. */
  private static final class WidestTarget {
    static final KernelTarget TARGET = VectorTarget.ofThisMachine().orElse(FLOATS);
  }
}
