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
import org.tagmata.core.internal.check.Failure;
import org.tagmata.race.internal.records.Records;
import org.tagmata.race.internal.records.Standings;
import org.tagmata.race.internal.rules.Attempt;
import org.tagmata.race.internal.rules.KeyMap;
import org.tagmata.race.internal.rules.Race;
import org.tagmata.race.internal.rules.Track;
import org.tagmata.race.internal.rules.Venue;
import org.tagmata.ui.internal.replay.Latest;
import org.tagmata.ui.internal.replay.Notice;
import org.tagmata.ui.race.internal.stage.Rows;
import org.tagmata.ui.race.internal.stage.Stage;
import org.tagmata.ui.runs.internal.follow.Ui;

/**
 * The Race page of the editor: the controls that choose the track and the players, above the display of the race.
 */
final class GamePage extends Composite {
  private final Records records;
  private final Consumer<Attempt> saved;
  private final Latest laying = new Latest("Lay the track");
  private final TrackBar trackBar;
  private final PlayerBar playerBar;
  private final StackLayout stack = new StackLayout();
  private final Notice notice;
  private final Stage stage;
  private @Nullable Venue venue;

  /**
   * Creates the page.
   * @param onSaved called with the first attempt of each race, once the store has it
   */
  GamePage(Composite parent, Records records, Consumer<Attempt> saved) {
    super(parent, SWT.NONE);
    this.records = records;
    this.saved = saved;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(this);
    var row = Rows.in(this);
    trackBar = new TrackBar(row, this::lay, this::welcome);
    playerBar = new PlayerBar(row, this::line);
    Rows.button(row, "Re&bind Keys...", "Chooses other keys", this::rebind);
    var below = new Composite(this, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(below);
    below.setLayout(stack);
    notice = new Notice(below);
    stage = new Stage(below, this::line, this::save);
    stage.setKeys(KeyMap.parse(Remembered.KEYS.get()));
    addListener(SWT.Dispose, event -> laying.cancel());
    lay();
  }

  Stage stage() {
    return stage;
  }

  Optional<Track> track() {
    return Optional.ofNullable(venue).map(Venue::track);
  }

  void choose(Racer racer) {
    trackBar.choose(racer);
  }

  /**
   * Loads an attempt's track, and then either replays the attempt or sets up a race against its ghost.
   */
  void visit(Attempt attempt, boolean replay) {
    load(
        () -> Venue.of(attempt.track()),
        laid -> {
          trackBar.show(laid, true);
          playerBar.offer(new Standings(records.on(laid.track())), replay ? null : attempt);
          if (replay) {
            stage.set(new Race(laid, new Race.Ghost(attempt), new Race.Brain()));
            stage.start();
          } else {
            line();
            stage.setFocus();
          }
        });
  }

  /**
   * Updates the list of ghosts that can be chosen as the opponent.
   */
  void refresh() {
    track().ifPresent(track -> playerBar.offer(new Standings(records.on(track)), null));
  }

  @Override
  public boolean setFocus() {
    return stack.topControl == stage ? stage.setFocus() : notice.forceFocus();
  }

  private void lay() {
    load(
        trackBar.layer(),
        laid -> {
          trackBar.show(laid, false);
          refresh();
          line();
        });
  }

  private void load(TrackBar.Layer layer, Consumer<Venue> then) {
    stage.clear();
    venue = null;
    say("Timing the brain…");
    laying.run(
        turn -> {
          try {
            var laid = layer.lay();
            turn.publish(
                () -> {
                  boolean waited = notice.isFocusControl();
                  venue = laid;
                  raise(stage);
                  then.accept(laid);
                  if (waited) {
                    stage.setFocus();
                  }
                });
          } catch (IOException | RuntimeException e) {
            turn.publish(
                () ->
                    say(
                        "This creature cannot race: "
                            + Objects.requireNonNullElse(e.getMessage(), e.toString())));
          }
        });
  }

  private void say(String words) {
    var focus = getDisplay().getFocusControl();
    notice.setText(words);
    raise(notice);
    if (focus != null && !focus.isVisible()) {
      notice.forceFocus();
    }
  }

  private void raise(Control control) {
    stack.topControl = control;
    control.getParent().layout();
  }

  /**
   * Puts the chosen players at the start line of a new race.
   */
  private void line() {
    if (venue != null) {
      try {
        stage.set(playerBar.race(venue));
      } catch (Failure e) {
        say("This creature cannot race: " + e.getMessage());
      }
    }
  }

  /**
   * Switches to a newly evolved creature or, during a race, only adds it to the list.
   */
  private void welcome(Racer racer) {
    if (stage
        .race()
        .filter(race -> race.phase() != Race.Phase.READY && race.phase() != Race.Phase.OVER)
        .isPresent()) {
      trackBar.offer(racer);
    } else {
      choose(racer);
    }
  }

  private void save(List<Attempt> attempts) {
    try {
      records.add(attempts);
    } catch (IOException e) {
      Ui.later(
          () ->
              MessageDialog.openError(
                  null,
                  "Race",
                  "The attempt could not be saved. Share Records, among the results, can still write it elsewhere.\n\n"
                      + e));
    }
    Ui.later(
        () -> {
          if (!isDisposed() && !attempts.isEmpty()) {
            refresh();
            saved.accept(attempts.get(0));
          }
        });
  }

  private void rebind() {
    if (venue != null) {
      var dialog = new KeysDialog(getShell(), venue, KeyMap.parse(Remembered.KEYS.get()));
      if (dialog.open() == Window.OK) {
        Remembered.KEYS.set(dialog.keys().text());
        stage.setKeys(dialog.keys());
      }
      setFocus();
    }
  }
}
