package org.tagmata.ui.diagram.internal.editor;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.actions.ActionFactory;
import org.jspecify.annotations.Nullable;
import org.tagmata.diagram.edit.DiagramOperations;
import org.tagmata.diagram.edit.NeuronSilencing;
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.diagram.graph.DiagramNode;
import org.tagmata.diagram.graph.DiagramPoint;
import org.tagmata.diagram.layout.DiagramBox;
import org.tagmata.diagram.paint.DiagramColours;
import org.tagmata.diagram.paint.DiagramExport;
import org.tagmata.runs.files.OutputFiles;
import org.tagmata.ui.diagram.internal.canvas.DiagramCanvas;
import org.tagmata.ui.diagram.internal.canvas.InlineRenameField;

/**
 * The commands of a diagram page, as its tool bar, its context menu, its single keys and the Edit
 * menu offer them.
 */
public final class DiagramCommands {
  private static final double ZOOM_STEP = 1.25;

  private final DiagramPage page;
  private final DiagramCanvas canvas;
  private final Map<Character, Command> commandsByKey = new HashMap<>();
  private final Map<String, IAction> editMenuActions = new LinkedHashMap<>();
  private final List<Command> all = new ArrayList<>();
  private final List<Command> viewCommands;
  private final Command silence;

  DiagramCommands(DiagramPage page) {
    this.page = page;
    canvas = page.canvas();
    BooleanSupplier always = () -> true;
    BooleanSupplier hasSelection = () -> !page.selection().isEmpty();
    var rename = editMenuCommand(ActionFactory.RENAME, "Rename", hasSelection, this::rename, null);
    var cut =
        editMenuCommand(
            ActionFactory.CUT,
            "Cut",
            always,
            () -> {
              if (copy()) {
                delete();
              }
            },
            Text::cut);
    var copy = editMenuCommand(ActionFactory.COPY, "Copy", always, this::copy, Text::copy);
    var paste = editMenuCommand(ActionFactory.PASTE, "Paste", always, this::paste, Text::paste);
    var delete =
        editMenuCommand(ActionFactory.DELETE, "Delete", hasSelection, this::delete, text -> {});
    var selectAll =
        editMenuCommand(
            ActionFactory.SELECT_ALL,
            "Select All",
            always,
            () ->
                page.select(
                    page.geometry().diagram().nodes().stream().map(DiagramNode::id).toList()),
            Text::selectAll);
    for (var each : List.of(ActionFactory.UNDO, ActionFactory.REDO, ActionFactory.REVERT)) {
      editMenuActions.put(each.getId(), page.editor().textEditor().getAction(each.getId()));
    }
    silence =
        keyCommand(
            "Silence for the Replay",
            's',
            "silence",
            () -> !selectedNodes(NeuronSilencing::canSilence).isEmpty(),
            () -> page.replayLink().toggleSilenced(selectedNodes(NeuronSilencing::canSilence)));
    var fold =
        keyCommand(
            "Fold or Unfold",
            ' ',
            "",
            () -> !selectedGroups().isEmpty(),
            () -> {
              var groups = selectedGroups();
              page.select(groups);
              page.layoutScheduler().toggleFolding(groups);
            });
    var properties =
        keyCommand(
            "Properties",
            SWT.CR,
            "",
            always,
            () -> page.editor().showProperties(IWorkbenchPage.VIEW_ACTIVATE));
    var script =
        keyCommand(
            "Show in the Script",
            't',
            "",
            hasSelection,
            () -> page.editor().show(CreatureEditor.Tab.SCRIPT));
    viewCommands =
        List.of(
            keyCommand(
                "Zoom In", '+', "zoom-in", always, () -> canvas.zoomBy(ZOOM_STEP, zoomCentre())),
            keyCommand(
                "Zoom Out",
                '-',
                "zoom-out",
                always,
                () -> canvas.zoomBy(1 / ZOOM_STEP, zoomCentre())),
            keyCommand("Fit", 'f', "fit", always, canvas::fit),
            keyCommand("Lay Out Again", 'l', "layout", always, this::layOut),
            keyCommand("Export as SVG or PNG...", 'x', "export", always, this::chooseExport),
            keyCommand(
                "Show or Hide the Palette",
                'p',
                "palette",
                always,
                () -> page.palette().show(!page.palette().getVisible())));
    commandsByKey.put('=', viewCommands.get(0));
    commandsByKey.put(SWT.DEL, delete);
    commandsByKey.put(SWT.BS, delete);
    var menu = new MenuManager();
    for (var group :
        List.of(
            page.operations() == DiagramOperations.BRAIN
                ? List.of(rename, silence, fold)
                : List.of(rename),
            List.of(cut, copy, paste, delete, selectAll),
            viewCommands.subList(2, 5),
            List.of(script, properties))) {
      group.forEach(menu::add);
      menu.add(new Separator());
    }
    canvas.setMenu(menu.createContextMenu(canvas));
    canvas.addListener(SWT.Dispose, event -> menu.dispose());
  }

