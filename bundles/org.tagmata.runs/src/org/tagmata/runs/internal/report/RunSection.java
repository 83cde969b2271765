package org.tagmata.runs.internal.report;

import static org.tagmata.runs.internal.report.Element.of;

import java.util.stream.Collectors;
import org.tagmata.runs.internal.store.RunException;

/**
 * The section of an HTML report that describes one run: its replays and key facts beside its charts.
 */
record RunSection(Entry entry, Screen screen) {
  /**
   * Builds the section's content.
   * @param detailed whether to add the large parts, which are the chart of every creature and the champion's script
   */
  Element build(boolean fully) throws RunException {
    var side = of("div.side", screen.frame(), facts());
    var status = entry.status();
    if (status.failure() != null) {
      side.add(of("p.warning", "The run failed: " + status.failure()));
    } else if (status.fragile()) {
      side.add(
          of(
              "p.warning",
              "The champion keeps less than 70% of its gain at half the physics step."
                  + " It may exploit the solver."));
    }
    if (status.trouble() != null) {
      side.add(of("p.warning", "Beware: " + status.trouble().message() + "."));
    }
    status.doubt().ifPresent(doubt -> side.add(of("p.warning", "Beware: " + doubt + ".")));
    if (!entry.hasChampion()) {
      return of("div.run", side.add(of("p.note", "It has no champion.")));
    }
    var progress = new ProgressCharts(entry, screen);
    var charts = of("div.charts", progress.fitness(), new SearchCharts(entry, screen).figures());
    var run = of("div.run", side, charts);
    if (!fully) {
      return run;
    }
    charts.add(progress.births());
    var script = of("pre", entry.run().script(status.champion()));
    return of("div", run, of("details", of("summary", "The champion's script"), script));
  }

  private Element facts() {
    var run = entry.run();
    var status = entry.status();
    var searches =
        run.stages().stream().map(stage -> stage.search()).collect(Collectors.joining(", then "));
    var list = of("dl");
    list.add(
        of("dt", "Best"), of("dd", of("b", Figures.score(status.best())), " " + status.basis()));
    if (status.trueScore() != null) {
      list.add(of("dt", "In training"), of("dd", Figures.score(status.training())));
    }
    if (status.reference() != null) {
      list.add(of("dt", "Reference"), of("dd", Figures.reference(status)));
    }
    list.add(of("dt", "At half step"), of("dd", Figures.recheck(status)));
    list.add(of("dt", "Run"), of("dd", entry.label() + " (" + status.state().label() + ")"));
    list.add(
        of("dt", "Experiment"),
        of("dd", (run.experiment() + " " + run.setting()).strip() + ", seed " + run.seed()));
    list.add(of("dt", "Search"), of("dd", searches));
    var effort =
        Figures.count(status.trials(), "trial")
            + " in "
            + Figures.count(status.generations(), "generation")
            + ", "
            + Figures.count(Math.round(status.seconds()))
            + " s";
    return list.add(of("dt", "Effort"), of("dd", effort));
  }
}
