package org.tagmata.tests.core;

import java.nio.file.Path;
import java.util.List;
import org.tagmata.compiler.Phenotype;
import org.tagmata.compiler.check.CheckResult;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Result;
import org.tagmata.dsl.load.LoadResult;
import org.tagmata.dsl.load.ScriptFile;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.experiment.DefaultSettings;
import org.tagmata.experiment.ExperimentCompiler;
import org.tagmata.experiment.ExperimentOverrides;
import org.tagmata.experiment.ExperimentPlan;
import org.tagmata.model.Script;
import org.tagmata.trial.TrialRunner;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * Compiles creatures and experiments for tests, from just the text between their braces. Unless
 * that text says otherwise, a trial has a single variant and runs on {@code ode4j} or {@code
 * jbox2d}.
 */
final class ScriptSnippets {
  private ScriptSnippets() {}

  static LoadResult<Genotype> load(String members) {
    return ScriptLoader.onDisk().loadCreature(Path.of("c.creature"), creatureScript(members));
  }

  static Genotype genotype(String members) {
    return load(members).orThrow();
  }

  static Anatomy anatomy(String members) {
    return Phenotype.of(genotype(members)).anatomy();
  }

  /** Compiles an experiment whose clauses may name the given creature as C. */
  static CheckResult<ExperimentPlan> plan(
      String members, String clauses, ExperimentOverrides overrides) {
    var creature = parse(creatureScript(members)).getCreature();
    var experiment = parse("experiment E { " + clauses + " }").getExperiment();
    return ExperimentCompiler.compile(
        experiment,
        DefaultSettings.SINGLE_TRIAL.applyTo(Catalog.installed()),
        overrides,
        (clause, findings) -> List.of(creature));
  }

  /** Returns the conditions that some clauses of an experiment give to a creature. */
  static TrialConditions conditions(Genotype genotype, String clauses) {
    var overrides = ExperimentOverrides.substituting(genotype);
    return plan("", clauses + " evolve weights with sample()", overrides)
        .orThrow()
        .lastStage()
        .conditions();
  }

  /** Runs a creature's trial under some clauses of an experiment. */
  static Result result(String members, String clauses) {
    var genotype = genotype(members);
    return TrialRunner.run(genotype, conditions(genotype, clauses));
  }

  private static String creatureScript(String members) {
    return members.startsWith("planar ")
        ? "planar creature C { " + members.substring("planar ".length()) + " }"
        : "creature C { " + members + " }";
  }

  private static Script parse(String text) {
    var file = ScriptFile.parse(Path.of("script"), text);
    file.error()
        .ifPresent(
            error -> {
              throw new AssertionError(error.toString());
            });
    return file.script();
  }
}
