package org.tagmata.ui.race.internal.results;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.failure.TrialFailure;
import org.tagmata.race.records.AttemptStore;
import org.tagmata.race.records.TrackStatistics;
import org.tagmata.race.rules.LaneResult;
import org.tagmata.race.rules.PreparedTrack;
import org.tagmata.race.rules.RaceAttempt;
import org.tagmata.race.rules.RaceTrack;
import org.tagmata.race.rules.Spectrogram;
import org.tagmata.ui.jobs.LatestOnlyJob;
import org.tagmata.ui.race.internal.widgets.ControlRows;
import org.tagmata.ui.race.internal.widgets.RaceColours;
import org.tagmata.ui.race.internal.widgets.RaceText;

/**
 * The Results page of the race editor: the attempts on one track, their statistics, and the
 * spectrogram of the chosen attempt beside the brain's.
 */
public final class ResultsPage extends Composite {
  private final AttemptStore store;
  private final LatestOnlyJob replayJob = new LatestOnlyJob("Replay the attempt");
  private final List<Button> attemptButtons = new ArrayList<>();
  private final Combo trackList;
  private final AttemptTable allAttempts;
  private final AttemptTable bestAttempts;
  private final LearningCurve learningCurve;
  private final SpectrogramCanvas spectrograms;
  private List<RaceTrack> tracks = List.of();
  private @Nullable RaceAttempt chosen;

  /** The actions that the page offers but cannot carry out itself. */
  public interface Actions {
    /**
     * Switches to the Race page, and either replays an attempt or offers its ghost as the opponent.
     */
    void openAttempt(RaceAttempt attempt, boolean replay);

    /** Starts a run that evolves a brain to imitate an attempt. */
    void teachEvolution(RaceAttempt attempt);
  }

  /** Creates the page, which stays empty until {@link #show} is called. */
  public ResultsPage(Composite parent, AttemptStore store, Actions actions) {
    super(parent, SWT.NONE);
    this.store = store;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(this);
    var row = ControlRows.createRow(this);
    ControlRows.addLabel(row, "&Track");
    trackList = ControlRows.addCombo(row, 260);
    trackList.addListener(
        SWT.Selection, event -> show(Optional.of(tracks.get(trackList.getSelectionIndex()))));
    addButtons(row, actions);
    if (!store.readErrors().isEmpty()) {
      ControlRows.addLabel(
          ControlRows.createRow(this), "Some attempts are missing. " + store.readErrors().get(0));
    }
    var halves = new SashForm(this, SWT.VERTICAL);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(halves);
    var upper = new SashForm(halves, SWT.HORIZONTAL);
    allAttempts = new AttemptTable(upper, "Attempts", this::choose);
    bestAttempts = new AttemptTable(upper, "Best times", this::choose);
    learningCurve = new LearningCurve(upper);
    upper.setWeights(3, 3, 4);
    spectrograms = new SpectrogramCanvas(halves);
    addListener(SWT.Dispose, event -> replayJob.cancel());
  }

  /** Creates a column with a bold heading. */
  static Composite section(Composite parent, String title) {
    var section = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().margins(10, 6).applyTo(section);
    var heading = new Label(section, SWT.NONE);
    heading.setText(title);
    heading.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
    return section;
  }

  /** Sets the attempt that is chosen when the page is next shown. */
  public void select(RaceAttempt attempt) {
    chosen = attempt;
  }

  /** Shows a track if it has attempts, and otherwise the track that was raced last. */
  public void show(Optional<RaceTrack> wanted) {
    tracks = store.tracks();
    trackList.setItems(tracks.stream().map(RaceTrack::label).toArray(String[]::new));
    var attempts =
        wanted
            .map(store::attemptsOn)
            .filter(found -> !found.isEmpty())
            .orElseGet(
                () ->
                    tracks.isEmpty()
                        ? List.of()
                        : store.attemptsOn(last(store.attempts()).track()));
    attemptButtons.forEach(button -> button.setEnabled(!attempts.isEmpty()));
    var statistics = new TrackStatistics(attempts);
    var newestFirst = new ArrayList<>(attempts);
    Collections.reverse(newestFirst);
    allAttempts.fill(statistics, newestFirst);
    bestAttempts.fill(statistics, statistics.bestPerPlayer());
    if (attempts.isEmpty()) {
      learningCurve.clear();
      spectrograms.showMessage(
          "There is no attempt yet. Race, or merge the records of another computer.");
    } else {
      trackList.select(
          tracks.stream().map(attempts.get(0).track()::matches).toList().indexOf(true));
      choose(chosen != null && attempts.contains(chosen) ? chosen : last(attempts));
    }
  }

