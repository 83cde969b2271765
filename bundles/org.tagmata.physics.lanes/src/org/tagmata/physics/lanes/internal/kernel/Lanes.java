package org.tagmata.physics.lanes.internal.kernel;

import java.util.Arrays;

/** Makes tables and calls that fit each other, for one thread. */
public final class Lanes {
  private static final Dialect SCALAR = new ScalarDialect();

  private final boolean planar;
  private final Dialect dialect;
  private final double[] spills;

  /** Lanes in the plane or in space: the {@link #widest}, or just one. */
  public Lanes(boolean planar, boolean wide) {
    this.planar = planar;
    dialect = wide ? Machine.WIDEST : SCALAR;
    spills = new double[Emitter.MOST_SPILLS * dialect.width()];
  }

  /** How many lanes this machine works on at once; 1 without the Vector API. */
  public static int widest() {
    return Machine.WIDEST.width();
  }

  public int width() {
    return dialect.width();
  }

  public boolean isPlanar() {
    return planar;
  }

  /** A table of zeros. */
  public Table table(Layout layout) {
    return new Table(layout, dialect.width());
  }

  /** Binds a formula to tables, in the order in which it asks for them. */
  public Call call(Formula formula, Table... operands) {
    var arrays = new double[operands.length][];
    Arrays.setAll(arrays, i -> operands[i].values);
    return new Call(formula.kernel(planar, dialect), arrays, spills);
  }

  /** Holds off loading the Vector API until a batch could use it. */
  private static final class Machine {
    static final Dialect WIDEST = VectorDialect.ofThisMachine().orElse(SCALAR);
  }
}
