package org.tagmata.runs.store;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.dsl.load.LoadResult;
import org.tagmata.dsl.load.ScriptFile;
import org.tagmata.dsl.load.ScriptFileSystem;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.dsl.print.ScriptPrinter;
import org.tagmata.experiment.DefaultSettings;
import org.tagmata.experiment.ExperimentPlan;
import org.tagmata.model.FitnessClause;

/**
 * Everything that is needed to reproduce a run: copies of its scripts, the command line's overrides
 * and the defaults in force.
 *
 * @param script the path of the experiment among the files
 * @param files the bytes of each script, by its path relative to the experiment's folder
 * @param defaults the value of each setting that the scripts do not give
 */
public record RunRecipe(
    String script,
    SortedMap<String, byte[]> files,
    RunOverrides overrides,
    DefaultSettings defaults) {
  /** Makes an unmodifiable copy of the files. */
  public RunRecipe {
    files = Collections.unmodifiableSortedMap(new TreeMap<>(files));
  }

  /** Creates a recipe with the defaults of the installed catalog. */
  public RunRecipe(String script, SortedMap<String, byte[]> files, RunOverrides overrides) {
    this(script, files, overrides, DefaultSettings.of(Catalog.installed()));
  }

  /** Returns the recipe of an experiment that was loaded with the given overrides. */
  public static RunRecipe of(LoadResult<ExperimentPlan> loaded, RunOverrides overrides) {
    var inputs = loaded.inputs();
    return new RunRecipe(inputs.keySet().iterator().next(), new TreeMap<>(inputs), overrides);
  }

  /** Returns a recipe with the same scripts and defaults, and other overrides. */
  public RunRecipe withOverrides(RunOverrides other) {
    return new RunRecipe(script, files, other, defaults);
  }

  /** Returns a loader that reads the recipe's copies of the scripts, under its defaults. */
  public ScriptLoader scripts() {
    return new ScriptLoader(
        defaults.applyTo(Catalog.installed()), ScriptFileSystem.inMemory(files));
  }

  /**
   * Returns the fitness expressions of a stage as text, or none if the stage has the default
   * fitness.
   */
  List<String> objectives(int stage) {
    var experiment =
        ScriptFile.read(Path.of(script), ScriptFileSystem.inMemory(files)).script().getExperiment();
    var stageNode = experiment.getStages().stream().skip(stage).limit(1);
    return Stream.concat(
            stageNode.flatMap(each -> each.getClauses().stream()), experiment.getClauses().stream())
        .filter(FitnessClause.class::isInstance)
        .limit(1)
        .flatMap(clause -> ((FitnessClause) clause).getObjectives().stream())
        .map(ScriptPrinter::print)
        .toList();
  }

  /**
   * Compiles the experiment from the recipe's copies of the scripts.
   *
   * @param folder the run or grid that the recipe belongs to, which an error message names
   */
  public ExperimentPlan plan(Path folder) throws RunException {
    try {
      return scripts()
          .loadExperiment(
              Path.of(script), overrides.parse().forStoredRun(overrides.params().keySet()))
          .orThrow();
    } catch (IllegalArgumentException e) {
      throw new RunException(
          "the scripts of " + folder + " do not load here; is a plug-in missing? " + e.getMessage(),
          e);
    }
  }
}
