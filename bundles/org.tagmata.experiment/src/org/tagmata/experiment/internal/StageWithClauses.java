package org.tagmata.experiment.internal;

import java.util.List;
import java.util.Map;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Genotype;
import org.tagmata.experiment.StagePlan;
import org.tagmata.model.Call;
import org.tagmata.model.EvolveClause;

/**
 * A stage that compiled without errors, together with the clauses that it came from, for the checks
 * that warn about them.
 *
 * @param measures each call of a measure in those clauses, with its arguments
 * @param earlierStages the stages before this one
 * @param founders the creatures that the experiment starts from
 */
public record StageWithClauses(
    StagePlan plan,
    StageClauses clauses,
    Map<Call, Arguments> measures,
    List<StagePlan> earlierStages,
    List<Genotype> founders) {
  EvolveClause evolve() {
    return clauses.first(EvolveClause.class).orElseThrow();
  }

  /** Returns whether this stage or an earlier one may change an aspect of the founders. */
  boolean mayHaveChanged(Aspect aspect) {
    return plan.aspects().contains(aspect)
        || earlierStages.stream().anyMatch(stage -> stage.aspects().contains(aspect));
  }
}
