package org.tagmata.experiment;

import java.util.List;
import org.tagmata.compiler.check.CheckFindings;
import org.tagmata.model.Creature;
import org.tagmata.model.SourceClause;

/** Finds and parses the creature scripts that an experiment starts from. */
public interface CreatureResolver {
  /**
   * Returns the parsed creatures that a clause names, or an empty list after reporting why there
   * are none.
   */
  List<Creature> find(SourceClause clause, CheckFindings findings);
}
