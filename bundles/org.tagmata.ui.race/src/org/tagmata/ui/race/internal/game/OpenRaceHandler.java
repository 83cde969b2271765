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
import org.tagmata.dsl.load.ScriptFile;
import org.tagmata.runs.store.Run;
import org.tagmata.runs.store.RunGrid;
import org.tagmata.ui.replay.ReplayPlayer;
import org.tagmata.ui.replay.ReplayViewIds;
import org.tagmata.ui.runs.tracking.RunTracker;
import org.tagmata.ui.runs.tracking.RunViewIds;
import org.tagmata.ui.widgets.WorkbenchViews;
import org.tagmata.ui.workspace.WorkspaceProjects;

/**
 * Handles the Race command: opens the race with the creature that the user is working on, if there
 * is one.
 */
public final class OpenRaceHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    var creature = activeCreature(event);
    WorkspaceProjects.runReportingErrors(
        monitor -> {
          var editor = RaceEditor.open(WorkbenchViews.activePage());
          creature.ifPresent(editor::choose);
        });
    return null;
  }

  private static Optional<RaceCreature> activeCreature(ExecutionEvent event) {
    var part = HandlerUtil.getActivePart(event);
    var id = String.valueOf(HandlerUtil.getActivePartId(event));
    if (id.equals(RunViewIds.RUNS)) {
      return RunTracker.get().selected().stream()
          .findFirst()
          .map(entry -> RaceCreature.at(entry.folder()));
    } else if (List.of(
            ReplayViewIds.CREATURE,
            ReplayViewIds.SIGNALS,
            RunViewIds.FITNESS,
            RunViewIds.POPULATION)
        .contains(id)) {
      return ReplayPlayer.get().requested().map(RaceCreature::of);
    } else if (part instanceof IEditorPart editor) {
      return editor.getEditorInput() instanceof IURIEditorInput input
              && input.getURI() != null
              && "file".equals(input.getURI().getScheme())
          ? creatureAt(Path.of(input.getURI()))
              .filter(creature -> WorkbenchViews.activePage().saveEditor(editor, true))
          : Optional.empty();
    }
    var resource =
        Adapters.adapt(
            HandlerUtil.getCurrentStructuredSelection(event).getFirstElement(), IResource.class);
    return Optional.ofNullable(resource)
        .map(IResource::getLocation)
        .flatMap(location -> creatureAt(location.toPath()));
  }

  private static Optional<RaceCreature> creatureAt(Path path) {
    var folder = Files.isDirectory(path) ? path : path.resolveSibling("");
    boolean raceable = ScriptFile.isScript(path) || Run.isRun(folder) || RunGrid.isGrid(folder);
    return raceable ? Optional.of(RaceCreature.at(path)) : Optional.empty();
  }
}