  /** Returns the actions for the Edit menu, by their ids. */
  public Map<String, IAction> editMenuActions() {
    return editMenuActions;
  }

  /** Writes the diagram as it is folded now, in the format that the file's extension names. */
  public void export(java.nio.file.Path file, DiagramColours colours) {
    var export = new DiagramExport(page.geometry(), colours);
    var display = canvas.getDisplay();
    Job.create(
            "Export " + file.getFileName(),
            monitor -> {
              try {
                var kept =
                    OutputFiles.write(file, draft -> Files.write(draft, export.bytesFor(file)));
                Arrays.stream(
                        ResourcesPlugin.getWorkspace()
                            .getRoot()
                            .findFilesForLocationURI(file.toUri()))
                    .forEach(DiagramCommands::refresh);
                display.asyncExec(
                    () -> {
                      if (!canvas.isDisposed()) {
                        canvas.showMessage(
                            "Wrote "
                                + file
                                + kept.map(
                                        copy ->
                                            "; the earlier file is kept as " + copy.getFileName())
                                    .orElse(""));
                      }
                    });
                return Status.OK_STATUS;
              } catch (IOException e) {
                return Status.error("Cannot write " + file + ": " + e.getMessage(), e);
              }
            })
        .schedule();
  }

  ToolBar toolBar(Composite parent) {
    var bar = new ToolBarManager(SWT.FLAT | SWT.VERTICAL);
    viewCommands.forEach(bar::add);
    if (page.operations() == DiagramOperations.BRAIN) {
      bar.add(silence);
    }
    canvas.addListener(SWT.Dispose, event -> bar.dispose());
    updateEnablement();
    return bar.createControl(parent);
  }

  void updateEnablement() {
    all.forEach(command -> command.setEnabled(command.enabledWhen.getAsBoolean()));
    var neurons = selectedNodes(NeuronSilencing::canSilence);
    silence.setText(
        (!neurons.isEmpty() && neurons.stream().allMatch(page.replayLink()::isSilenced)
                ? "Stop Silencing"
                : "Silence for the Replay")
            + "\tS");
  }

  void runForKey(char key) {
    Optional.ofNullable(commandsByKey.get(Character.toLowerCase(key)))
        .filter(Command::isEnabled)
        .ifPresent(Command::run);
  }

  /** Opens a field for renaming the selected item. Returns false if the item has no name. */
  boolean rename() {
    var id = page.focusedItem().orElse("");
    var name =
        page.draft()
            .filter(draft -> page.isEditable())
            .flatMap(draft -> page.operations().editableName(draft, id));
    name.ifPresent(
        old ->
            InlineRenameField.open(
                canvas,
                id,
                old,
                typed -> page.change(revision -> page.operations().rename(revision, id, typed))));
    return name.isPresent();
  }

  /**
   * Returns a corner at which a new node has room, as near to the middle of the view as possible.
   */
  DiagramPoint findFreeSpot() {
    var geometry = page.geometry();
    var size = new DiagramPoint(170, 50);
    var start =
        page.focusedItem()
            .filter(id -> !geometry.diagram().members(id).isEmpty())
            .map(geometry::box)
            .orElse(canvas.visibleArea())
            .centre();
    var taken =
        geometry.diagram().nodes().stream()
            .filter(node -> node.kind() != DiagramNode.Kind.BRAIN)
            .map(node -> geometry.box(node.id()).expanded(8))
            .toList();
    return IntStream.iterate(0, step -> step + 1)
        .mapToObj(
            step ->
                DiagramBox.around(start.plus(step % 2 * -60, (step % 4 < 2 ? 5 : -5) * step), size))
        .filter(box -> taken.stream().noneMatch(box::intersects))
        .findFirst()
        .orElseThrow()
        .corner();
  }

  private void delete() {
    var ids = page.selection();
    page.change(revision -> page.operations().delete(revision, ids));
  }

  private boolean copy() {
    var corners =
        page.layoutScheduler().positionsToStore(page.geometry().corners(page.selection()));
    String text = page.draft().map(draft -> page.operations().copy(draft, corners)).orElse("");
    if (!text.isEmpty()) {
      var clipboard = new Clipboard(canvas.getDisplay());
      clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
      clipboard.dispose();
    }
    return !text.isEmpty();
  }

