package org.tagmata.runs.internal.store;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.internal.compile.DefaultSettings;
import org.tagmata.core.internal.compile.Plan;
import org.tagmata.dsl.internal.print.Printer;
import org.tagmata.dsl.internal.read.Loaded;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.dsl.internal.read.ScriptFiles;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.model.FitnessClause;

/**
 * Everything that is needed to reproduce a run: copies of its scripts, the command line's overrides and the defaults in force.
 * @param script the path of the experiment among the files
 * @param files the bytes of each script, by its path relative to the experiment's folder
 * @param defaults the value of each setting that the scripts do not give
 */
public record Recipe(
    String script, SortedMap<String, byte[]> files, Variant variant, DefaultSettings defaults) {
  /**
   * Makes an unmodifiable copy of the files.
   */
  public Recipe {
    files = Collections.unmodifiableSortedMap(new TreeMap<>(files));
  }

  /**
   * Creates a recipe with the defaults of the installed catalog.
   */
  public Recipe(String script, SortedMap<String, byte[]> files, Variant variant) {
    this(script, files, variant, DefaultSettings.of(Catalog.installed()));
  }

  /**
   * Returns the recipe of an experiment that was loaded with the given overrides.
   */
  public static Recipe of(Loaded<Plan> loaded, Variant variant) {
    var inputs = loaded.inputs();
    return new Recipe(inputs.keySet().iterator().next(), new TreeMap<>(inputs), variant);
  }

  public Recipe with(Variant other) {
    return new Recipe(script, files, other, defaults);
  }

  /**
   * Returns a loader that reads the recipe's copies of the scripts, under its defaults.
   */
  public Scripts scripts() {
    return new Scripts(defaults.applyTo(Catalog.installed()), ScriptFiles.copies(files));
  }

  /**
   * Returns the fitness expressions of a stage as text, or none if the stage has the default fitness.
   */
  List<String> objectives(int stage) {
    var experiment =
        ScriptFile.read(Path.of(script), ScriptFiles.copies(files)).script().getExperiment();
    var own = experiment.getStages().stream().skip(stage).limit(1);
    return Stream.concat(
            own.flatMap(each -> each.getClauses().stream()), experiment.getClauses().stream())
        .filter(FitnessClause.class::isInstance)
        .limit(1)
        .flatMap(clause -> ((FitnessClause) clause).getObjectives().stream())
        .map(Printer::print)
        .toList();
  }

  /**
   * Compiles the experiment from the recipe's copies of the scripts.
   * @param folder the run or grid that the recipe belongs to, which an error message names
   */
  public Plan plan(Path folder) throws RunException {
    try {
      return scripts()
          .experiment(Path.of(script), variant.overrides().ofRun(variant.params().keySet()))
          .orThrow();
    } catch (IllegalArgumentException e) {
      throw new RunException(
          "the scripts of " + folder + " do not load here; is a plug-in missing? " + e.getMessage(),
          e);
    }
  }
}
