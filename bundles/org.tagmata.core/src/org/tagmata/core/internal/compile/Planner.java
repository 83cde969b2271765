package org.tagmata.core.internal.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.internal.check.Checked;
import org.tagmata.core.internal.check.Findings;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.value.Binder;
import org.tagmata.core.internal.value.Literals;
import org.tagmata.core.internal.value.Params;
import org.tagmata.core.internal.value.Scalars;
import org.tagmata.core.search.Genotype;
import org.tagmata.model.Experiment;
import org.tagmata.model.SeedClause;
import org.tagmata.model.SourceClause;

/**
 * Checks an experiment's model and compiles it into an {@link ExperimentPlan}.
 */
public final class Planner {
  private static final Scalars.Variables NONE = new Scalars.Variables() {};

  private Planner() {}

  /**
   * Checks and compiles a model that has no syntax errors. The problems may also lie in the creatures that the resolver finds, and in the expressions of the overrides.
   * @throws ExperimentOverrides.RefusedException if an override does not fit the experiment
   */
  public static Checked<Plan> plan(
      Experiment experiment, Catalog catalog, Overrides overrides, Sources sources) {
    var findings = new Findings();
    var params = new Params(experiment.getParams(), overrides.params(), findings);
    overrides.params().values().forEach(value -> Literals.check(value, findings));
    Literals.check(experiment, findings);
    checkClauses(experiment, findings);
    var binder = new Binder(catalog, params, NONE, findings);
    var top = new Clauses(experiment.getClauses(), List.of());
    int ownSeed =
        top.one(SeedClause.class)
            .map(clause -> binder.count("seed", clause.getValue(), 0, 2_000_000_000))
            .orElse(1);
    long seed = Objects.requireNonNullElse(overrides.seed(), (long) ownSeed);

    var founders = founders(experiment, binder, params, overrides, sources);
    var scoring = new ScoringCheck(binder, params);
    var engines =
        new EngineChoice(binder, founders, new RepertoireCheck(binder).hasSoftMuscles(experiment));
    var conditions = new ConditionsCheck(binder, scoring, overrides, engines, seed);
    var stages = new ArrayList<StagePlan>();
    var written = new ArrayList<WrittenStage>();
    var declared = List.copyOf(findings.byName(experiment.getStages(), "stage").values());
    for (int i = 0; i < Math.max(1, declared.size()); i++) {
      var named = declared.isEmpty() ? experiment : declared.get(i);
      var clauses = declared.isEmpty() ? top : new Clauses(declared.get(i).getClauses(), top.own());
      var check =
          new StageCheck(scoring.forSearch(clauses), overrides, founders, List.copyOf(stages));
      var stage =
          check.of(
              named.getName(), Site.name(named), clauses, conditions.of(clauses, Site.name(named)));
      if (stage != null) {
        written.add(
            new WrittenStage(
                stage, clauses, scoring.calls(clauses), List.copyOf(stages), founders));
        stages.add(stage);
      }
    }
    // A stored run must open even if these stricter checks would refuse it as a new experiment.
    if (!findings.failed() && overrides.recorded() == null) {
      written.forEach(stage -> new MeasureReview(binder, stage).report());
      if (overrides.creature() == null) {
        new IdleSettings(binder, experiment, overrides).report(written);
      }
    }
    if (overrides.creature() == null) {
      params.reportUnused();
    }
    return findings.finish(new Plan(experiment.getName(), seed, founders, List.copyOf(stages)));
  }

  /**
   * Returns the conditions for a creature that has no experiment: a single trial without variants on {@code ode4j} or {@code jbox2d}, or on {@code lanes} if only that can simulate it. Of the overrides, the engine, the step and the seed apply. Problems are located at the creature's name.
   * @throws ExperimentOverrides.RefusedException if an override does not fit
   */
  public static Checked<Conditions> usualConditions(
      Genotype genotype, Catalog catalog, Overrides overrides) {
    var findings = new Findings();
    var params = new Params(List.of(), Map.of(), findings);
    var engines =
        new EngineChoice(new Binder(catalog, params, NONE, findings), List.of(genotype), false);
    var single = DefaultSettings.SINGLE_TRIAL;
    var defaults = engines.suitsLibrary() ? single : single.preferringFast();
    var binder = new Binder(defaults.applyTo(catalog), params, NONE, findings);
    long seed = Objects.requireNonNullElse(overrides.seed(), 1L);
    var check =
        new ConditionsCheck(
            binder,
            new ScoringCheck(binder, params),
            overrides,
            new EngineChoice(binder, List.of(genotype), false),
            seed);
    var site = Site.name(((CompiledStructure) genotype.structure()).tree().graph().model());
    return findings.finish(check.of(new Clauses(List.of(), List.of()), site));
  }

  private static List<Genotype> founders(
      Experiment experiment, Binder binder, Params params, Overrides overrides, Sources sources) {
    var maker = new Founders(experiment, overrides, binder.catalog(), params, binder.findings());
    var standIn = overrides.creature();
    if (standIn != null) {
      return Stream.ofNullable(maker.adapt(standIn)).toList();
    }
    var clauses = Clauses.of(experiment.getClauses(), SourceClause.class);
    if (clauses.isEmpty() && Blank.suits(experiment)) {
      return maker.compile(sources);
    }
    if (clauses.isEmpty()) {
      binder
          .findings()
          .error(
              Site.name(experiment),
              "say which creature to start from, as in 'creature Quadruped', or evolve a body");
      return List.of();
    }
    var founders = maker.compile(sources);
    if (founders.isEmpty() && !binder.findings().failed()) {
      binder
          .findings()
          .error(Site.of(clauses.get(0)), "there is no creature here that can be used");
    }
    return List.copyOf(founders);
  }

  private static void checkClauses(Experiment experiment, Findings findings) {
    Clauses.checkOnce(experiment.getClauses(), findings);
    for (var stage : experiment.getStages()) {
      Clauses.checkOnce(stage.getClauses(), findings);
      for (var clause : stage.getClauses()) {
        if (clause instanceof SourceClause || clause instanceof SeedClause) {
          findings.error(Site.of(clause), "this holds for the whole run; move it out of the stage");
        }
      }
    }
  }
}
