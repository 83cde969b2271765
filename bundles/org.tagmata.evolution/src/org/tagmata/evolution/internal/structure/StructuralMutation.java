package org.tagmata.evolution.internal.structure;

import java.util.List;
import org.tagmata.core.math.RandomStream;

/** One kind of mutation of a creature's structure. */
interface StructuralMutation {
  /**
   * Changes the draft. It may leave paths that name nothing and parts that never grow, which {@link
   * DraftRepair} removes.
   *
   * @throws OffspringDraft.NotApplicableException if there is nothing to work on
   */
  void apply(OffspringDraft draft);

  /** Returns how often this mutation is drawn, relative to the others. */
  int weight();

  static StructuralMutation pickByWeight(
      List<? extends StructuralMutation> mutations, RandomStream random) {
    int remaining = random.nextInt(mutations.stream().mapToInt(StructuralMutation::weight).sum());
    int index = 0;
    while (remaining >= mutations.get(index).weight()) {
      remaining -= mutations.get(index++).weight();
    }
    return mutations.get(index);
  }
}
