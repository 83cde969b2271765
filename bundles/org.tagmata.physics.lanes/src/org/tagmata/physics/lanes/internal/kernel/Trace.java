package org.tagmata.physics.lanes.internal.kernel;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tagmata.physics.lanes.internal.kernel.Num.Cell;

/** Collects what a formula reads, writes and answers. */
public final class Trace {
  /** The last value written to each cell, in the order of the writes. */
  final Map<Cell, Num> writes = new LinkedHashMap<>();

  @Nullable Flag answer;

  private final Map<Cell, Num> loads = new HashMap<>();
  private final boolean planar;
  private int operands;

  Trace(boolean planar) {
    this.planar = planar;
  }

  /** Whether the kernel is for planar creatures. */
  public boolean isPlanar() {
    return planar;
  }

  /** The next of the tables that the kernel will be called with. */
  public Operand next() {
    return new Operand(this, operands++);
  }

  /** Has the kernel answer whether a flag holds in any lane. */
  public void answer(Flag flag) {
    answer = flag;
  }

  Num read(Cell cell) {
    var written = writes.get(cell);
    return written != null ? written : loads.computeIfAbsent(cell, Num::load);
  }

  void write(Cell cell, Num value) {
    writes.remove(cell);
    if (!value.equals(loads.get(cell))) {
      writes.put(cell, value);
    }
  }
}
