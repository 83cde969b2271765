package org.tagmata.ui.diagram.internal.properties;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.part.Page;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.views.properties.IPropertySheetPage;
import org.jspecify.annotations.Nullable;
import org.tagmata.diagram.edit.DiagramSetting;

/**
 * The Properties view's page for a creature, with a row for each setting of the diagram's
 * selection. Widgets are slow to create, so rows are reused and later sections start folded.
 */
public final class DiagramPropertyPage extends Page implements IPropertySheetPage {
  private static final int COLUMNS = 6;

  /** Sections start unfolded until this many rows are showing. */
  private static final int OPEN_ROWS = 9;

  /**
   * The delay before a refresh, which is long enough to skip the selections that repeated arrow
   * keys pass over.
   */
  private static final int REFRESH_DELAY_MILLIS = 40;

  private static final String NO_SELECTION_TEXT =
      "Select something on the Brain or the Body page to edit it here.";

  private final Supplier<Optional<SettingSource>> source;
  private final ITextEditor editor;
  private final Runnable update = this::update;
  private final Map<String, List<SettingRow>> rowPool = new HashMap<>();
  private final List<Link> titles = new ArrayList<>();
  private final List<SettingRow> rows = new ArrayList<>();

  /**
   * Whether the user has unfolded or folded each kind of section, by the first word of its title.
   */
  private final Map<String, Boolean> sectionOpen = new HashMap<>();

  private @Nullable Widgets widgets;
  private List<Control> order = List.of();
  private String shownId = "";
  private boolean current;

  private record Widgets(
      Composite root, Label message, ScrolledComposite scroller, Composite content) {}

  /**
   * Creates the page.
   *
   * @param source asked for the selection on each refresh
   * @param editor the editor whose undo history the page shares
   */
  public DiagramPropertyPage(Supplier<Optional<SettingSource>> source, ITextEditor editor) {
    this.source = source;
    this.editor = editor;
  }

  @Override
  public void createControl(Composite parent) {
    var root = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(root);
    var message = new Label(root, SWT.WRAP);
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .indent(8, 6)
        .hint(100, SWT.DEFAULT)
        .applyTo(message);
    var scroller = new ScrolledComposite(root, SWT.V_SCROLL | SWT.H_SCROLL);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    scroller.setShowFocusedControl(true);
    GridDataFactory.fillDefaults().grab(true, true).hint(100, 50).applyTo(scroller);
    var content = new Composite(scroller, SWT.NONE);
    GridLayoutFactory.fillDefaults()
        .numColumns(COLUMNS)
        .margins(8, 0)
        .spacing(6, 1)
        .applyTo(content);
    scroller.setContent(content);
    widgets = new Widgets(root, message, scroller, content);
    // A hidden page is not refreshed, so it catches up when it is next painted.
    content.addListener(
        SWT.Paint,
        event -> {
          if (!current) {
            refresh();
          }
        });
    refresh();
  }

  @Override
  public void setActionBars(IActionBars bars) {
    for (var each : List.of(ActionFactory.UNDO, ActionFactory.REDO)) {
      bars.setGlobalActionHandler(each.getId(), editor.getAction(each.getId()));
    }
  }

  @Override
  public @Nullable Control getControl() {
    return widgets == null ? null : widgets.root;
  }

  @Override
  public void setFocus() {
    widgets().scroller.setFocus();
  }

  @Override
  public void selectionChanged(IWorkbenchPart part, ISelection selection) {
    // The workbench reports only the text's selection. The editor calls refresh() when the
    // diagram's selection changes.
  }

  public boolean isDisposed() {
    return widgets != null && widgets.root.isDisposed();
  }

  /** Returns whether the page shows the selection as it is now. */
  public boolean isCurrent() {
    return current;
  }

  /** Returns the row of the setting with a name, if that row is showing. */
  public Optional<SettingRow> row(String name) {
    return rows.stream().filter(row -> row.name().equals(name)).findFirst();
  }

  /**
   * Returns the text above the rows: the selection's problems, or why the last change was refused.
   */
  public String message() {
    return widgets().message.getText();
  }

  /** Schedules an update of the page, to run after the current event. */
  public void refresh() {
    current = false;
    if (widgets != null) {
      widgets.root.getDisplay().timerExec(REFRESH_DELAY_MILLIS, update);
    }
  }

