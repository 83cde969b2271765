package org.tagmata.ui.runs.internal.list;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.GroupMarker;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.actions.ActionFactory;
import org.tagmata.runs.internal.store.FolderLock;
import org.tagmata.runs.internal.store.Status.State;
import org.tagmata.ui.runs.internal.follow.Entry;
import org.tagmata.ui.runs.internal.follow.Replays;
import org.tagmata.ui.runs.internal.follow.RunList;
import org.tagmata.ui.runs.internal.follow.Ui;
import org.tagmata.ui.runs.internal.launch.Launches;
import org.tagmata.ui.runs.internal.population.Offspring;

/**
 * The actions of the Runs view's tool bar and context menu, which work on the selected runs.
 */
final class RunActions {
  private final RunList list = RunList.get();
  private final Shell shell;
  private final Action play = Ui.action("&Play the Champion", "champion", this::play);
  private final Action stop = Ui.action("&Stop", "stop", this::stop);
  private final Action resume = Ui.action("&Resume", "resume", this::resume);
  private final Action open = Ui.action("&Open Run Folder...", "open", this::open);
  private final Action script = Ui.action("Open the &Champion as a Script", "script", this::script);
  private final Action delete = Ui.action("&Delete...", "delete", this::delete);

  RunActions(IViewSite site, Viewer viewer) {
    shell = site.getShell();
    var bars = site.getActionBars();
    List.of(stop, resume, open, delete).forEach(bars.getToolBarManager()::add);
    bars.setGlobalActionHandler(ActionFactory.DELETE.getId(), delete);
    var menu = new MenuManager();
    List.of(play, script).forEach(menu::add);
    menu.add(new GroupMarker(IWorkbenchActionConstants.MB_ADDITIONS));
    menu.add(new Separator());
    List.of(stop, resume).forEach(menu::add);
    menu.add(new Separator());
    List.of(open, delete).forEach(menu::add);
    viewer.getControl().setMenu(menu.createContextMenu(viewer.getControl()));
    site.registerContextMenu(menu, viewer);
  }

  void update() {
    var selected = list.selected();
    boolean one = selected.size() == 1;
    boolean idle = selected.stream().noneMatch(Entry::isBusy);
    play.setEnabled(one && selected.get(0).leader().isPresent());
    script.setEnabled(play.isEnabled());
    stop.setEnabled(!idle);
    resume.setEnabled(one && selected.get(0).state().isPresent() && !isInUse(selected.get(0)));
    delete.setEnabled(!selected.isEmpty() && selected.stream().noneMatch(this::isInUse));
  }

  void play() {
    list.selected().stream().limit(1).forEach(entry -> Replays.get().follow(entry.folder()));
  }

  private boolean isInUse(Entry entry) {
    return entry.isBusy()
        || list.find(entry.folder().resolveSibling("")).filter(Entry::isBusy).isPresent();
  }

  private void script() {
    list.selected().stream()
        .flatMap(entry -> entry.leader().stream())
        .forEach(leader -> Offspring.openScript(leader.run(), leader.status().champion()));
  }

  private void stop() {
    list.selected().stream()
        .filter(Entry::isBusy)
        .forEach(entry -> Ui.attempt("Stop", () -> Launches.stop(entry.folder())));
  }

  private void resume() {
    var entry = list.selected().get(0);
    boolean finished = entry.state().equals(Optional.of(State.FINISHED));
    var generations = finished ? askForMore(entry) : OptionalInt.empty();
    if (!finished || generations.isPresent()) {
      Ui.attempt("Resume", () -> Launches.resume(entry.folder(), generations));
    }
  }

  private OptionalInt askForMore(Entry entry) {
    int done = entry.runs().stream().mapToInt(each -> each.status().generations()).max().orElse(0);
    var dialog =
        new InputDialog(
            shell,
            "Resume",
            "%s has finished, after %s generations. Go on until there are:"
                .formatted(entry.name(), done),
            Integer.toString(2 * done),
            text ->
                text.strip().matches("[0-9]{1,9}") && Integer.parseInt(text.strip()) > done
                    ? null
                    : "Give a whole number above " + done + ".");
    return dialog.open() == Window.OK
        ? OptionalInt.of(Integer.parseInt(dialog.getValue().strip()))
        : OptionalInt.empty();
  }

  private void open() {
    var dialog = new DirectoryDialog(shell);
    dialog.setText("Open Run Folder");
    var chosen = dialog.open();
    if (chosen != null) {
      OpenRun.show(Path.of(chosen));
    }
  }

  private void delete() {
    var folders = list.selected().stream().map(Entry::folder).toList();
    var question =
        "Delete %s from the disk, with all that is in %s? This cannot be undone.\n\n%s%s"
            .formatted(
                folders.size() == 1 ? "this folder" : "these " + folders.size() + " folders",
                folders.size() == 1 ? "it" : "them",
                folders.stream().limit(10).map(Path::toString).collect(Collectors.joining("\n")),
                folders.size() > 10 ? "\n…" : "");
    var dialog =
        new MessageDialog(
            shell, "Delete", null, question, MessageDialog.WARNING, 1, "&Delete", "Cancel");
    if (dialog.open() == 0) {
      Ui.attempt("Delete", () -> delete(folders));
    }
  }

  private void delete(List<Path> folders) throws IOException, CoreException {
    try {
      for (var folder : folders) {
        if (Files.exists(folder)) {
          erase(folder);
        }
        var root = ResourcesPlugin.getWorkspace().getRoot();
        for (var container : root.findContainersForLocationURI(folder.toUri())) {
          container.refreshLocal(IResource.DEPTH_INFINITE, null);
        }
      }
    } finally {
      list.refresh();
    }
  }

  private static void erase(Path folder) throws IOException {
    List<Path> files;
    try (var walk = Files.walk(folder)) {
      files = walk.sorted(Comparator.reverseOrder()).toList();
    } catch (UncheckedIOException e) {
      throw new IOException(folder + " holds a folder that cannot be read.", e);
    }
    // The run may have been resumed in a terminal while the dialog was open.
    if (files.stream().filter(Files::isDirectory).anyMatch(FolderLock::isHeld)) {
      throw new IOException(folder + " is running. Stop it first.");
    }
    for (var file : files) {
      Files.deleteIfExists(file);
    }
  }
}
