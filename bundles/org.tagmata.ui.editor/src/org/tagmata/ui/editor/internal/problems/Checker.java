package org.tagmata.ui.editor.internal.problems;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.PlatformUI;
import org.tagmata.core.internal.plugins.Installation;
import org.tagmata.dsl.internal.ide.Analysis;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.dsl.internal.read.Scripts;

/**
 * The background job that checks scripts and keeps their problem markers up to date. It listens for changes itself, so projects need no builder.
 */
public final class Checker extends Job {
  private static final long PAUSE_MS = 250;
  private static final Checker INSTANCE = new Checker();

  private final Set<Path> changed = ConcurrentHashMap.newKeySet();

  /**
   * For each script that has been checked, the folders in which a change could affect it.
   */
  private final Map<Path, Set<Path>> watched = new HashMap<>();

  private final Set<Path> failing = new HashSet<>();
  private final AtomicBoolean wordsChanged = new AtomicBoolean();
  private boolean started;

  private Checker() {
    super("Checking scripts");
    setSystem(true);
  }

  /**
   * Checks all scripts, and from then on each one that changes. Further calls do nothing.
   */
  public static synchronized void start() {
    if (!INSTANCE.started) {
      INSTANCE.started = true;
      new Changes(INSTANCE::note).listen();
      Installation.onChange(
          () -> {
            INSTANCE.wordsChanged.set(true);
            INSTANCE.schedule();
          });
      INSTANCE.schedule();
    }
  }

  /**
   * Returns false once the workbench is closing, because the workspace closes before this plug-in stops.
   */
  @Override
  public boolean shouldRun() {
    return PlatformUI.isWorkbenchRunning() && !PlatformUI.getWorkbench().isClosing();
  }

  private void note(Path file) {
    changed.add(file);
    // Each keystroke restarts the delay, so that a half-typed word is not marked.
    sleep();
    wakeUp(PAUSE_MS);
    schedule(PAUSE_MS);
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    var changes = Set.copyOf(changed);
    changed.removeAll(changes);
    var targets = new LinkedHashMap<Path, List<Marks>>();
    for (var buffer : Buffers.open()) {
      var marks =
          Buffers.resource(buffer)
              .<Marks>map(Markers::new)
              .orElseGet(() -> new Annotations(buffer));
      Buffers.path(buffer)
          .ifPresent(path -> targets.computeIfAbsent(path, key -> new ArrayList<>()).add(marks));
    }
    try {
      for (var file : Buffers.inWorkspace()) {
        Buffers.path(file)
            .ifPresent(
                path ->
                    targets.computeIfAbsent(path, key -> new ArrayList<>()).add(new Markers(file)));
      }
    } catch (CoreException e) {
      ILog.get().log(e.getStatus());
    }
    if (wordsChanged.getAndSet(false)) {
      watched.clear();
    }
    watched.keySet().retainAll(targets.keySet());
    failing.retainAll(targets.keySet());
    var scripts = Buffers.scripts();
    targets.forEach(
        (file, marks) -> {
          if (shouldRun() && isStale(file, changes)) {
            check(scripts, file, marks);
          }
        });
    return Status.OK_STATUS;
  }

  /**
   * Returns whether a script must be checked: it is new or changed, or is an experiment whose creatures may have changed.
   */
  private boolean isStale(Path file, Set<Path> changes) {
    var folders = watched.get(file);
    if (folders == null || changes.contains(file)) {
      return true;
    }
    // An experiment with errors may be missing a creature file in any folder.
    return ScriptFile.has(file, ScriptFile.EXPERIMENT)
        && changes.stream()
            .filter(each -> !ScriptFile.has(each, ScriptFile.EXPERIMENT))
            .anyMatch(each -> failing.contains(file) || folders.contains(each.getParent()));
  }

  private void check(Scripts scripts, Path file, List<Marks> targets) {
    var folders = new HashSet<Path>();
    watched.put(file, folders);
    try {
      var analysis = Analysis.of(scripts, file);
      analysis
          .loaded()
          .files()
          .values()
          .forEach(each -> folders.add(each.path().normalize().getParent()));
      failing.remove(file);
      if (analysis.loaded().value() == null) {
        failing.add(file);
      }
      // Skip the result if the text has changed again, since its offsets would be wrong.
      if (!changed.contains(file)) {
        for (var marks : new LinkedHashSet<>(targets)) {
          marks.show(analysis.diagnostics(), analysis.loaded().file().text());
        }
      }
    } catch (CoreException | RuntimeException e) {
      ILog.get().error("Cannot check " + file, e);
    }
  }
}
