package org.tagmata.core.internal.compile;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.Terrain;
import org.tagmata.core.internal.check.Findings;
import org.tagmata.core.internal.check.Limits;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.core.internal.trial.Reference;
import org.tagmata.core.internal.trial.Rules;
import org.tagmata.core.internal.trial.Scrutiny;
import org.tagmata.core.internal.value.Binder;
import org.tagmata.model.Call;
import org.tagmata.model.TrialClause;
import org.tagmata.model.WorldClause;

/**
 * Checks the {@code world}, {@code trial}, {@code place} and {@code fitness} clauses of a stage, and compiles them into the conditions of its trials.
 */
record ConditionsCheck(
    Binder binder, ScoringCheck scorings, Overrides overrides, EngineChoice engines, long seed) {
  /**
   * Returns the conditions that the clauses describe.
   * @param fallbackLocation where to report an error that has no clause to point at
   */
  Conditions of(Clauses clauses, Site elsewhere) {
    var world = clauses.one(WorldClause.class).orElse(null);
    var written = engines.of(world == null ? null : world.getEngine());
    var terrain = terrain(world == null ? null : world.getTerrain());
    var trial = clauses.one(TrialClause.class).orElse(null);
    var places = new PlacesCheck(binder).of(clauses);
    var times =
        new TrialCheck(binder).of(trial, written.number("step"), PlacesCheck.longestList(places));
    var engine = override(written);
    var site = world == null ? elsewhere : Site.name(world.getEngine());
    if ((times.freeze() + times.settle() + times.run()) / engine.number("step")
        > Limits.STEPS + 0.5) {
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
    var rules = Rules.of(times.settings());
    if (trial != null && rules.contest() && !places.containsKey("cube")) {
      binder
          .findings()
          .error(Site.of(trial), "a contest needs a cube; add 'place cube at (2, 0, 0)'");
    } else if (trial != null && rules.contest() && engines.isPlanar()) {
      binder
          .findings()
          .error(
              Site.of(trial), "a planar creature cannot turn to face an opponent; remove 'planar'");
    }
    return new Conditions(
        engine,
        terrain,
        places,
        times.freeze(),
        times.settle(),
        times.run(),
        rules,
        scorings.of(clauses),
        new Conditions.Draw(seed, 1, rules.repeats(), null),
        standsIn(engine) && !standsIn(written) ? written : null);
  }

  private Arguments terrain(@Nullable Call call) {
    var bound = call == null ? null : binder.call(WordKind.TERRAIN, call);
    return bound == null
        ? Arguments.of(binder.catalog().get(WordKind.TERRAIN, "flat"))
        : bound.fixed();
  }

  /**
   * Returns the engine after the command's {@code --engine} and {@code --step} are applied to the written one.
   */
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
      var former = written.word().name();
      if (word.parameter("reference").filter(own -> own.choices().contains(former)).isPresent()) {
        engine = engine.with("reference", former);
      }
      if (standsIn(written) || standsIn(engine)) {
        engine = Reference.carry(written, engine);
      }
    }
    var step = overrides.step();
    return step == null ? engine : Overrides.replace(engine, "step", step);
  }

  /**
   * Returns whether an engine is a fast stand-in for a reference engine, with the first founder's body.
   */
  private boolean standsIn(Arguments engine) {
    try {
      return !engines.founders().isEmpty()
          && Reference.name(engines.founders().get(0), engine).isPresent();
    } catch (RuntimeException e) {
      // An engine that throws is reported later, when it is instantiated, unless the command has
      // replaced it.
      return false;
    }
  }

  private void checkFit(Arguments arguments, Site site) {
    var engine = binder.tryOut(arguments, Engine.class, site);
    for (int i = 0; engine != null && i < engines.founders().size(); i++) {
      var anatomy = Phenotype.of(engines.founders().get(i)).anatomy();
      Scrutiny.refusal(engine, anatomy)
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
}
