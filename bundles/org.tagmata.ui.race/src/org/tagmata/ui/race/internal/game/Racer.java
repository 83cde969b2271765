package org.tagmata.ui.race.internal.game;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.internal.compile.Overrides;
import org.tagmata.core.internal.compile.Plan;
import org.tagmata.core.internal.compile.Planner;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.search.Genotype;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.race.internal.rules.Venue;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.runs.internal.store.Status;
import org.tagmata.ui.internal.replay.Showing;
import org.tagmata.ui.internal.shell.Projects;

/**
 * A creature that can be chosen for a race. It is loaded only when it is chosen, off the UI thread.
 */
public record Racer(String name, Loader loader) {
  private static final List<String> SHIPPED = List.of("Easy", "Medium", "Hard");

  /**
   * A creature's genotype, with the conditions that it evolved in.
   */
  public record Origin(Genotype genotype, Conditions conditions) {}

  /**
   * Loads a creature. The message of any exception that it throws, checked or not, is shown to the user.
   */
  public interface Loader {
    Origin load() throws IOException;
  }

  /**
   * Returns the three creatures that come with Tagmata, each in the world in which it evolved.
   */
  static List<Racer> shipped() {
    return SHIPPED.stream()
        .map(
            name ->
                new Racer(
                    name,
                    () -> {
                      var scripts = Scripts.onDisk();
                      var genotype =
                          scripts
                              .creature(
                                  avatars()
                                      .resolve(
                                          "race/"
                                              + name.toLowerCase(Locale.ROOT)
                                              + ScriptFile.CREATURE))
                              .orThrow();
                      var standIn = new Overrides(Map.of(), null, null, null, null, null, genotype);
                      var plan =
                          scripts
                              .experiment(avatars().resolve("race/track.experiment"), standIn)
                              .orThrow();
                      return new Origin(genotype, plan.lastStage().conditions());
                    }))
        .toList();
  }

  /**
   * Returns the folder of the Darwin's Avatars example.
   */
  static Path avatars() {
    return Projects.shippedExamples().resolve("avatars");
  }

  /**
   * Returns the creature at a path: that of a creature's or an experiment's script, or the champion of a run.
   */
  public static Racer at(Path path) {
    var name = String.valueOf(path.getFileName());
    if (ScriptFile.has(path, ScriptFile.CREATURE) || ScriptFile.has(path, ScriptFile.EXPERIMENT)) {
      var folder = path.resolveSibling("");
      return name.equals("champion" + ScriptFile.CREATURE) && Run.isRun(folder)
          ? at(folder)
          : new Racer(name.substring(0, name.lastIndexOf('.')), () -> script(path));
    }
    return Files.isDirectory(path) ? champion(path) : at(path.toAbsolutePath().resolveSibling(""));
  }

  /**
   * Returns the champion of a run, or the best champion in a folder of runs.
   */
  static Racer champion(Path folder) {
    return new Racer(String.valueOf(folder.getFileName()), () -> best(folder));
  }

  static Racer of(Showing showing) {
    return new Racer(showing.title(), () -> new Origin(showing.genotype(), showing.conditions()));
  }

  static Racer of(Venue venue) {
    return new Racer(venue.track().name(), () -> new Origin(venue.genotype(), venue.conditions()));
  }

  private static Origin script(Path path) {
    var value = Scripts.onDisk().check(path).orThrow();
    if (value instanceof Plan plan) {
      return new Origin(plan.founders().get(0), plan.lastStage().conditions());
    }
    var genotype = (Genotype) value;
    return new Origin(
        genotype, Planner.usualConditions(genotype, Catalog.installed(), Overrides.NONE).orThrow());
  }

  private static Origin best(Path folder) throws IOException {
    Run best = null;
    for (var run : Run.openAll(folder)) {
      if (run.status().champion() != 0
          && (best == null || Status.BY_CHAMPION.compare(run.status(), best.status()) > 0)) {
        best = run;
      }
    }
    if (best == null) {
      throw new IOException("the run has no champion yet");
    }
    long id = best.status().champion();
    return new Origin(best.genotype(id), best.conditions(id));
  }
}
