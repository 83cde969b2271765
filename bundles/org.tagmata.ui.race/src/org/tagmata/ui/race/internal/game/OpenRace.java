package org.tagmata.ui.race.internal.game;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.runs.internal.store.Grid;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.ui.internal.replay.Player;
import org.tagmata.ui.internal.replay.Views;
import org.tagmata.ui.internal.shell.Projects;
import org.tagmata.ui.runs.internal.follow.RunList;
import org.tagmata.ui.runs.internal.follow.Ui;

/**
 * Handles the Race command: opens the race with the creature that the user is working on, if there is one.
 */
public final class OpenRace extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    var racer = subject(event);
    Projects.attempt(
        monitor -> {
          var editor = RaceEditor.open(Ui.page());
          racer.ifPresent(editor::choose);
        });
    return null;
  }

  private static Optional<Racer> subject(ExecutionEvent event) {
    var part = HandlerUtil.getActivePart(event);
    var id = String.valueOf(HandlerUtil.getActivePartId(event));
    if (id.equals(Ui.RUNS)) {
      return RunList.get().selected().stream().findFirst().map(entry -> Racer.at(entry.folder()));
    } else if (List.of(Views.CREATURE, Views.SIGNALS, Ui.FITNESS, Ui.POPULATION).contains(id)) {
      return Player.get().requested().map(Racer::of);
    } else if (part instanceof IEditorPart editor) {
      return editor.getEditorInput() instanceof IURIEditorInput input
              && input.getURI() != null
              && "file".equals(input.getURI().getScheme())
          ? at(Path.of(input.getURI())).filter(racer -> Ui.page().saveEditor(editor, true))
          : Optional.empty();
    }
    var resource =
        Adapters.adapt(
            HandlerUtil.getCurrentStructuredSelection(event).getFirstElement(), IResource.class);
    return Optional.ofNullable(resource)
        .map(IResource::getLocation)
        .flatMap(location -> at(location.toPath()));
  }

  private static Optional<Racer> at(Path path) {
    var folder = Files.isDirectory(path) ? path : path.resolveSibling("");
    boolean fit =
        ScriptFile.has(path, ScriptFile.CREATURE)
            || ScriptFile.has(path, ScriptFile.EXPERIMENT)
            || Run.isRun(folder)
            || Grid.isGrid(folder);
    return fit ? Optional.of(Racer.at(path)) : Optional.empty();
  }
}
