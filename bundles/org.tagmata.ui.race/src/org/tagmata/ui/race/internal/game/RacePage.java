package org.tagmata.ui.race.internal.game;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.failure.TrialFailure;
import org.tagmata.race.records.AttemptStore;
import org.tagmata.race.records.TrackStatistics;
import org.tagmata.race.rules.PreparedTrack;
import org.tagmata.race.rules.Race;
import org.tagmata.race.rules.RaceAttempt;
import org.tagmata.race.rules.RaceKeyMap;
import org.tagmata.race.rules.RaceTrack;
import org.tagmata.ui.jobs.LatestOnlyJob;
import org.tagmata.ui.jobs.UiJobs;
import org.tagmata.ui.race.internal.display.RaceDisplay;
import org.tagmata.ui.race.internal.widgets.ControlRows;
import org.tagmata.ui.widgets.EmptyViewMessage;

/**
 * The Race page of the editor: the controls that choose the track and the players, above the
 * display of the race.
 */
final class RacePage extends Composite {
  private final AttemptStore store;
  private final Consumer<RaceAttempt> onSaved;
  private final LatestOnlyJob trackJob = new LatestOnlyJob("Lay the track");
  private final TrackBar trackBar;
  private final PlayerBar playerBar;
  private final StackLayout stack = new StackLayout();
  private final EmptyViewMessage notice;
  private final RaceDisplay raceDisplay;
  private @Nullable PreparedTrack prepared;

  /**
   * Creates the page.
   *
   * @param onSaved called with the first attempt of each race, once the store has it
   */
  RacePage(Composite parent, AttemptStore store, Consumer<RaceAttempt> onSaved) {
    super(parent, SWT.NONE);
    this.store = store;
    this.onSaved = onSaved;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(this);
    var row = ControlRows.createRow(this);
    trackBar = new TrackBar(row, this::prepareChosenTrack, this::creatureEvolved);
    playerBar = new PlayerBar(row, this::setUpRace);
    ControlRows.addButton(row, "Re&bind Keys...", "Chooses other keys", this::rebind);
    var below = new Composite(this, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(below);
    below.setLayout(stack);
    notice = new EmptyViewMessage(below);
    raceDisplay = new RaceDisplay(below, this::setUpRace, this::save);
    raceDisplay.setKeys(RaceKeyMap.parse(RacePreference.KEYS.get()));
    addListener(SWT.Dispose, event -> trackJob.cancel());
    prepareChosenTrack();
  }

  RaceDisplay raceDisplay() {
    return raceDisplay;
  }

  Optional<RaceTrack> track() {
    return Optional.ofNullable(prepared).map(PreparedTrack::track);
  }

  void choose(RaceCreature creature) {
    trackBar.choose(creature);
  }

  /**
   * Loads an attempt's track, and then either replays the attempt or sets up a race against its
   * ghost.
   */
  void openAttempt(RaceAttempt attempt, boolean replay) {
    load(
        () -> PreparedTrack.of(attempt.track()),
        loaded -> {
          trackBar.show(loaded, true);
          playerBar.offerGhosts(
              new TrackStatistics(store.attemptsOn(loaded.track())), replay ? null : attempt);
          if (replay) {
            raceDisplay.setRace(new Race(loaded, new Race.Ghost(attempt), new Race.Brain()));
            raceDisplay.start();
          } else {
            setUpRace();
            raceDisplay.setFocus();
          }
        });
  }

  /** Updates the list of ghosts that can be chosen as the opponent. */
  void refreshGhosts() {
    track()
        .ifPresent(
            track -> playerBar.offerGhosts(new TrackStatistics(store.attemptsOn(track)), null));
  }

  @Override
  public boolean setFocus() {
    return stack.topControl == raceDisplay ? raceDisplay.setFocus() : notice.forceFocus();
  }

  private void prepareChosenTrack() {
    load(
        trackBar.loader(),
        loaded -> {
          trackBar.show(loaded, false);
          refreshGhosts();
          setUpRace();
        });
  }

  private void load(TrackBar.TrackLoader loader, Consumer<PreparedTrack> then) {
    raceDisplay.clear();
    prepared = null;
    showNotice("Timing the brain…");
    trackJob.run(
        turn -> {
          try {
            var loaded = loader.load();
            turn.publish(
                () -> {
                  boolean hadFocus = notice.isFocusControl();
                  prepared = loaded;
                  bringToFront(raceDisplay);
                  then.accept(loaded);
                  if (hadFocus) {
                    raceDisplay.setFocus();
                  }
                });
          } catch (IOException | RuntimeException e) {
            turn.publish(
                () ->
                    showNotice(
                        "This creature cannot race: "
                            + Objects.requireNonNullElse(e.getMessage(), e.toString())));
          }
        });
  }

  private void showNotice(String text) {
    var focus = getDisplay().getFocusControl();
    notice.setText(text);
    bringToFront(notice);
    if (focus != null && !focus.isVisible()) {
      notice.forceFocus();
    }
  }

  private void bringToFront(Control control) {
    stack.topControl = control;
    control.getParent().layout();
  }

  /** Puts the chosen players at the start line of a new race. */
  private void setUpRace() {
    if (prepared != null) {
      try {
        raceDisplay.setRace(playerBar.createRace(prepared));
      } catch (TrialFailure e) {
        showNotice("This creature cannot race: " + e.getMessage());
      }
    }
  }

  /** Switches to a newly evolved creature or, during a race, only adds it to the list. */
  private void creatureEvolved(RaceCreature creature) {
    if (raceDisplay
        .race()
        .filter(race -> race.phase() != Race.Phase.READY && race.phase() != Race.Phase.OVER)
        .isPresent()) {
      trackBar.addToList(creature);
    } else {
      choose(creature);
    }
  }

  private void save(List<RaceAttempt> attempts) {
    try {
      store.add(attempts);
    } catch (IOException e) {
      UiJobs.runLater(
          () ->
              MessageDialog.openError(
                  null,
                  "Race",
                  "The attempt could not be saved. Share Records on the Results page can still write it elsewhere.\n\n"
                      + e));
    }
    UiJobs.runLater(
        () -> {
          if (!isDisposed() && !attempts.isEmpty()) {
            refreshGhosts();
            onSaved.accept(attempts.get(0));
          }
        });
  }

  private void rebind() {
    if (prepared != null) {
      var dialog =
          new RebindKeysDialog(getShell(), prepared, RaceKeyMap.parse(RacePreference.KEYS.get()));
      if (dialog.open() == Window.OK) {
        RacePreference.KEYS.set(dialog.keys().format());
        raceDisplay.setKeys(dialog.keys());
      }
      setFocus();
    }
  }
}
