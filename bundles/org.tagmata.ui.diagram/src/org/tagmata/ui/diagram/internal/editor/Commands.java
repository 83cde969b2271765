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
import org.tagmata.diagram.internal.edit.Editing;
import org.tagmata.diagram.internal.edit.Silence;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.diagram.internal.graph.Node;
import org.tagmata.diagram.internal.graph.Xy;
import org.tagmata.diagram.internal.layout.Box;
import org.tagmata.diagram.internal.paint.Figure;
import org.tagmata.diagram.internal.paint.Scheme;
import org.tagmata.runs.internal.store.OutputFiles;
import org.tagmata.ui.diagram.internal.canvas.DiagramCanvas;
import org.tagmata.ui.diagram.internal.canvas.NameField;

/**
 * The commands of a diagram page, as its tool bar, its context menu, its single keys and the Edit menu offer them.
 */
public final class Commands {
  private static final double ZOOM_STEP = 1.25;

  private final DiagramPage page;
  private final DiagramCanvas canvas;
  private final Map<Character, Command> keys = new HashMap<>();
  private final Map<String, IAction> global = new LinkedHashMap<>();
  private final List<Command> all = new ArrayList<>();
  private final List<Command> view;
  private final Command silence;

  Commands(DiagramPage page) {
    this.page = page;
    canvas = page.canvas();
    BooleanSupplier always = () -> true;
    BooleanSupplier some = () -> !page.selection().isEmpty();
    var rename = shared(ActionFactory.RENAME, "Rename", some, this::rename, null);
    var cut =
        shared(
            ActionFactory.CUT,
            "Cut",
            always,
            () -> {
              if (copy()) {
                delete();
              }
            },
            Text::cut);
    var copy = shared(ActionFactory.COPY, "Copy", always, this::copy, Text::copy);
    var paste = shared(ActionFactory.PASTE, "Paste", always, this::paste, Text::paste);
    var delete = shared(ActionFactory.DELETE, "Delete", some, this::delete, text -> {});
    var selectAll =
        shared(
            ActionFactory.SELECT_ALL,
            "Select All",
            always,
            () -> page.select(page.sheet().diagram().nodes().stream().map(Node::id).toList()),
            Text::selectAll);
    for (var each : List.of(ActionFactory.UNDO, ActionFactory.REDO, ActionFactory.REVERT)) {
      global.put(each.getId(), page.editor().text().getAction(each.getId()));
    }
    silence =
        keyed(
            "Silence for the Replay",
            's',
            "silence",
            () -> !nodes(Silence::suits).isEmpty(),
            () -> page.live().toggle(nodes(Silence::suits)));
    var fold =
        keyed(
            "Fold or Unfold",
            ' ',
            "",
            () -> !groups().isEmpty(),
            () -> {
              var groups = groups();
              page.select(groups);
              page.arranger().toggle(groups);
            });
    var properties =
        keyed(
            "Properties",
            SWT.CR,
            "",
            always,
            () -> page.editor().showProperties(IWorkbenchPage.VIEW_ACTIVATE));
    var script =
        keyed(
            "Show in the Script",
            't',
            "",
            some,
            () -> page.editor().show(CreatureEditor.Tab.SCRIPT));
    view =
        List.of(
            keyed("Zoom In", '+', "zoom-in", always, () -> canvas.zoomBy(ZOOM_STEP, pivot())),
            keyed("Zoom Out", '-', "zoom-out", always, () -> canvas.zoomBy(1 / ZOOM_STEP, pivot())),
            keyed("Fit", 'f', "fit", always, canvas::fit),
            keyed("Lay Out Again", 'l', "layout", always, this::layOut),
            keyed("Export as SVG or PNG...", 'x', "export", always, this::chooseExport),
            keyed(
                "Show or Hide the Palette",
                'p',
                "palette",
                always,
                () -> page.palette().show(!page.palette().getVisible())));
    keys.put('=', view.get(0));
    keys.put(SWT.DEL, delete);
    keys.put(SWT.BS, delete);
    var menu = new MenuManager();
    for (var group :
        List.of(
            page.editing() == Editing.BRAIN ? List.of(rename, silence, fold) : List.of(rename),
            List.of(cut, copy, paste, delete, selectAll),
            view.subList(2, 5),
            List.of(script, properties))) {
      group.forEach(menu::add);
      menu.add(new Separator());
    }
    canvas.setMenu(menu.createContextMenu(canvas));
    canvas.addListener(SWT.Dispose, event -> menu.dispose());
  }

