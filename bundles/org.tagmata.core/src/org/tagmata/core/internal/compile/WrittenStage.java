package org.tagmata.core.internal.compile;

import java.util.List;
import java.util.Map;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Genotype;
import org.tagmata.model.Call;
import org.tagmata.model.EvolveClause;

/**
 * A stage without errors, beside the clauses that it was made from.
 *
 * @param measures each call of a measure in those clauses, with its arguments
 * @param earlier the stages before it
 * @param founders the creatures that the experiment starts from
 */
record WrittenStage(
    StagePlan plan,
    Clauses clauses,
    Map<Call, Arguments> measures,
    List<StagePlan> earlier,
    List<Genotype> founders) {
  EvolveClause evolve() {
    return clauses.one(EvolveClause.class).orElseThrow();
  }

  /** Whether this stage or an earlier one may change an aspect of the founders. */
  boolean mayHaveChanged(Aspect aspect) {
    return plan.aspects().contains(aspect)
        || earlier.stream().anyMatch(stage -> stage.aspects().contains(aspect));
  }
}
