package org.tagmata.core.search;

import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.math.RandomStream;

/**
 * What a search knows of the stage that it serves. Plug-ins call this interface and do not
 * implement it, so later releases may add methods.
 */
public interface Stage {
  /**
   * Returns the creatures to start from. In the first stage they are the creatures of the scripts.
   * In a later stage they are the survivors of the stage before, with the best first.
   *
   * @return at least one candidate; their structures may differ
   */
  List<Candidate> founders();

  /** {@return the aspects that the experiment lets the search change} */
  Set<Aspect> aspects();

  /** {@return what the search may add to a creature, if the body or the wiring may change} */
  default Repertoire repertoire() {
    return Repertoire.usual(Catalog.installed());
  }

  /**
   * Creates a random stream that depends only on the run's seed, this stage and the two keys. The
   * same keys always give the same numbers, so use each pair of keys for one purpose.
   *
   * @param generation the generation that the numbers are for
   * @param index the index of the child that they are for; by convention it is negative for draws
   *     that concern no single child
   * @return a new stream
   */
  RandomStream random(int generation, int index);

  /**
   * Makes candidates, on several threads if the run has them. No trial runs while a search breeds,
   * so a search whose children take long to make should make them here.
   *
   * @param count the number of candidates
   * @param breeder makes the candidate with a given index from 0. It may be called on any thread
   *     and in any order, so it must change nothing that is shared, must not call {@link
   *     #individual}, and must draw from a {@link #random} stream of its own
   * @return the candidates, in the order of their indices
   */
  default List<Candidate> breed(int count, IntFunction<Candidate> breeder) {
    return IntStream.range(0, count).mapToObj(breeder).toList();
  }

  /**
   * Reads a creature of an earlier generation from the run, as {@link Search#load} needs to.
   *
   * @param id the individual's id
   * @return the individual with its result
   * @throws IllegalArgumentException if the run has no individual with this id
   */
  Individual individual(long id);
}