  private void update() {
    if (isDisposed() || !widgets().root.isVisible()) {
      return;
    }
    var selection = source.get();
    var settings = selection.map(SettingSource::settings).orElse(List.of());
    selection.ifPresentOrElse(each -> showSettings(each, settings), () -> showOnly(List.of()));
    String id = selection.map(SettingSource::id).orElse("");
    if (!id.equals(shownId)) {
      shownId = id;
      widgets().scroller.setOrigin(0, 0);
    }
    String problems =
        selection
            .map(
                each ->
                    each.problems().stream()
                        .map(problem -> "Line " + problem.line() + ": " + problem.message())
                        .distinct()
                        .limit(3)
                        .collect(Collectors.joining("\n")))
            .orElse("");
    showMessage(problems.isEmpty() && settings.isEmpty() ? NO_SELECTION_TEXT : problems);
    current = true;
  }

  private void showSettings(SettingSource selected, List<DiagramSetting> settings) {
    var controls = new ArrayList<Control>();
    var used = new HashMap<String, Integer>();
    rows.clear();
    settings.stream()
        .collect(
            Collectors.groupingBy(DiagramSetting::section, LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (section, members) -> {
              String kind = section.split(" ", 2)[0];
              boolean open = sectionOpen.getOrDefault(kind, rows.size() < OPEN_ROWS);
              var title = title(used.merge("", 1, Integer::sum) - 1);
              title.setText(
                  "<a href=\""
                      + !open
                      + "\">"
                      + (open ? "▾" : "▸")
                      + " "
                      + section.replace("&", "&&").replace('<', '‹')
                      + "</a>");
              title.setData(kind);
              controls.add(title);
              for (var setting : open ? members : List.<DiagramSetting>of()) {
                var row =
                    row(setting, used.merge(SettingRow.controlsKey(setting), 1, Integer::sum) - 1);
                row.show(selected, setting);
                rows.add(row);
                controls.addAll(row.controls());
              }
            });
    showOnly(controls);
  }

  private Link title(int index) {
    if (index == titles.size()) {
      var title = new Link(widgets().content, SWT.NONE);
      title.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
      GridDataFactory.fillDefaults().span(COLUMNS, 1).indent(0, 6).applyTo(title);
      title.addListener(
          SWT.Selection,
          event -> {
            sectionOpen.put((String) title.getData(), Boolean.valueOf(event.text));
            refresh();
          });
      titles.add(title);
    }
    return titles.get(index);
  }

  private SettingRow row(DiagramSetting setting, int index) {
    var reusable =
        rowPool.computeIfAbsent(SettingRow.controlsKey(setting), shape -> new ArrayList<>());
    if (index == reusable.size()) {
      var scroller = widgets().scroller;
      var row = new SettingRow(widgets().content, setting, this::showMessage);
      // The wheel must scroll the page when it passes over a slider or a list, and not change the
      // creature.
      row.controls().stream()
          .filter(control -> control instanceof Scale || control instanceof Combo)
          .forEach(
              control ->
                  control.addListener(
                      SWT.MouseWheel,
                      event -> {
                        event.doit = false;
                        scroller.setOrigin(
                            scroller.getOrigin().x, scroller.getOrigin().y - 16 * event.count);
                      }));
      reusable.add(row);
    }
    return reusable.get(index);
  }

  /** Shows these controls in this order, and hides all others. */
  private void showOnly(List<Control> controls) {
    var content = widgets().content;
    if (!controls.equals(order)) {
      for (var child : content.getChildren()) {
        boolean wanted = controls.contains(child);
        ((GridData) child.getLayoutData()).exclude = !wanted;
        child.setVisible(wanted && rows.stream().noneMatch(row -> row.hides(child)));
      }
      var children = new ArrayList<>(List.of(content.getChildren()));
      children.retainAll(controls);
      for (int index = 0; index < controls.size(); index++) {
        if (children.get(index) != controls.get(index)) {
          controls.get(index).moveAbove(children.get(index));
          children.remove(controls.get(index));
          children.add(index, controls.get(index));
        }
      }
      order = controls;
    }
    widgets().scroller.setMinSize(content.computeSize(SWT.DEFAULT, SWT.DEFAULT));
    content.layout();
  }

  private void showMessage(String text) {
    var message = widgets().message;
    if (!message.isDisposed()
        && (!text.equals(message.getText()) || message.getVisible() == text.isEmpty())) {
      message.setText(text);
      message.setVisible(!text.isEmpty());
      ((GridData) message.getLayoutData()).exclude = text.isEmpty();
      message.getParent().layout();
    }
  }

  private Widgets widgets() {
    return Objects.requireNonNull(widgets);
  }
}
