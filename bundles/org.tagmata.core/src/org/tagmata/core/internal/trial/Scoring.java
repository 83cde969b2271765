package org.tagmata.core.internal.trial;

import java.util.List;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.internal.value.Scalar;

/**
 * What a trial measures, and the fitness expressions over those values.
 *
 * @param objectives each reads the values of the measures, in their order
 */
public record Scoring(List<Named> measures, List<Scalar> objectives) {
  /** A measure under a name that is unique in its experiment: {@code crawl}, {@code crawl2}. */
  public record Named(String name, Arguments measure) {}
}