  private void paste() {
    var clipboard = new Clipboard(canvas.getDisplay());
    String text = Objects.toString(clipboard.getContents(TextTransfer.getInstance()), "");
    clipboard.dispose();
    var at = findFreeSpot();
    page.change(
        revision -> page.operations().paste(revision, text, at, page.focusedItem().orElse(null)));
  }

  private void layOut() {
    if (page.change(page.operations()::clearPositions)) {
      page.layoutScheduler().layOutAgain();
      canvas.fit();
    }
  }

  private void chooseExport() {
    var file =
        page.draft()
            .map(CreatureDraft::file)
            .orElse(java.nio.file.Path.of("creature"))
            .toAbsolutePath();
    var dialog = new FileDialog(canvas.getShell(), SWT.SAVE);
    dialog.setText("Export the Diagram");
    dialog.setFilterNames("SVG", "PNG", "SVG, dark", "PNG, dark");
    dialog.setFilterExtensions("*.svg", "*.png", "*.svg", "*.png");
    dialog.setFilterPath(String.valueOf(file.getParent()));
    dialog.setFileName(
        String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "")
            + (page.operations() == DiagramOperations.BRAIN ? "-brain" : "-body")
            + ".svg");
    dialog.setOverwrite(true);
    String chosen = dialog.open();
    if (chosen != null) {
      int filter = Math.max(0, dialog.getFilterIndex());
      boolean complete = chosen.toLowerCase(Locale.ROOT).matches(".*\\.(svg|png)");
      export(
          java.nio.file.Path.of(complete ? chosen : chosen + (filter % 2 == 0 ? ".svg" : ".png")),
          filter < 2 ? DiagramColours.LIGHT : DiagramColours.DARK);
    }
  }

  private static void refresh(IFile file) {
    try {
      file.refreshLocal(IResource.DEPTH_ZERO, null);
    } catch (CoreException e) {
      ILog.of(DiagramCommands.class).log(e.getStatus());
    }
  }

  private DiagramPoint zoomCentre() {
    return page.focusedItem()
        .map(page.geometry()::box)
        .filter(canvas.visibleArea()::intersects)
        .orElse(canvas.visibleArea())
        .centre();
  }

  private List<String> selectedNodes(Predicate<DiagramNode> test) {
    return page.selection().stream()
        .flatMap(id -> page.geometry().diagram().node(id).stream())
        .filter(test)
        .map(DiagramNode::id)
        .toList();
  }

  /** Returns the selected groups, and the groups that hold selected nodes. */
  private List<String> selectedGroups() {
    return selectedNodes(node -> node.isGroup() || node.parent() != null).stream()
        .map(page.geometry().diagram()::get)
        .map(node -> node.isGroup() ? node.id() : Objects.requireNonNull(node.parent()))
        .distinct()
        .toList();
  }

  /**
   * Creates a command of the Edit menu.
   *
   * @param inField what to do instead while a text field has the focus, or null to run the command
   *     anyway
   */
  private Command editMenuCommand(
      ActionFactory kind,
      String text,
      BooleanSupplier enabledWhen,
      Runnable work,
      @Nullable Consumer<Text> inField) {
    var command =
        new Command(
            text,
            enabledWhen,
            () -> {
              if (canvas.getDisplay().getFocusControl() instanceof Text field && inField != null) {
                inField.accept(field);
              } else {
                work.run();
              }
            });
    command.setActionDefinitionId(kind.getCommandId());
    editMenuActions.put(kind.getId(), command);
    return command;
  }

  private Command keyCommand(
      String text, char key, String icon, BooleanSupplier enabledWhen, Runnable work) {
    String name =
        key == ' ' ? "Space" : key == SWT.CR ? "Enter" : String.valueOf(Character.toUpperCase(key));
    var command = new Command(text + "\t" + name, enabledWhen, work);
    command.setToolTipText(text.replace("...", "") + " (" + name + ")");
    if (!icon.isEmpty()) {
      command.setImageDescriptor(
          ResourceLocator.imageDescriptorFromBundle(DiagramCommands.class, "icons/" + icon + ".svg")
              .orElse(null));
    }
    commandsByKey.put(key, command);
    return command;
  }

  private final class Command extends Action {
    private final BooleanSupplier enabledWhen;
    private final Runnable work;

    Command(String text, BooleanSupplier enabledWhen, Runnable work) {
      this.enabledWhen = enabledWhen;
      this.work = work;
      setText(text);
      // The key is only displayed: the workbench handles the keys of the Edit menu, and the canvas
      // handles the rest.
      setAccelerator(0);
      all.add(this);
    }

    @Override
    public void run() {
      work.run();
      updateEnablement();
    }
  }
}
