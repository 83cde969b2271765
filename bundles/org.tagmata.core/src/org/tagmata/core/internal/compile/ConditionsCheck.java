package org.tagmata.core.internal.compile;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.Terrain;
import org.tagmata.core.internal.check.Findings;
import org.tagmata.core.internal.check.Limits;
import org.tagmata.core.internal.check.Link;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.core.internal.value.Binder;
import org.tagmata.core.internal.value.Bound;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;
import org.tagmata.core.search.Genotype;
import org.tagmata.model.Call;
import org.tagmata.model.Expression;
import org.tagmata.model.PlaceClause;
import org.tagmata.model.TrialClause;
import org.tagmata.model.WorldClause;

/** Checks the clauses that say where and how a stage's trials run. */
record ConditionsCheck(
    Binder binder, ScoringCheck scorings, Overrides overrides, List<Genotype> founders, long seed) {
  private static final List<String> PHASES = List.of("settle", "run");

  private record Times(double settle, double run) {}

  /** The conditions. The site is where a fault goes that has no clause to point at. */
  Conditions of(Clauses clauses, Site elsewhere) {
    var world = clauses.one(WorldClause.class).orElse(null);
    boolean planar =
        !founders.isEmpty()
            && founders.stream().allMatch(each -> Phenotype.of(each).anatomy().planar());
    var written =
        bind(
            WordKind.ENGINE, world == null ? null : world.getEngine(), planar ? "jbox2d" : "ode4j");
    var terrain = bind(WordKind.TERRAIN, world == null ? null : world.getTerrain(), "flat");
    var trial = clauses.one(TrialClause.class).orElse(null);
    var times = trial == null ? new Times(1, 5) : times(trial, written.number("step"));
    var engine = override(written);
    var site = world == null ? elsewhere : Site.name(world.getEngine());
    if ((times.settle() + times.run()) / engine.number("step") > Limits.STEPS + 0.5) {
      binder
          .findings()
          .error(
              trial == null ? site : Site.of(trial),
              "a trial may have at most "
                  + Limits.text(Limits.STEPS)
                  + " steps; shorten it, or lengthen the step");
    }
    checkFit(engine, site);
    binder.tryOut(terrain, Terrain.class, world == null ? elsewhere : Site.of(world, "terrain"));
    return new Conditions(
        engine, terrain, places(clauses), times.settle(), times.run(), scorings.of(clauses), seed);
  }

  private Arguments bind(WordKind kind, @Nullable Call call, String usual) {
    var bound = call == null ? null : binder.call(kind, call);
    return bound == null ? Arguments.of(binder.catalog().get(kind, usual)) : bound.fixed();
  }

  private Arguments override(Arguments written) {
    var engine = written;
    var name = overrides.engine();
    if (name != null && !name.equals(written.word().name())) {
      var known = binder.catalog().words(WordKind.ENGINE).stream().map(Word::name).toList();
      var word =
          binder
              .catalog()
              .find(WordKind.ENGINE, name)
              .orElseThrow(() -> new Overrides.Refused(Findings.unknown("engine", name, known)));
      engine = Overrides.replace(Arguments.of(word), "step", written.number("step"));
    }
    var step = overrides.step();
    return step == null ? engine : Overrides.replace(engine, "step", step);
  }

  private void checkFit(Arguments arguments, Site site) {
    var engine = binder.tryOut(arguments, Engine.class, site);
    for (int i = 0; engine != null && i < founders.size(); i++) {
      var anatomy = Phenotype.of(founders.get(i)).anatomy();
      engine
          .refusal(anatomy)
          .ifPresent(
              why ->
                  binder
                      .findings()
                      .error(
                          site,
                          arguments.word().name()
                              + " cannot simulate "
                              + anatomy.name()
                              + ": "
                              + why));
    }
  }

  private Times times(TrialClause trial, double step) {
    var findings = binder.findings();
    var seen = new HashSet<String>();
    double settle = 0;
    double run = step;
    for (var phase : trial.getPhases()) {
      var kind = phase.getKind();
      boolean scored = kind.equals("run");
      double seconds =
          phase.isSteps()
              ? step * binder.count(kind, phase.getDuration(), scored ? 1 : 0, Limits.STEPS)
              : binder.number(
                  kind,
                  "s",
                  new Interval(scored ? step : 0, Double.POSITIVE_INFINITY),
                  phase.getDuration());
      if (!PHASES.contains(kind)) {
        findings.unknown(Site.of(phase, "kind"), "phase", kind, PHASES);
        return new Times(settle, run);
      }
      if (seen.contains("run") || !seen.add(kind)) {
        findings.error(
            Site.of(phase),
            "a trial settles at most once and then runs once; write 'trial settle 1s, run 5s'");
      }
      settle = scored ? settle : seconds;
      run = scored ? seconds : run;
    }
    if (!seen.contains("run")) {
      findings.error(Site.of(trial), "nothing would be measured; add ', run 5s'");
    }
    return new Times(settle, run);
  }

  /** A stage moves the places that it names, and inherits the others. */
  private Map<String, Vec3> places(Clauses clauses) {
    var word = binder.catalog().get(WordKind.BLOCK, "place");
    var names = word.parameters().stream().map(Parameter::name).toList();
    var given = new LinkedHashMap<String, Expression>();
    for (var block : List.of(clauses.inherited(), clauses.own())) {
      for (var place : Clauses.of(block, PlaceClause.class)) {
        given.put(place.getName(), place.getAt());
        word.parameter(place.getName())
            .ifPresentOrElse(
                parameter ->
                    binder.findings().add(new Link.ToParameter(Site.name(place), word, parameter)),
                () -> binder.findings().unknown(Site.name(place), "place", place.getName(), names));
      }
    }
    var arguments = binder.replace(Bound.of(word), given).fixed();
    var places = new LinkedHashMap<String, Vec3>();
    names.forEach(name -> places.put(name, arguments.vector(name)));
    return Collections.unmodifiableMap(places);
  }
}
