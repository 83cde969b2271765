package org.tagmata.core.search;

import java.util.List;
import java.util.Set;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.math.RandomStream;

/** What a search knows of its run. Later releases may add methods, so plug-ins only call it. */
public interface Stage {
  /**
   * Where to start; at least one, and their structures may differ. In the first stage they are the
   * creatures of the scripts. Later they are the survivors of the stage before, best first.
   */
  List<Candidate> founders();

  /** What the experiment lets the search change. */
  Set<Aspect> aspects();

  /** What it may add, if the body or the wiring may change. */
  default Repertoire repertoire() {
    return Repertoire.usual(Catalog.installed());
  }

  /**
   * A new stream that depends only on the run's seed, this stage and the two keys.
   *
   * @param index of the child that it is for; by custom negative for draws that concern no one
   *     child
   */
  RandomStream random(int generation, int index);

  /**
   * A creature of an earlier generation, read from the run.
   *
   * @throws IllegalArgumentException if there is none with this id
   */
  Individual individual(long id);
}
