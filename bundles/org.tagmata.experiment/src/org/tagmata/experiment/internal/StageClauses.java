package org.tagmata.experiment.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import org.tagmata.compiler.check.CheckFindings;
import org.tagmata.core.failure.ModelLocation;
import org.tagmata.model.BudgetClause;
import org.tagmata.model.Clause;
import org.tagmata.model.Experiment;
import org.tagmata.model.PlaceClause;
import org.tagmata.model.RecordClause;
import org.tagmata.model.UntilClause;

/**
 * The clauses that apply to one stage of an experiment.
 *
 * @param own the clauses that are written inside the stage
 * @param inherited the experiment's clauses, which apply where the stage has none of the same type
 */
public record StageClauses(List<Clause> own, List<Clause> inherited) {
  /** Returns the stage's own clauses of a type or, if it has none, the inherited ones. */
  <T extends Clause> List<T> all(Class<T> type) {
    var found = ofType(own, type);
    return found.isEmpty() ? ofType(inherited, type) : found;
  }

  public <T extends Clause> Optional<T> first(Class<T> type) {
    return all(type).stream().findFirst();
  }

  public static <T extends Clause> List<T> ofType(List<Clause> clauses, Class<T> type) {
    return clauses.stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** Returns every clause of an experiment: its own, and then those of each stage. */
  public static List<Clause> allIn(Experiment experiment) {
    var clauses = new ArrayList<>(experiment.getClauses());
    experiment.getStages().forEach(stage -> clauses.addAll(stage.getClauses()));
    return clauses;
  }

  /** Reports each clause that sets what an earlier clause of the same block has set. */
  public static void reportDuplicates(List<Clause> clauses, CheckFindings findings) {
    var seen = new HashSet<List<Object>>();
    for (var clause : clauses) {
      Object subject = "";
      if (clause instanceof PlaceClause place) {
        subject = place.getName();
      } else if (clause instanceof BudgetClause budget) {
        subject = budget.getUnit();
      } else if (clause instanceof UntilClause until) {
        subject = until.getScore() == null;
      }
      if (!(clause instanceof RecordClause) && !seen.add(List.of(clause.eClass(), subject))) {
        findings.error(
            ModelLocation.of(clause),
            "this block already has such a clause; remove one of the two");
      }
    }
  }
}
