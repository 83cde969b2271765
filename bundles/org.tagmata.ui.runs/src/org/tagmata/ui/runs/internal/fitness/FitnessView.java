package org.tagmata.ui.runs.internal.fitness;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.runs.internal.store.RunException;
import org.tagmata.ui.runs.internal.chart.Chart;
import org.tagmata.ui.runs.internal.chart.Chooser;
import org.tagmata.ui.runs.internal.chart.Figure;
import org.tagmata.ui.runs.internal.chart.Span;
import org.tagmata.ui.runs.internal.follow.Entry;
import org.tagmata.ui.runs.internal.follow.Replays;
import org.tagmata.ui.runs.internal.follow.RunList;
import org.tagmata.ui.runs.internal.follow.Ui;

/**
 * The Fitness view, which charts the scores of the runs that are selected in the Runs view.
 */
public final class FitnessView extends ViewPart {
  private @Nullable Page page;

  private enum Mode {
    GENERATIONS("By generation"),
    BIRTHS("Every creature"),
    SORTED("Sorted");

    private final String label;

    Mode(String label) {
      this.label = label;
    }

    @Override
    public String toString() {
      return label;
    }
  }

  @Override
  public void createPartControl(Composite parent) {
    page = new Page(parent);
  }

  @Override
  public void setFocus() {
    chart().setFocus();
  }

  public Chart chart() {
    return Objects.requireNonNull(page).chart;
  }

  /**
   * The view's widgets and their state, which exist only once the workbench has created the view's control.
   */
  private final class Page {
    private final Chooser<Mode> mode;
    private final Label title;
    private final Chart chart;
    private final Action whole = Ui.toggle("Show the Lowest Scores Too", "lowest", this::update);

    /**
     * The data read so far. Only the chart's plotters use it, and they run one at a time.
     */
    private final Map<Run, History> histories = new HashMap<>();

    private Object drawn = "";

    Page(Composite parent) {
      GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
      var header = new Composite(parent, SWT.NONE);
      GridLayoutFactory.fillDefaults().numColumns(2).margins(6, 2).spacing(10, 0).applyTo(header);
      GridDataFactory.fillDefaults().grab(true, false).applyTo(header);
      mode = new Chooser<>(header, Mode.GENERATIONS, this::update);
      mode.offer(List.of(Mode.values()));
      title = new Label(header, SWT.NONE);
      GridDataFactory.swtDefaults().align(SWT.FILL, SWT.CENTER).grab(true, false).applyTo(title);
      chart = new Chart(parent, pick -> Replays.get().show(pick.run(), pick.finder()));
      GridDataFactory.fillDefaults().grab(true, true).applyTo(chart);
      getViewSite().getActionBars().getToolBarManager().add(whole);
      RunList.get().watch(parent, this::update);
    }

    private void update() {
      var selected =
          RunList.get().selectedRuns().stream()
              .filter(each -> each.status().generations() > 0)
              .toList();
      var focus = Replays.get().focus().orElse(null);
      if (focus == null) {
        drawn = "";
        title.setText("");
        whole.setEnabled(false);
        chart.say(RunList.get().absence("Its scores will be charted here."));
        return;
      }
      var way = mode.chosen();
      var entries = way == Mode.GENERATIONS ? selected : List.of(focus);
      var runs = entries.stream().map(Entry.Single::run).toList();
      boolean all = whole.isChecked();
      whole.setEnabled(way == Mode.GENERATIONS && runs.size() == 1);
      var state =
          List.of(way, all, runs, entries.stream().map(each -> each.status().trials()).toList());
      if (!state.equals(drawn)) {
        drawn = state;
        var words =
            runs.size() > 1
                ? "The champions of " + runs.size() + " runs"
                : focus.name()
                    + "  ·  "
                    + focus.run().experiment()
                    + ", "
                    + Ui.count(focus.status().trials())
                    + " creatures";
        title.setText(LegacyActionTools.escapeMnemonics(words));
        chart.show(List.of(way, runs), true, (figure, span) -> plot(way, all, runs, figure, span));
      }
    }

    private void plot(Mode way, boolean all, List<Run> runs, Figure figure, Span span)
        throws RunException {
      histories.keySet().retainAll(runs);
      var read = runs.stream().map(run -> histories.computeIfAbsent(run, History::new)).toList();
      if (read.size() > 1) {
        Comparison.plot(read, figure, span);
        return;
      }
      switch (way) {
        case GENERATIONS -> Plots.generations(read.get(0), all, figure, span);
        case BIRTHS -> Plots.births(read.get(0), figure, span);
        case SORTED -> Plots.sorted(read.get(0), figure, span);
      }
    }
  }
}
