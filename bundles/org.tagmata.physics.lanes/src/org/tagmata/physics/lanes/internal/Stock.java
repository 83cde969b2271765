package org.tagmata.physics.lanes.internal;

import java.util.List;
import java.util.function.BiConsumer;
import org.tagmata.core.body.Anatomy;
import org.tagmata.physics.lanes.internal.kernel.Lanes;
import org.tagmata.physics.lanes.internal.kernel.Table;

/**
 * What the pieces of one creature are built from.
 *
 * @param root that of the world's first creature
 * @param anatomies the creature of each lane; lanes beyond them stay empty
 */
record Stock(Lanes lanes, Table common, Body root, List<Anatomy> anatomies, double step) {
  /** Any of the anatomies, for what they all share. */
  Anatomy plan() {
    return anatomies.get(0);
  }

  /** Calls something that fills in constants, for each lane. */
  void describe(BiConsumer<Integer, Anatomy> describer) {
    for (int lane = 0; lane < anatomies.size(); lane++) {
      describer.accept(lane, anatomies.get(lane));
    }
  }
}