  /**
   * Returns the actions for the Edit menu, by their ids.
   */
  public Map<String, IAction> global() {
    return global;
  }

  /**
   * Writes the diagram as it is folded now, in the format that the file's extension names.
   */
  public void export(java.nio.file.Path file, Scheme scheme) {
    var figure = new Figure(page.sheet(), scheme);
    var display = canvas.getDisplay();
    Job.create(
            "Export " + file.getFileName(),
            monitor -> {
              try {
                var kept =
                    OutputFiles.write(file, draft -> Files.write(draft, figure.bytesFor(file)));
                Arrays.stream(
                        ResourcesPlugin.getWorkspace()
                            .getRoot()
                            .findFilesForLocationURI(file.toUri()))
                    .forEach(Commands::refresh);
                display.asyncExec(
                    () -> {
                      if (!canvas.isDisposed()) {
                        canvas.say(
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
    view.forEach(bar::add);
    if (page.editing() == Editing.BRAIN) {
      bar.add(silence);
    }
    canvas.addListener(SWT.Dispose, event -> bar.dispose());
    update();
    return bar.createControl(parent);
  }

  void update() {
    all.forEach(command -> command.setEnabled(command.possible.getAsBoolean()));
    var neurons = nodes(Silence::suits);
    silence.setText(
        (!neurons.isEmpty() && neurons.stream().allMatch(page.live()::isSilenced)
                ? "Stop Silencing"
                : "Silence for the Replay")
            + "\tS");
  }

  void press(char key) {
    Optional.ofNullable(keys.get(Character.toLowerCase(key)))
        .filter(Command::isEnabled)
        .ifPresent(Command::run);
  }

  /**
   * Opens a field for renaming the selected item. Returns false if the item has no name.
   */
  boolean rename() {
    var id = page.focus().orElse("");
    var name =
        page.draft()
            .filter(draft -> page.isEditable())
            .flatMap(draft -> page.editing().name(draft, id));
    name.ifPresent(
        old ->
            NameField.open(
                canvas,
                id,
                old,
                typed -> page.change(revision -> page.editing().rename(revision, id, typed))));
    return name.isPresent();
  }

  /**
   * Returns a corner at which a new node has room, as near to the middle of the view as possible.
   */
  Xy freeSpot() {
    var sheet = page.sheet();
    var size = new Xy(170, 50);
    var start =
        page.focus()
            .filter(id -> !sheet.diagram().members(id).isEmpty())
            .map(sheet::box)
            .orElse(canvas.visible())
            .centre();
    var taken =
        sheet.diagram().nodes().stream()
            .filter(node -> node.kind() != Node.Kind.BRAIN)
            .map(node -> sheet.box(node.id()).grown(8))
            .toList();
    return IntStream.iterate(0, step -> step + 1)
        .mapToObj(
            step -> Box.around(start.plus(step % 2 * -60, (step % 4 < 2 ? 5 : -5) * step), size))
        .filter(box -> taken.stream().noneMatch(box::meets))
        .findFirst()
        .orElseThrow()
        .corner();
  }

  private void delete() {
    var ids = page.selection();
    page.change(revision -> page.editing().delete(revision, ids));
  }

  private boolean copy() {
    var corners = page.arranger().stored(page.sheet().corners(page.selection()));
    String text = page.draft().map(draft -> page.editing().copy(draft, corners)).orElse("");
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
    var at = freeSpot();
    page.change(revision -> page.editing().paste(revision, text, at, page.focus().orElse(null)));
  }

  private void layOut() {
    if (page.change(page.editing()::unplace)) {
      page.arranger().again();
      canvas.fit();
    }
  }

  private void chooseExport() {
    var file =
        page.draft().map(Draft::file).orElse(java.nio.file.Path.of("creature")).toAbsolutePath();
    var dialog = new FileDialog(canvas.getShell(), SWT.SAVE);
    dialog.setText("Export the Diagram");
    dialog.setFilterNames("SVG", "PNG", "SVG, dark", "PNG, dark");
    dialog.setFilterExtensions("*.svg", "*.png", "*.svg", "*.png");
    dialog.setFilterPath(String.valueOf(file.getParent()));
    dialog.setFileName(
        String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "")
            + (page.editing() == Editing.BRAIN ? "-brain" : "-body")
            + ".svg");
    dialog.setOverwrite(true);
    String chosen = dialog.open();
    if (chosen != null) {
      int filter = Math.max(0, dialog.getFilterIndex());
      boolean complete = chosen.toLowerCase(Locale.ROOT).matches(".*\\.(svg|png)");
      export(
          java.nio.file.Path.of(complete ? chosen : chosen + (filter % 2 == 0 ? ".svg" : ".png")),
          filter < 2 ? Scheme.LIGHT : Scheme.DARK);
    }
  }

  private static void refresh(IFile file) {
    try {
      file.refreshLocal(IResource.DEPTH_ZERO, null);
    } catch (CoreException e) {
      ILog.of(Commands.class).log(e.getStatus());
    }
  }

  private Xy pivot() {
    return page.focus()
        .map(page.sheet()::box)
        .filter(canvas.visible()::meets)
        .orElse(canvas.visible())
        .centre();
  }

  private List<String> nodes(Predicate<Node> test) {
    return page.selection().stream()
        .flatMap(id -> page.sheet().diagram().node(id).stream())
        .filter(test)
        .map(Node::id)
        .toList();
  }

  /**
   * Returns the selected groups, and the groups that hold selected nodes.
   */
  private List<String> groups() {
    return nodes(node -> node.isGroup() || node.parent() != null).stream()
        .map(page.sheet().diagram()::get)
        .map(node -> node.isGroup() ? node.id() : Objects.requireNonNull(node.parent()))
        .distinct()
        .toList();
  }

  /**
   * Creates a command of the Edit menu.
   * @param inField what to do instead while a text field has the focus, or null to run the command anyway
   */
  private Command shared(
      ActionFactory kind,
      String text,
      BooleanSupplier possible,
      Runnable work,
      @Nullable Consumer<Text> inField) {
    var command =
        new Command(
            text,
            possible,
            () -> {
              if (canvas.getDisplay().getFocusControl() instanceof Text field && inField != null) {
                inField.accept(field);
              } else {
                work.run();
              }
            });
    command.setActionDefinitionId(kind.getCommandId());
    global.put(kind.getId(), command);
    return command;
  }

  private Command keyed(
      String text, char key, String icon, BooleanSupplier possible, Runnable work) {
    String name =
        key == ' ' ? "Space" : key == SWT.CR ? "Enter" : String.valueOf(Character.toUpperCase(key));
    var command = new Command(text + "\t" + name, possible, work);
    command.setToolTipText(text.replace("...", "") + " (" + name + ")");
    if (!icon.isEmpty()) {
      command.setImageDescriptor(
          ResourceLocator.imageDescriptorFromBundle(Commands.class, "icons/" + icon + ".svg")
              .orElse(null));
    }
    keys.put(key, command);
    return command;
  }

  private final class Command extends Action {
    private final BooleanSupplier possible;
    private final Runnable work;

    Command(String text, BooleanSupplier possible, Runnable work) {
      this.possible = possible;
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
      update();
    }
  }
}
