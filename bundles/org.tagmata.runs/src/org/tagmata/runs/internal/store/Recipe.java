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
 * All that a run is made from.
 *
 * @param script the experiment's name among the files
 * @param files their bytes, by their paths from the experiment's folder
 * @param defaults the value of each setting that the scripts leave unsaid
 */
public record Recipe(
    String script, SortedMap<String, byte[]> files, Variant variant, DefaultSettings defaults) {
  /** Copies the map. */
  public Recipe {
    files = Collections.unmodifiableSortedMap(new TreeMap<>(files));
  }

  /** Takes the defaults of the installed words. */
  public Recipe(String script, SortedMap<String, byte[]> files, Variant variant) {
    this(script, files, variant, DefaultSettings.of(Catalog.installed()));
  }

  /** Of an experiment that was loaded with this variant's overrides. */
  public static Recipe of(Loaded<Plan> loaded, Variant variant) {
    var inputs = loaded.inputs();
    return new Recipe(inputs.keySet().iterator().next(), new TreeMap<>(inputs), variant);
  }

  public Recipe with(Variant other) {
    return new Recipe(script, files, other, defaults);
  }

  /** Returns a reader of the copies, under the recorded defaults. */
  public Scripts scripts() {
    return new Scripts(defaults.applyTo(Catalog.installed()), ScriptFiles.copies(files));
  }

  /** The fitness expressions of a stage, as text; none if it has the usual fitness. */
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
   * Loads the experiment from the copies.
   *
   * @param folder that holds them, for the message if they do not load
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
