package org.tagmata.core.internal.kernel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Records what a formula reads, writes and returns. */
public final class Trace {
  /** The last value written to each cell, in the order of those writes. */
  final Map<Cell, Num> writes = new LinkedHashMap<>();

  /** A condition or a number, or null if the kernel returns nothing. */
  @Nullable Num result;

  /** For each operand, how many fields its table must have. */
  final List<Integer> fieldsNeeded = new ArrayList<>();

  private final Map<Cell, Num> loads = new HashMap<>();
  private final boolean planar;

  Trace(boolean planar) {
    this.planar = planar;
  }

  /** Returns whether the kernel is for planar creatures. */
  public boolean isPlanar() {
    return planar;
  }

  /**
   * Declares the next table that the kernel is called with. If one table is passed twice, no field
   * that is written through one operand may be read through the other, except to compute what is
   * written.
   */
  public Operand next() {
    fieldsNeeded.add(0);
    return new Operand(this, fieldsNeeded.size() - 1);
  }

  /** Makes {@link Call#test} say whether a condition holds in any lane. */
  public void returnAny(Mask condition) {
    result = condition.node;
  }

  /** Makes {@link Call#run} return the greatest value that a number has in any lane. */
  public void returnMax(Num number) {
    result = number;
  }

  Num read(Cell cell) {
    need(cell);
    var written = writes.get(cell);
    return written != null ? written : loads.computeIfAbsent(cell, Num::load);
  }

  void write(Cell cell, Num value) {
    need(cell);
    writes.remove(cell);
    writes.put(cell, value);
  }

  private void need(Cell cell) {
    fieldsNeeded.set(cell.operand(), Math.max(fieldsNeeded.get(cell.operand()), cell.field() + 1));
  }
}
