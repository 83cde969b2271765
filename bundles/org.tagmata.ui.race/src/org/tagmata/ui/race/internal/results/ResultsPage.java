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
import org.tagmata.core.internal.check.Failure;
import org.tagmata.race.internal.records.Records;
import org.tagmata.race.internal.records.Standings;
import org.tagmata.race.internal.rules.Attempt;
import org.tagmata.race.internal.rules.Finish;
import org.tagmata.race.internal.rules.Spectrogram;
import org.tagmata.race.internal.rules.Track;
import org.tagmata.race.internal.rules.Venue;
import org.tagmata.ui.internal.replay.Latest;
import org.tagmata.ui.race.internal.stage.Palette;
import org.tagmata.ui.race.internal.stage.Rows;

/**
 * The Results page of the race editor: the attempts on one track, their statistics, and the spectrogram of the chosen attempt beside the brain's.
 */
public final class ResultsPage extends Composite {
  private final Records records;
  private final Latest replaying = new Latest("Replay the attempt");
  private final List<Button> needAttempt = new ArrayList<>();
  private final Combo trackList;
  private final AttemptTable all;
  private final AttemptTable best;
  private final Learning learning;
  private final Spectrograms spectrograms;
  private List<Track> tracks = List.of();
  private @Nullable Attempt chosen;

  /**
   * The actions that the page offers but cannot carry out itself.
   */
  public interface Host {
    /**
     * Switches to the Race page, and either replays an attempt or offers its ghost as the opponent.
     */
    void visit(Attempt attempt, boolean replay);

    /**
     * Starts a run that evolves a brain to imitate an attempt.
     */
    void teach(Attempt attempt);
  }

  /**
   * Creates the page, which stays empty until {@link #show} is called.
   */
  public ResultsPage(Composite parent, Records records, Host host) {
    super(parent, SWT.NONE);
    this.records = records;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(this);
    var row = Rows.in(this);
    Rows.label(row, "&Track");
    trackList = Rows.combo(row, 260);
    trackList.addListener(
        SWT.Selection, event -> show(Optional.of(tracks.get(trackList.getSelectionIndex()))));
    addButtons(row, host);
    if (!records.faults().isEmpty()) {
      Rows.label(Rows.in(this), "Some attempts are missing. " + records.faults().get(0));
    }
    var halves = new SashForm(this, SWT.VERTICAL);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(halves);
    var upper = new SashForm(halves, SWT.HORIZONTAL);
    all = new AttemptTable(upper, "Attempts", this::choose);
    best = new AttemptTable(upper, "Best times", this::choose);
    learning = new Learning(upper);
    upper.setWeights(3, 3, 4);
    spectrograms = new Spectrograms(halves);
    addListener(SWT.Dispose, event -> replaying.cancel());
  }

  /**
   * Creates a column with a bold heading.
   */
  static Composite section(Composite parent, String title) {
    var section = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().margins(10, 6).applyTo(section);
    var heading = new Label(section, SWT.NONE);
    heading.setText(title);
    heading.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
    return section;
  }

  /**
   * Sets the attempt that is chosen when the page is next shown.
   */
  public void select(Attempt attempt) {
    chosen = attempt;
  }

  /**
   * Shows a track if it has attempts, and otherwise the track that was raced last.
   */
  public void show(Optional<Track> wanted) {
    tracks = records.tracks();
    trackList.setItems(tracks.stream().map(Track::label).toArray(String[]::new));
    var attempts =
        wanted
            .map(records::on)
            .filter(found -> !found.isEmpty())
            .orElseGet(
                () -> tracks.isEmpty() ? List.of() : records.on(last(records.attempts()).track()));
    needAttempt.forEach(button -> button.setEnabled(!attempts.isEmpty()));
    var standings = new Standings(attempts);
    var newestFirst = new ArrayList<>(attempts);
    Collections.reverse(newestFirst);
    all.fill(standings, newestFirst);
    best.fill(standings, standings.best());
    if (attempts.isEmpty()) {
      learning.clear();
      spectrograms.say("There is no attempt yet. Race, or merge the records of another computer.");
    } else {
      trackList.select(
          tracks.stream().map(attempts.get(0).track()::matches).toList().indexOf(true));
      choose(chosen != null && attempts.contains(chosen) ? chosen : last(attempts));
    }
  }

  private void addButtons(Composite row, Host host) {
    var sharing = new Sharing(getShell(), records);
    button(row, "Re&play", "Plays the chosen attempt back", attempt -> host.visit(attempt, true));
    button(
        row,
        "Race Its &Ghost",
        "Races against the chosen attempt",
        attempt -> host.visit(attempt, false));
    button(
        row,
        "Te&ach Evolution",
        "Evolves a brain that imitates the chosen attempt, and then improves on it",
        host::teach);
    button(
        row,
        "Export &CSV...",
        "Writes this page as tables",
        attempt -> sharing.export(standings(attempt), shown()));
    button(
        row,
        "&Share Records...",
        "Writes all attempts into one file, for another computer",
        attempt -> sharing.share());
    Rows.button(
        row,
        "&Merge Records...",
        "Adds the attempts that other computers have shared",
        () ->
            sharing.merge(
                () -> {
                  if (!isDisposed()) {
                    show(Optional.ofNullable(chosen).map(Attempt::track));
                  }
                }));
  }

  private void button(Composite row, String text, String tip, Consumer<Attempt> step) {
    needAttempt.add(Rows.button(row, text, tip, () -> Optional.ofNullable(chosen).ifPresent(step)));
  }

  private Map<String, Spectrogram> shown() {
    var panels = spectrograms.panels();
    return panels.isEmpty()
        ? Map.of()
        : Map.of("person", panels.get(0).spectrogram(), "brain", panels.get(1).spectrogram());
  }

  private Standings standings(Attempt attempt) {
    return new Standings(records.on(attempt.track()));
  }

  private void choose(Attempt attempt) {
    chosen = attempt;
    all.select(attempt);
    best.select(attempt);
    spectrograms.say("");
    var standings = standings(attempt);
    replaying.run(
        turn -> {
          try {
            var venue = Venue.of(attempt.track());
            var replay = venue.replay(attempt);
            turn.publish(
                () -> {
                  learning.show(standings, venue.brainFinish().speed());
                  replay.ifPresentOrElse(
                      own ->
                          spectrograms.show(
                              List.of(
                                  new Spectrograms.Panel(
                                      title(
                                          attempt.player()
                                              + ", attempt "
                                              + standings.number(attempt),
                                          attempt.finish()),
                                      own,
                                      Palette.PERSON),
                                  new Spectrograms.Panel(
                                      title("Brain", venue.brainFinish()),
                                      venue.brainSpectrogram(),
                                      Palette.BRAIN))),
                      () ->
                          spectrograms.say(
                              "This attempt no longer replays as it was recorded. Has a plug-in changed?"));
                });
          } catch (RuntimeException e) {
            turn.publish(
                () -> {
                  learning.show(standings, Double.NaN);
                  spectrograms.say("This attempt cannot be replayed: " + Failure.reason(e));
                });
          }
        });
  }

  private static String title(String who, Finish finish) {
    return "%s: %s, %s m/s"
        .formatted(who, Palette.summary(finish), Palette.decimal(finish.speed()));
  }

  private static Attempt last(List<Attempt> attempts) {
    return attempts.get(attempts.size() - 1);
  }
}
