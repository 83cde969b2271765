package org.tagmata.tests.core;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.internal.check.Checked;
import org.tagmata.core.internal.compile.DefaultSettings;
import org.tagmata.core.internal.compile.Overrides;
import org.tagmata.core.internal.compile.Plan;
import org.tagmata.core.internal.compile.Planner;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.core.internal.trial.Trials;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Result;
import org.tagmata.dsl.internal.read.Loaded;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.model.Script;

/**
 * Compiles creatures and experiments for tests, from just the text between their braces. Unless that text says otherwise, a trial has a single variant and runs on {@code ode4j} or {@code jbox2d}.
 */
final class Texts {
  private Texts() {}

  static Loaded<Genotype> load(String members) {
    return Scripts.onDisk().creature(Path.of("c.creature"), whole(members));
  }

  static Genotype genotype(String members) {
    return load(members).orThrow();
  }

  static Anatomy anatomy(String members) {
    return Phenotype.of(genotype(members)).anatomy();
  }

  /**
   * Compiles an experiment whose clauses may name the given creature as C.
   */
  static Checked<Plan> plan(String members, String clauses, Overrides overrides) {
    var creature = parse(whole(members)).getCreature();
    var experiment = parse("experiment E { " + clauses + " }").getExperiment();
    return Planner.plan(
        experiment,
        DefaultSettings.SINGLE_TRIAL.applyTo(Catalog.installed()),
        overrides,
        (clause, findings) -> List.of(creature));
  }

  /**
   * Returns the conditions that some clauses of an experiment give to a creature.
   */
  static Conditions conditions(Genotype genotype, String clauses) {
    var standIn = new Overrides(Map.of(), null, null, null, null, null, genotype);
    return plan("", clauses + " evolve weights with sample()", standIn)
        .orThrow()
        .lastStage()
        .conditions();
  }

  /**
   * Runs a creature's trial under some clauses of an experiment.
   */
  static Result result(String members, String clauses) {
    var genotype = genotype(members);
    return Trials.run(genotype, conditions(genotype, clauses));
  }

  private static String whole(String members) {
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
