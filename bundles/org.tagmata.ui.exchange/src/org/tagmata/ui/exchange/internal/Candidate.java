package org.tagmata.ui.exchange.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.internal.compile.Overrides;
import org.tagmata.core.internal.compile.Planner;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.dsl.internal.read.ScriptFiles;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.exchange.internal.Imported;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.runs.internal.store.RunPools;
import org.tagmata.ui.internal.replay.Player;
import org.tagmata.ui.internal.replay.Showing;
import org.tagmata.ui.internal.wizards.NewScripts;

/**
 * A creature that the export wizard offers.
 * @param label the creature's entry in the wizard's list
 * @param defaultFileStem the path of the file to export to by default, without its extension
 * @param loader reads the creature once it is chosen
 */
record Candidate(String label, Path file, Loader loader) {
  /**
   * Reads a creature, which may be too slow for the UI thread.
   */
  interface Loader {
    /**
     * Returns the creature with the conditions of its trial.
     * @throws IOException with a message for the user, if the creature cannot be read
     */
    Showing load() throws IOException;
  }

  /**
   * Returns the candidates in the order in which to offer them: what is selected or edited, what is playing, and then all other scripts. A run's creature that is playing comes before an edited script, which is usually what the run started from.
   * @param context the resource that is selected or edited
   * @param selected whether the context is selected, and not merely edited
   */
  static List<Candidate> all(IResource context, boolean selected) {
    var all = new ArrayList<Candidate>();
    boolean run = context instanceof IContainer folder && folder.findMember("run.db") != null;
    if (run || isScript(context)) {
      all.add(of(context));
    }
    var home =
        context.getLocation() == null || context.getProject() == null
            ? Path.of(System.getProperty("user.home"))
            : (context instanceof IFile ? context.getParent() : context).getLocation().toPath();
    Player.get()
        .requested()
        .ifPresent(
            playing -> {
              var name =
                  playing.title().toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "-");
              all.add(
                  !selected && playing.recordedHash().isPresent() ? 0 : all.size(),
                  new Candidate(
                      "In the Creature view: " + playing.title(),
                      home.resolve(name),
                      () -> playing));
            });
    NewScripts.all(IFile.class).stream()
        .filter(file -> isScript(file) && !file.equals(context))
        .forEach(file -> all.add(of(file)));
    return all;
  }

  private static boolean isScript(IResource resource) {
    return resource instanceof IFile
        && resource.getLocation() != null
        && (resource.getName().endsWith(ScriptFile.CREATURE)
            || resource.getName().endsWith(ScriptFile.EXPERIMENT));
  }

  private static Candidate of(IResource resource) {
    var path = resource.getLocation().toPath();
    return resource instanceof IFile
        ? new Candidate(
            NewScripts.label(resource),
            path.resolveSibling(Imported.stem(path)),
            () -> script(path))
        : new Candidate(
            "The champion of " + NewScripts.label(resource), path, () -> champion(path));
  }

  private static Showing script(Path file) throws IOException {
    var scripts = new Scripts(Catalog.installed(), new RunPools(ScriptFiles.DISK));
    if (ScriptFile.has(file, ScriptFile.EXPERIMENT)) {
      var plan = scripts.experiment(file, Overrides.NONE).orThrow();
      return Showing.of(Imported.stem(file), plan.founders().get(0), plan.lastStage().conditions());
    }
    var genotype = scripts.creature(file).orThrow();
    var checked = Planner.usualConditions(genotype, scripts.catalog(), Overrides.NONE);
    var conditions = checked.value();
    if (conditions == null) {
      throw new IOException(checked.problems().get(0).message());
    }
    return Showing.of(Imported.stem(file), genotype, conditions);
  }

  private static Showing champion(Path folder) throws IOException {
    var run = Run.open(folder);
    long id =
        run.champion().orElseThrow(() -> new IOException("The run has no champion yet.")).id();
    return Showing.of(
        String.valueOf(folder.getFileName()), run.genotype(id), run.typical(id).conditions());
  }
}
