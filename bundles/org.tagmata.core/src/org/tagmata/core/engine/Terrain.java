package org.tagmata.core.engine;

import org.tagmata.core.math.RandomStream;

/** A kind of surroundings, contributed to {@code org.tagmata.core.terrains}. */
public interface Terrain {
  /** Lays out the landscape, drawing whatever is random from the stream. */
  Landscape build(RandomStream random);
}
