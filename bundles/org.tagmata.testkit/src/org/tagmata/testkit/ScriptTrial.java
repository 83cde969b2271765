package org.tagmata.testkit;

import java.nio.file.Path;
import java.util.Map;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.dsl.load.ScriptFileSystem;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.experiment.DefaultSettings;
import org.tagmata.experiment.ExperimentOverrides;
import org.tagmata.trial.TrialRunner;

/**
 * Runs a real trial of a creature's script, for the tests of a plug-in. The script can use the
 * words of every {@code plugin.xml} on the class path.
 *
 * <p>Unless the clauses that are added by {@link #with} say otherwise, the trial has a single
 * variant and runs on {@code ode4j} or {@code jbox2d}, whose results never change between releases.
 * An instance is immutable, so tests may share it.
 *
 * <pre>{@code
 * double sway = ScriptTrial.of(Path.of("flapper.creature")).with("trial run 2s").measure("sway()");
 * }</pre>
 */
public final class ScriptTrial {
  private static final Path CREATURE = Path.of("tested.creature").toAbsolutePath();
  private static final Path EXPERIMENT = Path.of("tested.experiment").toAbsolutePath();

  private final Path creature;
  private final ScriptFileSystem files;
  private final String clauses;

  private ScriptTrial(Path creature, ScriptFileSystem files, String clauses) {
    this.creature = creature;
    this.files = files;
    this.clauses = clauses;
  }

  /**
   * Creates a trial of the creature in a file, under default conditions. The file is read by {@link
   * #measure}.
   *
   * @param creature the path of a {@code .creature} file
   * @return the trial
   */
  public static ScriptTrial of(Path creature) {
    return new ScriptTrial(creature.toAbsolutePath(), ScriptFileSystem.DISK, "");
  }

  /**
   * Creates a trial of the creature that a text describes, under default conditions.
   *
   * @param script the whole text of a {@code .creature} file
   * @return the trial
   */
  public static ScriptTrial ofText(String script) {
    return new ScriptTrial(
        CREATURE, ScriptFileSystem.DISK.withUnsaved(Map.of(CREATURE, script)), "");
  }

  /**
   * Returns a trial of the same creature with further clauses.
   *
   * @param moreClauses clauses of an experiment, such as {@code world ode4j() on room()} or {@code
   *     trial settle 0s, run 2s}
   * @return a new trial, which has the clauses of this one too
   */
  public ScriptTrial with(String moreClauses) {
    return new ScriptTrial(creature, files, clauses + moreClauses + "\n");
  }

  /**
   * Runs the trial and evaluates a fitness expression. Each call simulates the trial anew.
   *
   * @param fitness a measure such as {@code distance()}, or arithmetic over measures
   * @return the expression's value, in SI units
   * @throws IllegalArgumentException if the script, a clause or the fitness has an error
   * @throws IllegalStateException if the creature fails, with the reason that a run would record
   */
  public double measure(String fitness) {
    var scripts =
        new ScriptLoader(DefaultSettings.SINGLE_TRIAL.applyTo(Catalog.installed()), files);
    var genotype = scripts.loadCreature(creature).orThrow();
    var experiment =
        "experiment Tested {\n%sfitness %s\nevolve parameters with sample()\n}\n"
            .formatted(clauses, fitness);
    var overrides = ExperimentOverrides.substituting(genotype);
    var plan = scripts.loadExperiment(EXPERIMENT, experiment, overrides).orThrow();
    var result = TrialRunner.run(genotype, plan.lastStage().conditions());
    if (result.failure() != null) {
      throw new IllegalStateException("the creature failed: " + result.failure());
    }
    return result.fitness();
  }
}
