package org.tagmata.core.internal.compile;

import java.util.List;
import org.tagmata.core.internal.check.Findings;
import org.tagmata.model.Creature;
import org.tagmata.model.SourceClause;

/**
 * Finds and parses the creature scripts that an experiment starts from.
 */
public interface Sources {
  /**
   * Returns the parsed creatures that a clause names, or an empty list after reporting why there are none.
   */
  List<Creature> find(SourceClause clause, Findings findings);
}
