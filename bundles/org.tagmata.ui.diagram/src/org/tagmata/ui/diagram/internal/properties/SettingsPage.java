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
import org.tagmata.diagram.internal.edit.Setting;

/**
 * The Properties view's page for a creature, with a row for each setting of the diagram's selection. Widgets are slow to create, so rows are reused and later sections start folded.
 */
public final class SettingsPage extends Page implements IPropertySheetPage {
  private static final int COLUMNS = 6;

  /**
   * Sections start unfolded until this many rows are showing.
   */
  private static final int OPEN_ROWS = 9;

  /**
   * The delay before a refresh, which is long enough to skip the selections that repeated arrow keys pass over.
   */
  private static final int PAUSE_MILLIS = 40;

  private static final String ELSEWHERE =
      "Select something on the Brain or the Body page to edit it here.";

  private final Supplier<Optional<Subject>> subject;
  private final ITextEditor editor;
  private final Runnable update = this::update;
  private final Map<String, List<SettingRow>> pool = new HashMap<>();
  private final List<Link> titles = new ArrayList<>();
  private final List<SettingRow> rows = new ArrayList<>();

  /**
   * Whether the user has unfolded or folded each kind of section, by the first word of its title.
   */
  private final Map<String, Boolean> chosen = new HashMap<>();

  private @Nullable Parts parts;
  private List<Control> order = List.of();
  private String shown = "";
  private boolean current;

  private record Parts(
      Composite root, Label message, ScrolledComposite scroller, Composite content) {}

  /**
   * Creates the page.
   * @param source asked for the selection on each refresh
   * @param editor the editor whose undo history the page shares
   */
  public SettingsPage(Supplier<Optional<Subject>> subject, ITextEditor editor) {
    this.subject = subject;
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
    parts = new Parts(root, message, scroller, content);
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
    return parts == null ? null : parts.root;
  }

  @Override
  public void setFocus() {
    parts().scroller.setFocus();
  }

  @Override
  public void selectionChanged(IWorkbenchPart part, ISelection selection) {
    // The workbench reports only the text's selection. The editor calls refresh() when the
    // diagram's selection changes.
  }

  public boolean isDisposed() {
    return parts != null && parts.root.isDisposed();
  }

  /**
   * Returns whether the page shows the selection as it is now.
   */
  public boolean isCurrent() {
    return current;
  }

  /**
   * Returns the row of the setting with a name, if that row is showing.
   */
  public Optional<SettingRow> row(String name) {
    return rows.stream().filter(row -> row.name().equals(name)).findFirst();
  }

  /**
   * Returns the text above the rows: the selection's problems, or why the last change was refused.
   */
  public String message() {
    return parts().message.getText();
  }

  /**
   * Schedules an update of the page, to run after the current event.
   */
  public void refresh() {
    current = false;
    if (parts != null) {
      parts.root.getDisplay().timerExec(PAUSE_MILLIS, update);
    }
  }

  private void update() {
    if (isDisposed() || !parts().root.isVisible()) {
      return;
    }
    var now = subject.get();
    var settings = now.map(Subject::settings).orElse(List.of());
    now.ifPresentOrElse(each -> fill(each, settings), () -> arrange(List.of()));
    String id = now.map(Subject::id).orElse("");
    if (!id.equals(shown)) {
      shown = id;
      parts().scroller.setOrigin(0, 0);
    }
    String problems =
        now.map(
                each ->
                    each.problems().stream()
                        .map(problem -> "Line " + problem.line() + ": " + problem.message())
                        .distinct()
                        .limit(3)
                        .collect(Collectors.joining("\n")))
            .orElse("");
    say(problems.isEmpty() && settings.isEmpty() ? ELSEWHERE : problems);
    current = true;
  }

  private void fill(Subject of, List<Setting> settings) {
    var controls = new ArrayList<Control>();
    var used = new HashMap<String, Integer>();
    rows.clear();
    settings.stream()
        .collect(Collectors.groupingBy(Setting::section, LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (section, members) -> {
              String kind = section.split(" ", 2)[0];
              boolean open = chosen.getOrDefault(kind, rows.size() < OPEN_ROWS);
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
              for (var setting : open ? members : List.<Setting>of()) {
                var row = row(setting, used.merge(SettingRow.shape(setting), 1, Integer::sum) - 1);
                row.show(of, setting);
                rows.add(row);
                controls.addAll(row.controls());
              }
            });
    arrange(controls);
  }

  private Link title(int index) {
    if (index == titles.size()) {
      var title = new Link(parts().content, SWT.NONE);
      title.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
      GridDataFactory.fillDefaults().span(COLUMNS, 1).indent(0, 6).applyTo(title);
      title.addListener(
          SWT.Selection,
          event -> {
            chosen.put((String) title.getData(), Boolean.valueOf(event.text));
            refresh();
          });
      titles.add(title);
    }
    return titles.get(index);
  }

  private SettingRow row(Setting setting, int index) {
    var alike = pool.computeIfAbsent(SettingRow.shape(setting), shape -> new ArrayList<>());
    if (index == alike.size()) {
      var scroller = parts().scroller;
      var row = new SettingRow(parts().content, setting, this::say);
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
      alike.add(row);
    }
    return alike.get(index);
  }

  /**
   * Shows these controls in this order, and hides all others.
   */
  private void arrange(List<Control> controls) {
    var content = parts().content;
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
    parts().scroller.setMinSize(content.computeSize(SWT.DEFAULT, SWT.DEFAULT));
    content.layout();
  }

  private void say(String text) {
    var message = parts().message;
    if (!message.isDisposed()
        && (!text.equals(message.getText()) || message.getVisible() == text.isEmpty())) {
      message.setText(text);
      message.setVisible(!text.isEmpty());
      ((GridData) message.getLayoutData()).exclude = text.isEmpty();
      message.getParent().layout();
    }
  }

  private Parts parts() {
    return Objects.requireNonNull(parts);
  }
}
