package org.tagmata.core.engine;

import org.tagmata.core.math.RandomStream;

/**
 * A kind of surroundings, such as a slope or water, contributed to the extension point {@code
 * org.tagmata.core.terrains}. The landscape must depend only on the word's arguments and the random
 * stream, or runs cannot be repeated.
 */
public interface Terrain {
  /**
   * Lays out a landscape. This may be called many times, and from several threads at once.
   *
   * @param random the stream from which to draw whatever is random; it differs between the variants
   *     of a trial
   * @return the landscape
   */
  Landscape build(RandomStream random);
}
