package org.tagmata.ui.runs.internal.population;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.ObjLongConsumer;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.tagmata.runs.internal.store.MemberRecord;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.runs.internal.store.RunException;
import org.tagmata.ui.internal.replay.Latest;
import org.tagmata.ui.internal.replay.Notice;
import org.tagmata.ui.runs.internal.chart.Chart;
import org.tagmata.ui.runs.internal.chart.Chooser;
import org.tagmata.ui.runs.internal.follow.Replays;
import org.tagmata.ui.runs.internal.follow.RunList;
import org.tagmata.ui.runs.internal.follow.Ui;

/**
 * The Population view, which shows one generation of a run. It follows the latest generation until the user chooses another.
 */
public final class PopulationView extends ViewPart {
  private @Nullable Page page;

  @Override
  public void createPartControl(Composite parent) {
    page = new Page(parent);
  }

  @Override
  public void setFocus() {
    page().ways.topControl.setFocus();
  }

  public Gallery gallery() {
    return page().gallery;
  }

  /**
   * Returns the chart that shows the species, the map of elites or the Pareto front.
   */
  public Chart chart() {
    return page().chart;
  }

  /**
   * Returns the text that describes the selected creature.
   */
  public String details() {
    return page().details.text();
  }

  private Page page() {
    return Objects.requireNonNull(page);
  }

  /**
   * The view's widgets and their state, which exist only once the workbench has created the view's control.
   */
  private final class Page {
    private final StackLayout stack = new StackLayout();
    private final StackLayout ways = new StackLayout();
    private final Latest lookup = new Latest("Read the creature");
    private final Notice notice;
    private final Composite content;
    private final Chooser<Outlook> chooser;
    private final Scale slider;
    private final Label position;
    private final Gallery gallery;
    private final Chart chart;
    private final Details details;
    private final Action script =
        Ui.action("Open as a &Script", "script", () -> make(Offspring::openScript));
    private final Action experiment =
        Ui.action("New &Experiment from It", "experiment", () -> make(Offspring::openExperiment));
    private final Action latest =
        Ui.action("Follow the &Latest Generation", "latest", () -> pin(OptionalInt.empty()));
    private @Nullable Run run;
    private @Nullable Census census;
    private OptionalInt pinned = OptionalInt.empty();
    private int generations;
    private long chosen;
    private boolean reading;

    Page(Composite parent) {
      parent.setLayout(stack);
      notice = new Notice(parent);
      content = new Composite(parent, SWT.NONE);
      GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(content);
      var header = new Composite(content, SWT.NONE);
      GridLayoutFactory.fillDefaults().numColumns(3).margins(6, 2).spacing(8, 0).applyTo(header);
      GridDataFactory.fillDefaults().grab(true, false).applyTo(header);
      chooser = new Chooser<>(header, Outlook.GALLERY, this::present);
      slider = new Scale(header, SWT.HORIZONTAL);
      slider.setToolTipText("The generation; at the right end it follows the run");
      slider.addListener(
          SWT.Selection,
          event ->
              pin(
                  slider.getSelection() >= generations - 1
                      ? OptionalInt.empty()
                      : OptionalInt.of(slider.getSelection())));
      GridDataFactory.swtDefaults()
          .align(SWT.FILL, SWT.CENTER)
          .grab(true, false)
          .hint(60, SWT.DEFAULT)
          .applyTo(slider);
      position = new Label(header, SWT.RIGHT);
      var sash = new SashForm(content, SWT.HORIZONTAL);
      GridDataFactory.fillDefaults().grab(true, true).applyTo(sash);
      var left = new Composite(sash, SWT.NONE);
      left.setLayout(ways);
      gallery = new Gallery(left, id -> choose(() -> id, false));
      chart = new Chart(left, pick -> choose(pick.finder(), false));
      ways.topControl = gallery;
      details = new Details(sash, id -> choose(() -> id, true));
      sash.setWeights(70, 30);
      var menu = new MenuManager();
      List.of(script, experiment).forEach(menu::add);
      gallery.setMenu(menu.createContextMenu(gallery));
      List.of(latest, script, experiment)
          .forEach(getViewSite().getActionBars().getToolBarManager()::add);
      // A hidden view reads nothing, so it has to catch up when it is painted again.
      List.of(gallery, chart, notice)
          .forEach(canvas -> canvas.addListener(SWT.Paint, event -> read()));
      describe(null);
      RunList.get().watch(parent, this::update);
    }

