package org.tagmata.ui.race.internal.display;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.tagmata.race.rules.Race;
import org.tagmata.race.rules.RaceAttempt;
import org.tagmata.race.rules.RaceKeyMap;

/**
 * Runs a race in real time: it passes the elapsed time and the keys to a {@link Race}, and shows
 * the scoreboard and the lanes.
 */
public final class RaceDisplay extends Composite {
  private static final int TICK_MILLIS = 15;

  private final Scoreboard scoreboard;
  private final List<LaneView> views;
  private final KeyboardCapture keyboard;
  private final Runnable onNewRace;
  private final Consumer<List<RaceAttempt>> onEnded;
  private RaceKeyMap keys = RaceKeyMap.DEFAULT;
  private Set<Integer> down = Set.of();
  private @Nullable Race race;
  private boolean reported;
  private boolean ticking;
  private long lastAdvanceNanos = System.nanoTime();
  private long lastShownNanos;

  /**
   * Creates a display with no race.
   *
   * @param onNewRace called when the user asks for another race; it is to call {@link #setRace}
   * @param onEnded receives the attempts of each race, once
   */
  public RaceDisplay(Composite parent, Runnable onNewRace, Consumer<List<RaceAttempt>> onEnded) {
    super(parent, SWT.NONE);
    this.onNewRace = onNewRace;
    this.onEnded = onEnded;
    GridLayoutFactory.fillDefaults().numColumns(2).equalWidth(true).spacing(3, 0).applyTo(this);
    scoreboard = new Scoreboard(this);
    GridDataFactory.fillDefaults().span(2, 1).grab(true, false).applyTo(scoreboard);
    views = List.of(new LaneView(this, 0), new LaneView(this, 1));
    keyboard = new KeyboardCapture(this, new RaceKeyHandler());
    for (var view : views) {
      view.viewport().getChildren()[0].addListener(SWT.FocusIn, event -> update(0));
    }
    addListener(SWT.Dispose, event -> clear());
  }

  public Optional<Race> race() {
    return Optional.ofNullable(race);
  }

  /**
   * Takes over a race that has not started, and closes it when it is replaced. A race that is under
   * way is given up.
   */
  public void setRace(Race next) {
    clear();
    race = next;
    reported = false;
    boolean split = next.lanes().get(1).entrant() instanceof Race.Person;
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .span(split ? 1 : 2, 1)
        .applyTo(views.get(0).viewport());
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .exclude(!split)
        .applyTo(views.get(1).viewport());
    views.get(1).viewport().setVisible(split);
    layout();
    views.forEach(view -> view.setRace(next));
    passKeysTo(next);
    update(0);
  }

  /** Gives up and closes the current race, if there is one. */
  public void clear() {
    var last = race;
    race = null;
    keyboard.setExclusive(false);
    if (last != null) {
      last.giveUp();
      reportIfOver(last);
      last.close();
    }
  }

  /** Sets which keys of the keyboard the players use. */
  public void setKeys(RaceKeyMap newKeys) {
    keys = newKeys;
    update(0);
  }

  /** Takes the keyboard focus and starts the countdown, of a new race if the last is over. */
  public void start() {
    if (race != null && race.phase() == Race.Phase.OVER) {
      onNewRace.run();
    }
    setFocus();
    advance(System.nanoTime());
    race().ifPresent(Race::start);
    update(0);
  }

  @Override
  public boolean setFocus() {
    return views.get(0).viewport().setFocus();
  }

  private void advance(long nanos) {
    if (nanos - lastAdvanceNanos > 0) {
      race().ifPresent(current -> current.advance((nanos - lastAdvanceNanos) / 1e9));
      lastAdvanceNanos = nanos;
    }
  }

  private void tick() {
    ticking = false;
    if (!isDisposed()) {
      advance(System.nanoTime());
      update((lastAdvanceNanos - lastShownNanos) / 1e9);
      lastShownNanos = lastAdvanceNanos;
    }
  }

  private void update(double seconds) {
    var current = race;
    if (current == null) {
      return;
    }
    keyboard.setExclusive(
        current.phase() == Race.Phase.COUNTDOWN || current.phase() == Race.Phase.RUNNING);
    scoreboard.show(current);
    for (var view : views) {
      if (view.viewport().getVisible()) {
        view.show(seconds, keys, keyboard::hasFocus);
      }
    }
    if (current.isMoving() && !ticking) {
      ticking = true;
      // The tick goes through the event queue, since under load a timer would starve the repaints
      // that wait there.
      var display = getDisplay();
      display.timerExec(TICK_MILLIS, () -> display.asyncExec(this::tick));
    }
    reportIfOver(current);
  }

  private void reportIfOver(Race current) {
    if (current.phase() == Race.Phase.OVER && !reported) {
      reported = true;
      onEnded.accept(current.attempts(Instant.now().truncatedTo(ChronoUnit.MILLIS)));
    }
  }

  /**
   * Passes the keys that are down to the people in a race. A person who plays alone may use either
   * half of the keyboard.
   */
  private void passKeysTo(Race current) {
    int left = keys.mask(0, down);
    int right = keys.mask(1, down);
    int used = (1 << current.preparedTrack().track().keyCount()) - 1;
    if (current.lanes().get(1).entrant() instanceof Race.Person second) {
      second.keys().set(right & used);
    } else {
      left |= right;
    }
    if (current.lanes().get(0).entrant() instanceof Race.Person first) {
      first.keys().set(left & used);
    }
  }

  /** Turns key events into the players' keys, and into starting, pausing and giving up. */
  private final class RaceKeyHandler implements KeyboardCapture.KeyHandler {
    @Override
    public boolean wants(int code) {
      return code == ' ' || code == SWT.ESC || keys.codes().contains(code);
    }

    @Override
    public void keysChanged(Set<Integer> codes, long nanos) {
      advance(nanos);
      down = Set.copyOf(codes);
      race().ifPresent(RaceDisplay.this::passKeysTo);
      if (!ticking) {
        update(0);
      }
    }

    @Override
    public void pressed(int code) {
      if (code == ' ') {
        start();
      } else if (code == SWT.ESC && race != null) {
        if (race.phase() == Race.Phase.PAUSED) {
          race.giveUp();
        } else {
          race.pause();
        }
        update(0);
      }
    }

    @Override
    public void focusLost() {
      race().ifPresent(Race::pause);
      update(0);
    }
  }
}