  private void addButtons(Composite row, Actions actions) {
    var transfer = new ResultsTransfer(getShell(), store);
    addAttemptButton(
        row,
        "Re&play",
        "Plays the chosen attempt back",
        attempt -> actions.openAttempt(attempt, true));
    addAttemptButton(
        row,
        "Race Its &Ghost",
        "Races against the chosen attempt",
        attempt -> actions.openAttempt(attempt, false));
    addAttemptButton(
        row,
        "Te&ach Evolution",
        "Evolves a brain that imitates the chosen attempt, and then improves on it",
        actions::teachEvolution);
    addAttemptButton(
        row,
        "Export &CSV...",
        "Writes this page as tables",
        attempt -> transfer.exportCsv(statistics(attempt), shownSpectrograms()));
    addAttemptButton(
        row,
        "&Share Records...",
        "Writes all attempts into one file, for another computer",
        attempt -> transfer.share());
    ControlRows.addButton(
        row,
        "&Merge Records...",
        "Adds the attempts that other computers have shared",
        () ->
            transfer.merge(
                () -> {
                  if (!isDisposed()) {
                    show(Optional.ofNullable(chosen).map(RaceAttempt::track));
                  }
                }));
  }

  private void addAttemptButton(
      Composite row, String text, String tip, Consumer<RaceAttempt> action) {
    attemptButtons.add(
        ControlRows.addButton(row, text, tip, () -> Optional.ofNullable(chosen).ifPresent(action)));
  }

  private Map<String, Spectrogram> shownSpectrograms() {
    var panels = spectrograms.panels();
    return panels.isEmpty()
        ? Map.of()
        : Map.of("person", panels.get(0).spectrogram(), "brain", panels.get(1).spectrogram());
  }

  private TrackStatistics statistics(RaceAttempt attempt) {
    return new TrackStatistics(store.attemptsOn(attempt.track()));
  }

  /** Selects an attempt, and replays it in the background to get its spectrogram. */
  private void choose(RaceAttempt attempt) {
    chosen = attempt;
    allAttempts.select(attempt);
    bestAttempts.select(attempt);
    spectrograms.showMessage("");
    var statistics = statistics(attempt);
    replayJob.run(
        turn -> {
          try {
            var prepared = PreparedTrack.of(attempt.track());
            var replay = prepared.replay(attempt).orElse(null);
            turn.publish(() -> showReplay(attempt, statistics, prepared, replay));
          } catch (RuntimeException e) {
            turn.publish(
                () -> {
                  learningCurve.show(statistics, Double.NaN);
                  spectrograms.showMessage(
                      "This attempt cannot be replayed: " + TrialFailure.reasonFor(e));
                });
          }
        });
  }

  /**
   * Shows an attempt beside the brain's run.
   *
   * @param replay the attempt's spectrogram, or null if the replay differed from the record
   */
  private void showReplay(
      RaceAttempt attempt,
      TrackStatistics statistics,
      PreparedTrack prepared,
      @Nullable Spectrogram replay) {
    learningCurve.show(statistics, prepared.brainResult().speed());
    if (replay == null) {
      spectrograms.showMessage(
          "This attempt no longer replays as it was recorded. Has a plug-in changed?");
      return;
    }
    String person = attempt.player() + ", attempt " + statistics.attemptNumber(attempt);
    spectrograms.show(
        List.of(
            new SpectrogramCanvas.Panel(
                title(person, attempt.finish()), replay, RaceColours.PERSON),
            new SpectrogramCanvas.Panel(
                title("Brain", prepared.brainResult()),
                prepared.brainSpectrogram(),
                RaceColours.BRAIN)));
  }

  private static String title(String who, LaneResult finish) {
    return "%s: %s, %s m/s"
        .formatted(who, RaceText.summary(finish), RaceText.decimal(finish.speed()));
  }

  private static RaceAttempt last(List<RaceAttempt> attempts) {
    return attempts.get(attempts.size() - 1);
  }
}
