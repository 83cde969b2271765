package org.tagmata.experiment.internal;

import org.jspecify.annotations.Nullable;
import org.tagmata.compiler.BodyValidator;
import org.tagmata.compiler.Phenotype;
import org.tagmata.compiler.check.ScriptLimits;
import org.tagmata.compiler.check.SpellingSuggester;
import org.tagmata.compiler.value.CallBinder;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.Terrain;
import org.tagmata.core.failure.ModelLocation;
import org.tagmata.experiment.ExperimentOverrides;
import org.tagmata.experiment.StagePlan;
import org.tagmata.model.Call;
import org.tagmata.model.EvolveClause;
import org.tagmata.model.TrialClause;
import org.tagmata.model.WorldClause;
import org.tagmata.trial.ReferenceEngine;
import org.tagmata.trial.conditions.StartConditions;
import org.tagmata.trial.conditions.TrialConditions;
import org.tagmata.trial.conditions.TrialRules;

/**
 * Checks the {@code world}, {@code trial}, {@code place} and {@code fitness} clauses of a stage,
 * and compiles them into the conditions of its trials.
 */
public record ConditionsCompiler(
    CallBinder binder,
    ScoringCompiler scoringCompiler,
    ExperimentOverrides overrides,
    EngineSelector engineSelector,
    long seed) {
  /**
   * Returns the conditions that the clauses describe.
   *
   * @param fallbackLocation where to report an error that has no clause to point at
   */
  public TrialConditions compile(StageClauses clauses, ModelLocation fallbackLocation) {
    var world = clauses.first(WorldClause.class).orElse(null);
    var written = engineSelector.select(world == null ? null : world.getEngine());
    var terrain = terrain(world == null ? null : world.getTerrain());
    var trial = clauses.first(TrialClause.class).orElse(null);
    var places = new PlacementCompiler(binder).compile(clauses);
    var phases =
        new TrialClauseCompiler(binder, searchProbes(clauses))
            .compile(trial, written.number("step"), PlacementCompiler.longestPointList(places));
    var engine = applyOverrides(written);
    var location = world == null ? fallbackLocation : ModelLocation.nameOf(world.getEngine());
    if ((phases.freeze() + phases.settle() + phases.run()) / engine.number("step")
        > ScriptLimits.MAX_STEPS + 0.5) {
      binder
          .findings()
          .error(
              trial == null ? location : ModelLocation.of(trial),
              "a trial may have at most "
                  + ScriptLimits.format(ScriptLimits.MAX_STEPS)
                  + " steps; shorten it, or lengthen the step");
    }
    var rules = TrialRules.of(phases.settings());
    checkEngineAcceptsFounders(engine, rules.start(), location);
    binder.tryCreate(
        terrain,
        Terrain.class,
        world == null ? fallbackLocation : ModelLocation.of(world, "terrain"));
    if (trial != null && rules.contest() && !places.containsKey("cube")) {
      binder
          .findings()
          .error(ModelLocation.of(trial), "a contest needs a cube; add 'place cube at (2, 0, 0)'");
    } else if (trial != null && rules.contest() && engineSelector.isPlanar()) {
      binder
          .findings()
          .error(
              ModelLocation.of(trial),
              "a planar creature cannot turn to face an opponent; remove 'planar'");
    }
    return new TrialConditions(
        engine,
        terrain,
        places,
        phases.freeze(),
        phases.settle(),
        phases.run(),
        rules,
        scoringCompiler.scoringOf(clauses),
        new TrialConditions.VariantSelection(seed, 1, rules.repeats(), null),
        hasReferenceEngine(engine) && !hasReferenceEngine(written) ? written : null);
  }

  private boolean searchProbes(StageClauses clauses) {
    return clauses
        .first(EvolveClause.class)
        .flatMap(evolve -> binder.catalog().find(WordKind.SEARCH, evolve.getSearch().getName()))
        .flatMap(search -> search.parameter(StagePlan.PROBE_VARIANTS))
        .isPresent();
  }

  private Arguments terrain(@Nullable Call call) {
    var bound = call == null ? null : binder.bindCall(WordKind.TERRAIN, call);
    return bound == null
        ? Arguments.of(binder.catalog().get(WordKind.TERRAIN, "flat"))
        : bound.fixed();
  }

  /**
   * Returns the engine after the command's {@code --engine} and {@code --step} are applied to the
   * written one.
   */
  private Arguments applyOverrides(Arguments written) {
    var engine = written;
    var name = overrides.engine();
    if (name != null && !name.equals(written.word().name())) {
      var known = binder.catalog().words(WordKind.ENGINE).stream().map(Word::name).toList();
      var word =
          binder
              .catalog()
              .find(WordKind.ENGINE, name)
              .orElseThrow(
                  () ->
                      new ExperimentOverrides.RefusedException(
                          SpellingSuggester.describeUnknown("engine", name, known)));
      engine =
          ExperimentOverrides.replaceArgument(Arguments.of(word), "step", written.number("step"));
      var former = written.word().name();
      if (word.parameter("reference")
          .filter(parameter -> parameter.choices().contains(former))
          .isPresent()) {
        engine = engine.with("reference", former);
      }
      if (hasReferenceEngine(written) || hasReferenceEngine(engine)) {
        engine = ReferenceEngine.copySettings(written, engine);
      }
    }
    var step = overrides.step();
    return step == null ? engine : ExperimentOverrides.replaceArgument(engine, "step", step);
  }

  /**
   * Returns whether an engine is a fast stand-in for a reference engine, with the first founder's
   * body.
   */
  private boolean hasReferenceEngine(Arguments engine) {
    try {
      return !engineSelector.founders().isEmpty()
          && ReferenceEngine.name(engineSelector.founders().get(0), engine).isPresent();
    } catch (RuntimeException e) {
      // An engine that throws is reported later, when it is instantiated, unless the command has
      // replaced it.
      return false;
    }
  }

  private void checkEngineAcceptsFounders(
      Arguments arguments, StartConditions start, ModelLocation location) {
    var engine = binder.tryCreate(arguments, Engine.class, location);
    for (int i = 0; engine != null && i < engineSelector.founders().size(); i++) {
      var anatomy = Phenotype.of(engineSelector.founders().get(i)).anatomy();
      BodyValidator.engineRefusal(engine, anatomy)
          .or(() -> start.refusal(engine, anatomy))
          .ifPresent(
              reason ->
                  binder
                      .findings()
                      .error(
                          location,
                          arguments.word().name()
                              + " cannot simulate "
                              + anatomy.name()
                              + ": "
                              + reason));
    }
  }
}