    private void update() {
      var focus = Replays.get().focus().orElse(null);
      var next = focus == null ? null : focus.run();
      if (next != run) {
        run = next;
        census = null;
        pinned = OptionalInt.empty();
        lookup.cancel();
        describe(null);
      }
      generations = focus == null ? 0 : focus.status().generations();
      notice.setText(RunList.get().absence("Its creatures will be shown here."));
      stack.topControl = focus == null ? notice : content;
      content.getParent().layout();
      pin(pinned);
      Replays.get()
          .shown()
          .filter(shown -> shown.run() == run && shown.id() != chosen && !shown.followed())
          .ifPresent(shown -> look(shown.run(), shown::id, true));
    }

    /**
     * Keeps the view on a generation, or follows the latest if none is given.
     */
    private void pin(OptionalInt generation) {
      pinned = generation;
      latest.setEnabled(pinned.isPresent());
      slider.setMaximum(Math.max(1, generations - 1));
      slider.setPageIncrement(Math.max(1, generations / 10));
      slider.setSelection(wanted());
      if (run != null) {
        position.setText(
            LegacyActionTools.escapeMnemonics(
                run.folder().getFileName() + ", generation " + Ui.count(wanted())));
        position.getParent().layout();
      }
      read();
    }

    private int wanted() {
      return pinned.orElse(generations - 1);
    }

    /**
     * Reads the wanted generation in the background. A read in progress is never abandoned, so that the view still updates when generations arrive faster than they can be read.
     */
    private void read() {
      var of = run;
      int number = wanted();
      if (of == null
          || reading
          || !content.isVisible()
          || (census != null && census.generation() == number)) {
        return;
      }
      reading = true;
      Job.createSystem(
              "Read the generation",
              (ICoreRunnable)
                  monitor -> {
                    try {
                      var found = Census.of(of, number);
                      Ui.later(() -> take(of, found));
                    } catch (RunException e) {
                      Ui.later(() -> refuse(e));
                    }
                  })
          .schedule();
    }

    private void take(Run of, Census found) {
      reading = false;
      if (!content.isDisposed()) {
        if (of == run) {
          census = found;
          chooser.offer(Outlook.of(found));
          gallery.show(of, found.creatures());
          found.creatures().stream()
              .filter(each -> each.creature().id() == chosen)
              .findFirst()
              .ifPresent(this::describe);
          present();
        }
        read();
      }
    }

    private void refuse(RunException e) {
      reading = false;
      if (!content.isDisposed()) {
        notice.setText(String.valueOf(e.getMessage()));
        stack.topControl = notice;
        content.getParent().layout();
      }
    }

    private void present() {
      var outlook = chooser.chosen();
      var of = run;
      var shown = census;
      ways.topControl = outlook.equals(Outlook.GALLERY) ? gallery : chart;
      gallery.getParent().layout();
      if (of != null && shown != null && ways.topControl == chart) {
        outlook.show(chart, of, shown);
      }
    }

    private void choose(Replays.Finder finder, boolean visit) {
      if (run != null) {
        Replays.get().show(run, finder);
        if (ways.topControl == gallery && census != null) {
          pin(OptionalInt.of(census.generation()));
        }
        look(run, finder, visit);
      }
    }

    /**
     * Looks a creature up and shows its details. With {@code goToBirth}, a creature that is not in the shown generation moves the view to the generation of its birth.
     */
    private void look(Run of, Replays.Finder finder, boolean visit) {
      var present = census == null ? List.<MemberRecord>of() : census.creatures();
      lookup.run(
          turn -> {
            try {
              long id = finder.id();
              var known = present.stream().filter(each -> each.creature().id() == id).findFirst();
              var member =
                  known.isPresent() ? known.get() : new MemberRecord(of.creature(id), Map.of());
              turn.publish(
                  () -> {
                    if (!content.isDisposed()) {
                      describe(member);
                      if (visit && known.isEmpty()) {
                        pin(OptionalInt.of(member.creature().generation()));
                      }
                    }
                  });
            } catch (RunException e) {
              turn.publish(() -> refuse(e));
            }
          });
    }

    private void describe(@Nullable MemberRecord member) {
      chosen = member == null ? 0 : member.creature().id();
      script.setEnabled(member != null);
      experiment.setEnabled(member != null);
      gallery.mark(chosen);
      if (member == null || run == null) {
        details.clear();
      } else {
        details.show(run, member);
      }
    }

    private void make(ObjLongConsumer<Run> maker) {
      if (run != null && chosen != 0) {
        maker.accept(run, chosen);
      }
    }
  }
}
