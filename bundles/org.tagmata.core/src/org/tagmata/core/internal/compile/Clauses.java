package org.tagmata.core.internal.compile;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import org.tagmata.core.internal.check.Findings;
import org.tagmata.core.internal.check.Site;
import org.tagmata.model.BudgetClause;
import org.tagmata.model.Clause;
import org.tagmata.model.PlaceClause;
import org.tagmata.model.RecordClause;
import org.tagmata.model.UntilClause;

/**
 * The clauses that apply to one stage of an experiment.
 * @param own the clauses that are written inside the stage
 * @param inherited the experiment's clauses, which apply where the stage has none of the same type
 */
record Clauses(List<Clause> own, List<Clause> inherited) {
  /**
   * Returns the stage's own clauses of a type or, if it has none, the inherited ones.
   */
  <T extends Clause> List<T> all(Class<T> type) {
    var found = of(own, type);
    return found.isEmpty() ? of(inherited, type) : found;
  }

  <T extends Clause> Optional<T> one(Class<T> type) {
    return all(type).stream().findFirst();
  }

  static <T extends Clause> List<T> of(List<Clause> clauses, Class<T> type) {
    return clauses.stream().filter(type::isInstance).map(type::cast).toList();
  }

  /**
   * Reports each clause that sets what an earlier clause of the same block has set.
   */
  static void checkOnce(List<Clause> clauses, Findings findings) {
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
        findings.error(Site.of(clause), "this block has said that already; remove one of the two");
      }
    }
  }
}
