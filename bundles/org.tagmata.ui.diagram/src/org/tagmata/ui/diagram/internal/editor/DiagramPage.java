package org.tagmata.ui.diagram.internal.editor;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.jspecify.annotations.Nullable;
import org.tagmata.diagram.internal.edit.Editing;
import org.tagmata.diagram.internal.edit.Refusal;
import org.tagmata.diagram.internal.edit.Revision;
import org.tagmata.diagram.internal.edit.Setting;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.diagram.internal.layout.Sheet;
import org.tagmata.dsl.internal.read.Diagnostic;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.ui.diagram.internal.canvas.DiagramCanvas;
import org.tagmata.ui.diagram.internal.properties.Subject;
import org.tagmata.ui.editor.internal.problems.Buffers;
import org.tagmata.ui.internal.replay.Views;

/**
 * The Brain or the Body page of the editor: a palette, a diagram and its selection. The page turns each gesture into edits of the shared script, and then shows the script's new diagram.
 */
public final class DiagramPage extends Composite {
  private final CreatureEditor editor;
  private final SharedScript script;
  private final Editing editing;
  private final Link banner;
  private final SashForm panes;
  private final Palette palette;
  private final DiagramCanvas canvas;
  private final Arranger arranger;
  private final Live live;
  private final Commands commands;
  private @Nullable Preview preview;

  /**
   * The last draft that could be parsed, and so has diagrams.
   */
  private @Nullable Draft draft;

  private Set<String> selection = Set.of();
  private boolean editable;
  private boolean shown;

  /**
   * Whether the page was hidden since it last showed a draft, so that the text and the caret may have changed in any way.
   */
  private boolean returning = true;

