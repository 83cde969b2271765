package org.tagmata.evolution.internal.vary;

import java.util.List;
import org.tagmata.core.math.RandomStream;

/**
 * One kind of mutation of a creature's structure.
 */
interface Edit {
  /**
   * Changes the draft. It may leave paths that name nothing and parts that never grow, which {@link DraftRepair} removes.
   * @throws OffspringDraft.NotApplicableException if there is nothing to work on
   */
  void apply(Draft draft);

  /**
   * Returns how often this mutation is drawn, relative to the others.
   */
  int share();

  static Edit draw(List<? extends Edit> edits, RandomStream random) {
    int spot = random.nextInt(edits.stream().mapToInt(Edit::share).sum());
    int index = 0;
    while (spot >= edits.get(index).share()) {
      spot -= edits.get(index++).share();
    }
    return edits.get(index);
  }
}
