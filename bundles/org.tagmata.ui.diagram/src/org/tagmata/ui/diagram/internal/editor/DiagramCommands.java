package org.tagmata.ui.diagram.internal.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.actions.ActionFactory;
import org.jspecify.annotations.Nullable;
import org.tagmata.diagram.edit.DiagramOperations;
import org.tagmata.ui.diagram.internal.canvas.DiagramCanvas;
import org.tagmata.ui.widgets.BundleIcons;

/**
 * Lists the commands of a diagram page with their labels, keys and icons, and puts them into its
 * tool bar, its context menu and the Edit menu. {@link SelectionActions} and {@link
 * DiagramFileExport} do most of the work.
 */
final class DiagramCommands {
  private static final BundleIcons ICONS = new BundleIcons(DiagramCommands.class, "icons");
  private static final double ZOOM_STEP = 1.25;
  private static final String SILENCE = "Silence for the Replay";
  private static final BooleanSupplier ALWAYS = () -> true;

  private final DiagramPage page;
  private final DiagramCanvas canvas;
  private final Map<Character, Command> commandsByKey = new HashMap<>();
  private final Map<String, IAction> editMenuActions = new LinkedHashMap<>();
  private final List<Command> all = new ArrayList<>();
  private final SelectionActions selection;
  private final List<Command> zoomCommands;
  private final List<Command> wholeDiagramCommands;
  private final Command togglePalette;
  private final Command silence;

  DiagramCommands(DiagramPage page) {
    this.page = page;
    canvas = page.canvas();
    selection = new SelectionActions(page);
    var rename =
        editMenuCommand(
            ActionFactory.RENAME, "Rename", this::hasSelection, selection::rename, null);
    silence =
        keyCommand(
            SILENCE,
            's',
            "silence",
            () -> !selection.silenceableNodes().isEmpty(),
            () -> page.replayLink().toggleSilenced(selection.silenceableNodes()));
    var fold =
        keyCommand(
            "Fold or Unfold",
            ' ',
            "",
            () -> !selection.selectedGroups().isEmpty(),
            selection::toggleFolding);
    zoomCommands = createZoomCommands();
    wholeDiagramCommands = createWholeDiagramCommands();
    togglePalette =
        keyCommand(
            "Show or Hide the Palette",
            'p',
            "palette",
            ALWAYS,
            () -> page.palette().show(!page.palette().getVisible()));
    for (var each : List.of(ActionFactory.UNDO, ActionFactory.REDO, ActionFactory.REVERT)) {
      editMenuActions.put(each.getId(), page.editor().textEditor().getAction(each.getId()));
    }
    createContextMenu(
        List.of(
            page.operations() == DiagramOperations.BRAIN
                ? List.of(rename, silence, fold)
                : List.of(rename),
            createEditCommands(),
            wholeDiagramCommands,
            createNavigationCommands()));
  }

  /** Returns the actions for the Edit menu, by their ids. */
  Map<String, IAction> editMenuActions() {
    return editMenuActions;
  }

  ToolBar toolBar(Composite parent) {
    var bar = new ToolBarManager(SWT.FLAT | SWT.VERTICAL);
    zoomCommands.forEach(bar::add);
    wholeDiagramCommands.forEach(bar::add);
    bar.add(togglePalette);
    if (page.operations() == DiagramOperations.BRAIN) {
      bar.add(silence);
    }
    canvas.addListener(SWT.Dispose, event -> bar.dispose());
    updateEnablement();
    return bar.createControl(parent);
  }

  void updateEnablement() {
    all.forEach(command -> command.setEnabled(command.enabledWhen.getAsBoolean()));
    var neurons = selection.silenceableNodes();
    silence.setText(
        (!neurons.isEmpty() && neurons.stream().allMatch(page.replayLink()::isSilenced)
                ? "Stop Silencing"
                : SILENCE)
            + "\tS");
  }

  void runForKey(char key) {
    Optional.ofNullable(commandsByKey.get(Character.toLowerCase(key)))
        .filter(Command::isEnabled)
        .ifPresent(Command::run);
  }

  private List<Command> createEditCommands() {
    var delete =
        editMenuCommand(
            ActionFactory.DELETE, "Delete", this::hasSelection, selection::delete, text -> {});
    commandsByKey.put(SWT.DEL, delete);
    commandsByKey.put(SWT.BS, delete);
    return List.of(
        editMenuCommand(ActionFactory.CUT, "Cut", ALWAYS, selection::cut, Text::cut),
        editMenuCommand(ActionFactory.COPY, "Copy", ALWAYS, selection::copy, Text::copy),
        editMenuCommand(ActionFactory.PASTE, "Paste", ALWAYS, selection::paste, Text::paste),
        delete,
        editMenuCommand(
            ActionFactory.SELECT_ALL, "Select All", ALWAYS, selection::selectAll, Text::selectAll));
  }

  private List<Command> createZoomCommands() {
    var zoomIn = keyCommand("Zoom In", '+', "zoom-in", ALWAYS, () -> zoomBy(ZOOM_STEP));
    commandsByKey.put('=', zoomIn);
    return List.of(
        zoomIn, keyCommand("Zoom Out", '-', "zoom-out", ALWAYS, () -> zoomBy(1 / ZOOM_STEP)));
  }

  private List<Command> createWholeDiagramCommands() {
    return List.of(
        keyCommand("Fit", 'f', "fit", ALWAYS, canvas::fit),
        keyCommand("Lay Out Again", 'l', "layout", ALWAYS, this::layOut),
        keyCommand(
            "Export as SVG or PNG...",
            'x',
            "export",
            ALWAYS,
            new DiagramFileExport(page)::chooseFile));
  }

  private List<Command> createNavigationCommands() {
    return List.of(
        keyCommand(
            "Show in the Script",
            't',
            "",
            this::hasSelection,
            () -> page.editor().show(CreatureEditor.Tab.SCRIPT)),
        keyCommand(
            "Properties",
            SWT.CR,
            "",
            ALWAYS,
            () -> page.editor().showProperties(IWorkbenchPage.VIEW_ACTIVATE)));
  }

  private void createContextMenu(List<List<Command>> groups) {
    var menu = new MenuManager();
    for (var group : groups) {
      group.forEach(menu::add);
      menu.add(new Separator());
    }
    canvas.setMenu(menu.createContextMenu(canvas));
    canvas.addListener(SWT.Dispose, event -> menu.dispose());
  }

  private boolean hasSelection() {
    return !page.selection().isEmpty();
  }

  private void layOut() {
    if (page.change(page.operations()::clearPositions)) {
      page.layoutScheduler().layOutAgain();
      canvas.fit();
    }
  }

  /** Zooms about the focused item if it is in view, and else about the middle of the view. */
  private void zoomBy(double factor) {
    var area =
        page.focusedItem()
            .map(page.geometry()::box)
            .filter(canvas.visibleArea()::intersects)
            .orElse(canvas.visibleArea());
    canvas.zoomBy(factor, area.centre());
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

  /**
   * Creates a command that a single key runs.
   *
   * @param icon the name of its icon, or empty text for none
   */
  private Command keyCommand(
      String text, char key, String icon, BooleanSupplier enabledWhen, Runnable work) {
    String name =
        key == ' ' ? "Space" : key == SWT.CR ? "Enter" : String.valueOf(Character.toUpperCase(key));
    var command = new Command(text + "\t" + name, enabledWhen, work);
    command.setToolTipText(text.replace("...", "") + " (" + name + ")");
    if (!icon.isEmpty()) {
      command.setImageDescriptor(ICONS.get(icon));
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
