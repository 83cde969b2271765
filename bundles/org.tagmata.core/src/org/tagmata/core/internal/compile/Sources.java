package org.tagmata.core.internal.compile;

import java.util.List;
import org.tagmata.core.internal.check.Findings;
import org.tagmata.model.Creature;
import org.tagmata.model.SourceClause;

/** Finds the scripts that an experiment starts from. */
public interface Sources {
  /** The parsed creatures that a clause names; none after reporting why. */
  List<Creature> find(SourceClause clause, Findings findings);
}
