package org.tagmata.runs.report;

import static org.tagmata.runs.report.HtmlElement.of;

import java.util.stream.Collectors;
import org.tagmata.runs.chart.DisplayFormat;
import org.tagmata.runs.store.RunException;

/**
 * The section of an HTML report that describes one run: its replays and key facts beside its
 * charts.
 */
record RunSection(ReportedRun reported, ReplayPanel panel) {
  /**
   * Builds the section's content.
   *
   * @param detailed whether to add the large parts, which are the chart of every creature and the
   *     champion's script
   */
  HtmlElement build(boolean detailed) throws RunException {
    var side = of("div.side", panel.container(), facts());
    var status = reported.status();
    if (status.failure() != null) {
      side.add(of("p.warning", "The run failed: " + status.failure()));
    } else if (status.isStepSensitive()) {
      side.add(
          of(
              "p.warning",
              "The champion keeps less than 70% of its gain at half the physics step."
                  + " Its gait may depend on the step."));
    }
    if (status.trouble() != null) {
      side.add(of("p.warning", "Warning: " + status.trouble().message() + "."));
    }
    status
        .referenceWarning()
        .ifPresent(warning -> side.add(of("p.warning", "Warning: " + warning + ".")));
    if (!reported.hasChampion()) {
      return of("div.run", side.add(of("p.note", "It has no champion.")));
    }
    var progress = new ProgressCharts(reported, panel);
    var charts =
        of("div.charts", progress.fitnessChart(), new SearchCharts(reported, panel).figures());
    var run = of("div.run", side, charts);
    if (!detailed) {
      return run;
    }
    charts.add(progress.creaturesChart());
    var script = of("pre", reported.run().script(status.champion()));
    return of("div", run, of("details", of("summary", "The champion's script"), script));
  }

  private HtmlElement facts() {
    var run = reported.run();
    var status = reported.status();
    var searches =
        run.stages().stream().map(stage -> stage.search()).collect(Collectors.joining(", then "));
    var list = of("dl");
    list.add(
        of("dt", "Best"),
        of("dd", of("b", DisplayFormat.score(status.best())), " " + status.scoreBasis()));
    if (status.heldOutScore() != null) {
      list.add(of("dt", "In training"), of("dd", DisplayFormat.score(status.trainingScore())));
    }
    if (status.reference() != null) {
      list.add(of("dt", "Reference"), of("dd", ReportFormats.reference(status)));
    }
    list.add(of("dt", "At half step"), of("dd", ReportFormats.recheck(status)));
    list.add(of("dt", "Run"), of("dd", reported.label() + " (" + status.state().label() + ")"));
    list.add(
        of("dt", "Experiment"),
        of("dd", (run.experiment() + " " + run.setting()).strip() + ", seed " + run.seed()));
    list.add(of("dt", "Search"), of("dd", searches));
    var effort =
        DisplayFormat.count(status.trials(), "trial")
            + " in "
            + DisplayFormat.count(status.generations(), "generation")
            + ", "
            + DisplayFormat.count(Math.round(status.seconds()))
            + " s";
    return list.add(of("dt", "Effort"), of("dd", effort));
  }
}