  DiagramPage(Composite parent, CreatureEditor editor, SharedScript script, Editing editing) {
    super(parent, SWT.NONE);
    this.editor = editor;
    this.script = script;
    this.editing = editing;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(this);
    banner = new Link(this, SWT.WRAP);
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .indent(8, 5)
        .hint(100, SWT.DEFAULT)
        .exclude(true)
        .applyTo(banner);
    banner.addListener(
        SWT.Selection,
        event -> script.draft().obstacle().ifPresent(error -> showInScript(error.span())));
    var body = new Composite(this, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(4).spacing(0, 0).applyTo(body);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(body);
    palette = new Palette(body, this);
    GridDataFactory.fillDefaults().hint(164, 100).applyTo(palette);
    GridDataFactory.fillDefaults()
        .hint(1, 1)
        .applyTo(new Label(body, SWT.SEPARATOR | SWT.VERTICAL));
    panes = new SashForm(body, SWT.HORIZONTAL);
    GridDataFactory.fillDefaults().grab(true, true).hint(100, 100).applyTo(panes);
    var middle = new Composite(panes, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(middle);
    canvas = new DiagramCanvas(middle);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas);
    canvas.invite("Reading…");
    arranger = new Arranger(canvas, this::arranged);
    live = new Live(this, middle);
    commands = new Commands(this);
    GridDataFactory.fillDefaults().applyTo(commands.toolBar(body));
    var wiring = new Wiring(this);
    new Mouse(this, wiring);
    new Keys(this, wiring);
    palette.dropOn(canvas);
  }

  public DiagramCanvas canvas() {
    return canvas;
  }

  public Palette palette() {
    return palette;
  }

  public Commands commands() {
    return commands;
  }

  public Live live() {
    return live;
  }

  public Set<String> selection() {
    return selection;
  }

  /**
   * Returns whether the page shows the current text, with its layout finished.
   */
  public boolean isCurrent() {
    return !arranger.isBusy()
        && !returning
        && script
            .ready()
            .filter(now -> now == draft || (now.obstacle().isPresent() && !editable))
            .isPresent();
  }

  /**
   * Returns why the page is read-only, or empty text if it can be edited.
   */
  public String obstacle() {
    return editable ? "" : banner.getText();
  }

  @Override
  public boolean setFocus() {
    return canvas.forceFocus();
  }

  CreatureEditor editor() {
    return editor;
  }

  Editing editing() {
    return editing;
  }

  Arranger arranger() {
    return arranger;
  }

  Sheet sheet() {
    return canvas.sheet();
  }

  Optional<Draft> draft() {
    return Optional.ofNullable(draft);
  }

  boolean isEditable() {
    return editable;
  }

  /**
   * Returns the item that was selected last, on which commands for a single item work.
   */
  Optional<String> focus() {
    return selection.stream().filter(sheet().diagram()::has).reduce((before, later) -> later);
  }

  void setShown(boolean now) {
    returning |= now && !shown;
    shown = now;
    arrangePanes();
    live.light();
  }

  boolean isShown() {
    return shown;
  }

  /**
   * Shows a draft. If the draft cannot be parsed, the last diagram stays and becomes read-only.
   */
  void take(Draft next) {
    var obstacle = next.obstacle();
    editable = obstacle.isEmpty();
    banner.setText(
        obstacle
            .map(
                error ->
                    "Read-only until the script is mended. <a>Line "
                        + error.line()
                        + "</a>: "
                        + error.message().replace("&", "&&"))
            .orElse(""));
    banner.setVisible(!editable);
    ((GridData) banner.getLayoutData()).exclude = editable;
    layout(true);
    palette.setEnabled(editable);
    canvas.invite(editable ? invitation(next) : "");
    if (editable) {
      boolean afresh = returning && (draft == null || !draft.text().equals(next.text()));
      draft = next;
      palette.offer(editing.tools(next));
      arranger.show(editing.diagram(next), afresh);
    } else {
      returning = false;
      canvas.redraw();
      editor.refreshProperties();
    }
  }

  /**
   * Selects the item that is written at an offset of the text, if this page has it.
   */
  void follow(int offset) {
    draft()
        .filter(each -> editable)
        .flatMap(each -> editing.diagram(each).at(offset))
        .filter(sheet().diagram()::has)
        .ifPresent(
            id -> {
              mark(Set.of(id));
              canvas.reveal(id);
            });
  }

  /**
   * Selects items in the diagram, and the last of them in the text.
   */
  void select(Collection<String> ids) {
    mark(ids);
    script
        .ready()
        .filter(now -> editable)
        .flatMap(now -> focus().flatMap(editing.diagram(now)::span))
        .ifPresent(editor::select);
  }

  /**
   * Selects items in the diagram, and leaves the text's selection alone.
   */
  void mark(Collection<String> ids) {
    selection =
        ids.stream()
            .filter(sheet().diagram()::has)
            .collect(Collectors.toCollection(LinkedHashSet::new));
    live.selectionChanged();
    commands.update();
    editor.refreshProperties();
  }

  /**
   * Makes a change and returns true, or shows on the canvas why it cannot be made.
   */
  boolean change(Consumer<Revision> change) {
    return change(change, "", canvas::say);
  }

  /**
   * Makes a change, and returns whether it could be made.
   * @param undoKey joins quick changes with the same key into one undo step, as in {@link SharedScript#write}
   * @param onRefused receives the reason if the change cannot be made
   */
  boolean change(Consumer<Revision> change, String subject, Consumer<String> refused) {
    try {
      var revision = Revision.of(script.draft(), Buffers::experiments, change);
      script.write(revision, subject);
      canvas.say("");
      if (!revision.selection().isEmpty()) {
        if (revision.selection().size() == 1) {
          focus()
              .ifPresent(
                  old ->
                      arranger.rename(
                          old,
                          revision.selection().iterator().next(),
                          editing.diagram(revision.draft())));
        }
        selection = revision.selection();
      }
      take(revision.draft());
      return true;
    } catch (Refusal e) {
      refused.accept(String.valueOf(e.getMessage()));
      canvas.show(sheet().moving(Map.of()));
      return false;
    }
  }

  /**
   * Returns the current selection as the Properties view sees it.
   */
  Subject subject() {
    String id = selection.size() == 1 ? selection.iterator().next() : null;
    return new Subject() {
      @Override
      public String id() {
        return String.valueOf(id);
      }

      @Override
      public List<Setting> settings() {
        return draft()
            .filter(each -> editable)
            .map(each -> editing.settings(each, id))
            .orElse(List.of());
      }

      @Override
      public List<Diagnostic> problems() {
        return editable
            ? id == null
                ? draft().filter(each -> !each.isBlank()).map(Draft::errors).orElse(List.of())
                : sheet().diagram().problems(id)
            : script.draft().errors();
      }

      @Override
      public void change(
          String key,
          BiConsumer<Setting, Revision> change,
          boolean sliding,
          Consumer<String> refused) {
        DiagramPage.this.change(
            revision ->
                editing.settings(revision.draft(), id).stream()
                    .filter(each -> each.key().equals(key))
                    .findFirst()
                    .ifPresent(setting -> change.accept(setting, revision)),
            sliding ? id + key : "",
            refused);
      }
    };
  }

  void showInScript(Span span) {
    editor.show(CreatureEditor.Tab.SCRIPT);
    editor.select(span);
  }

  /**
   * Shows a preview of the grown body beside the Body page's diagram while the Creature view is hidden, and removes it otherwise.
   */
  void arrangePanes() {
    var window = editor.getSite().getPage();
    var view = window.findViewReference(Views.CREATURE);
    boolean wanted =
        shown
            && editing == Editing.BODY
            && (view == null
                || view.getPart(false) == null
                || !window.isPartVisible(view.getPart(false))
                || window.isPageZoomed());
    if (wanted && preview == null) {
      preview = new Preview(panes, window);
      panes.setWeights(3, 2);
    }
    panes.setMaximizedControl(wanted ? null : canvas.getParent());
  }

  private String invitation(Draft next) {
    if (!editing.diagram(next).nodes().isEmpty()) {
      return "Laying out…";
    }
    if (editing == Editing.BODY) {
      return "Drag a shape here from the palette to start a body.";
    }
    return next.creature().getSegments().isEmpty()
        ? "A brain needs a body. Start one on the Body page."
        : "Drag a neuron or a sensor here from the palette.";
  }

  private void arranged() {
    var before = selection;
    live.sheetChanged();
    if (returning) {
      returning = false;
      mark(before);
      if (focus()
          .flatMap(id -> draft().flatMap(each -> editing.diagram(each).span(id)))
          .filter(span -> span.offset() == editor.caret())
          .isEmpty()) {
        follow(editor.caret());
      }
    } else {
      select(before);
    }
  }
}
