package org.tagmata.core.internal.compile;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.check.Limits;
import org.tagmata.core.internal.check.Link;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.internal.value.Binder;
import org.tagmata.core.internal.value.Bound;
import org.tagmata.core.math.Interval;
import org.tagmata.model.Expression;
import org.tagmata.model.Phase;
import org.tagmata.model.TrialClause;

/**
 * Checks and compiles a {@code trial} clause, which lists the trial's phases and its other settings.
 */
record TrialCheck(Binder binder) {
  /**
   * The length of each phase in seconds, and the other settings of the {@code trial} clause.
   */
  record Times(double freeze, double settle, double run, Arguments settings) {}

  /**
   * Compiles the clause, or returns the default trial if it is null.
   * @param step the physics step in seconds, for phases that are given in steps
   * @param pointCount the length of the longest list of points in a {@code place} clause
   */
  Times of(@Nullable TrialClause trial, double step, int points) {
    var word = binder.catalog().get(WordKind.BLOCK, "trial");
    if (trial == null) {
      return new Times(0, 1, 5, complete(Arguments.of(word), Set.of(), points));
    }
    var findings = binder.findings();
    var seen = new HashSet<String>();
    var settings = new LinkedHashMap<String, Expression>();
    double freeze = 0;
    double settle = 0;
    double run = step;
    for (var phase : trial.getPhases()) {
      var kind = phase.getKind();
      var parameter = word.parameter(kind).orElse(null);
      if (parameter == null) {
        var known = word.parameters().stream().map(Parameter::name).toList();
        findings.unknown(Site.of(phase, "kind"), "phase or setting", kind, known);
        return new Times(freeze, settle, run, Arguments.of(word));
      }
      findings.add(new Link.ToParameter(Site.of(phase, "kind"), word, parameter));
      if (kind.equals("freeze")) {
        freeze = seconds(phase, step);
        if (!seen.isEmpty()) {
          findings.error(
              Site.of(phase),
              "a trial freezes at most once, at its start; write 'trial freeze 1s, settle 1s, run 5s'");
        }
        seen.add(kind);
      } else if (kind.equals("settle") || kind.equals("run")) {
        double seconds = seconds(phase, step);
        if (seen.contains("run") || !seen.add(kind)) {
          findings.error(
              Site.of(phase),
              "a trial settles at most once and then runs once; write 'trial settle 1s, run 5s'");
        }
        settle = kind.equals("run") ? settle : seconds;
        run = kind.equals("run") ? seconds : run;
      } else if (phase.isSteps()) {
        findings.error(Site.of(phase), kind + " is no phase; remove 'steps'");
      } else if (settings.put(kind, phase.getDuration()) != null) {
        findings.error(Site.of(phase), "'" + kind + "' is given twice; remove one");
      }
    }
    if (!seen.contains("run")) {
      findings.error(Site.of(trial), "nothing would be measured; add ', run 5s'");
    }
    var bound = binder.replace(Bound.of(word), settings).fixed();
    return new Times(freeze, settle, run, complete(bound, settings.keySet(), points));
  }

  /**
   * Adjusts the defaults that depend on the rest of the script. The default number of repeats is rounded up to use every listed point equally often, and a single trial has fixed seeds and no finalists.
   */
  private static Arguments complete(Arguments settings, Set<String> given, int points) {
    int repeats = settings.integer("repeats");
    int rounded = given.contains("repeats") ? repeats : (repeats + points - 1) / points * points;
    var completed = settings.with("repeats", rounded);
    if (rounded == 1 && !given.contains("seeds")) {
      completed = completed.with("seeds", "fixed");
    }
    return rounded == 1 && !given.contains("finalists")
        ? completed.with("finalists", 0)
        : completed;
  }

  private double seconds(Phase phase, double step) {
    var kind = phase.getKind();
    boolean scored = kind.equals("run");
    return phase.isSteps()
        ? step * binder.count(kind, phase.getDuration(), scored ? 1 : 0, Limits.STEPS)
        : binder.number(
            kind,
            "s",
            new Interval(scored ? step : 0, Double.POSITIVE_INFINITY),
            phase.getDuration());
  }
}
