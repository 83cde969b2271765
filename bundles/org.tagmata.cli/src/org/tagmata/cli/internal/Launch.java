package org.tagmata.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.compile.Overrides;
import org.tagmata.core.internal.compile.Plan;
import org.tagmata.dsl.internal.read.Loaded;
import org.tagmata.runs.internal.drive.Driver;
import org.tagmata.runs.internal.drive.Stop;
import org.tagmata.runs.internal.store.Folders;
import org.tagmata.runs.internal.store.Grid;
import org.tagmata.runs.internal.store.Recipe;
import org.tagmata.runs.internal.store.Variant;

/**
 * Starts the run, or the grid of runs, that {@code evolve} asks for. The experiment is checked in every setting first, so that a wrong call leaves no folder behind.
 * @param out the folder that the user chose, or null for a numbered one under {@code runs}
 */
record Launch(Call call, Workforce workforce, Stop stop, Path experiment, @Nullable Path out) {
  void start(Sweep sweep, Variant base) throws IOException {
    var combinations = sweep.combinations(base);
    var loaded = load(combinations.get(0));
    combinations.stream().skip(1).forEach(this::load);
    var plan = loaded.orThrow();
    var recipe = Recipe.of(loaded, combinations.get(0));
    var variants = sweep.seeded(combinations, plan.seed());
    var folder = folder();
    var sitting = new Sitting(call, workforce, stop, folder, Driver.AS_PLANNED, false);
    if (variants.size() == 1) {
      sitting.evolve(recipe, plan);
    } else {
      Grid.create(folder, recipe, variants);
      sitting.resume();
    }
  }

  private Path folder() throws IOException {
    if (out != null) {
      return call.resolve(out);
    }
    var name = String.valueOf(experiment.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    return Folders.numbered(call.resolve(Path.of("runs")), name);
  }

  private Loaded<Plan> load(Variant variant) {
    Overrides overrides;
    try {
      overrides = variant.overrides();
    } catch (IllegalArgumentException e) {
      throw Failure.wrongCall("--set: " + e.getMessage());
    }
    Loaded<Plan> loaded;
    try {
      loaded = Inputs.scripts(call).experiment(experiment, overrides);
    } catch (Overrides.Refused e) {
      throw Failure.wrongCall(String.valueOf(e.getMessage()));
    }
    loaded.diagnostics().forEach(each -> Inputs.report(call, each));
    if (loaded.value() == null) {
      throw variant.setting().isEmpty()
          ? Failure.reported()
          : Failure.badFiles("the experiment cannot run with " + variant.setting());
    }
    return loaded;
  }
}
