package org.tagmata.experiment;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.tagmata.compiler.value.ParamTable;
import org.tagmata.experiment.internal.StageClauses;
import org.tagmata.model.BudgetClause;
import org.tagmata.model.EvolveClause;
import org.tagmata.model.Experiment;
import org.tagmata.model.Expression;
import org.tagmata.model.KeepClause;
import org.tagmata.model.UntilClause;

/** Finds out which clauses of an experiment depend on a param, directly or through other params. */
public final class ParamDependencies {
  private ParamDependencies() {}

  /**
   * Returns whether a param is used, but only by clauses that control the search, so that no single
   * trial depends on it.
   */
  public static boolean affectsOnlyTheSearch(Experiment experiment, String param) {
    var users =
        StageClauses.allIn(experiment).stream()
            .filter(clause -> dependsOn(experiment, clause, Set.of(param)))
            .toList();
    return !users.isEmpty()
        && users.stream()
            .allMatch(
                each ->
                    each instanceof EvolveClause
                        || each instanceof BudgetClause
                        || each instanceof UntilClause
                        || each instanceof KeepClause);
  }

  /**
   * Returns whether anything within an element names one of the given params, directly or through
   * other params.
   */
  public static boolean dependsOn(Experiment experiment, EObject element, Set<String> params) {
    var seen = new HashSet<String>();
    var pending = new ArrayDeque<>(List.of(element));
    while (!pending.isEmpty()) {
      var next = pending.pop();
      pending.addAll(next.eContents());
      var name = next instanceof Expression expression ? ParamTable.bareName(expression) : null;
      if (name != null && seen.add(name)) {
        experiment.getParams().stream()
            .filter(param -> name.equals(param.getName()))
            .forEach(pending::add);
      }
    }
    return !Collections.disjoint(seen, params);
  }
}
