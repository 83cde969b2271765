package org.tagmata.ui.race.internal.stage;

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
import org.tagmata.race.internal.rules.Attempt;
import org.tagmata.race.internal.rules.KeyMap;
import org.tagmata.race.internal.rules.Race;

/**
 * Runs a race in real time: it passes the elapsed time and the keys to a {@link Race}, and shows the scoreboard and the lanes.
 */
public final class Stage extends Composite {
  private static final int TICK_MILLIS = 15;

  private final Scoreboard scoreboard;
  private final List<LaneView> views;
  private final Keyboard keyboard;
  private final Runnable again;
  private final Consumer<List<Attempt>> ended;
  private KeyMap keys = KeyMap.USUAL;
  private Set<Integer> down = Set.of();
  private @Nullable Race race;
  private boolean reported;
  private boolean ticking;
  private long lastAdvance = System.nanoTime();
  private long lastShown;

  /**
   * Creates a display with no race.
   * @param onNewRace called when the user asks for another race; it is to call {@link #setRace}
   * @param onEnded receives the attempts of each race, once
   */
  public Stage(Composite parent, Runnable again, Consumer<List<Attempt>> ended) {
    super(parent, SWT.NONE);
    this.again = again;
    this.ended = ended;
    GridLayoutFactory.fillDefaults().numColumns(2).equalWidth(true).spacing(3, 0).applyTo(this);
    scoreboard = new Scoreboard(this);
    GridDataFactory.fillDefaults().span(2, 1).grab(true, false).applyTo(scoreboard);
    views = List.of(new LaneView(this, 0), new LaneView(this, 1));
    keyboard = new Keyboard(this, new Player());
    for (var view : views) {
      view.viewport().getChildren()[0].addListener(SWT.FocusIn, event -> update(0));
    }
    addListener(SWT.Dispose, event -> clear());
  }

  public Optional<Race> race() {
    return Optional.ofNullable(race);
  }

  /**
   * Takes over a race that has not started, and closes it when it is replaced. A race that is under way is given up.
   */
  public void set(Race next) {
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
    views.forEach(view -> view.set(next));
    hold(next);
    update(0);
  }

  /**
   * Gives up and closes the current race, if there is one.
   */
  public void clear() {
    var last = race;
    race = null;
    keyboard.arm(false);
    if (last != null) {
      last.giveUp();
      report(last);
      last.close();
    }
  }

  /**
   * Sets which keys of the keyboard the players use.
   */
  public void setKeys(KeyMap other) {
    keys = other;
    update(0);
  }

  /**
   * Takes the keyboard focus and starts the countdown, of a new race if the last is over.
   */
  public void start() {
    if (race != null && race.phase() == Race.Phase.OVER) {
      again.run();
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
    if (nanos - lastAdvance > 0) {
      race().ifPresent(current -> current.advance((nanos - lastAdvance) / 1e9));
      lastAdvance = nanos;
    }
  }

  private void tick() {
    ticking = false;
    if (!isDisposed()) {
      advance(System.nanoTime());
      update((lastAdvance - lastShown) / 1e9);
      lastShown = lastAdvance;
    }
  }

  private void update(double seconds) {
    var current = race;
    if (current == null) {
      return;
    }
    keyboard.arm(current.phase() == Race.Phase.COUNTDOWN || current.phase() == Race.Phase.RUNNING);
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
    report(current);
  }

  private void report(Race current) {
    if (current.phase() == Race.Phase.OVER && !reported) {
      reported = true;
      ended.accept(current.attempts(Instant.now().truncatedTo(ChronoUnit.MILLIS)));
    }
  }

  /**
   * Passes the keys that are down to the people in a race. A person who plays alone may use either half of the keyboard.
   */
  private void hold(Race current) {
    int left = keys.bits(0, down);
    int right = keys.bits(1, down);
    int used = (1 << current.venue().track().keyCount()) - 1;
    if (current.lanes().get(1).entrant() instanceof Race.Person second) {
      second.hand().hold(right & used);
    } else {
      left |= right;
    }
    if (current.lanes().get(0).entrant() instanceof Race.Person first) {
      first.hand().hold(left & used);
    }
  }

  /**
   * Turns key events into the players' keys, and into starting, pausing and giving up.
   */
  private final class Player implements Keyboard.Hearer {
    @Override
    public boolean wants(int code) {
      return code == ' ' || code == SWT.ESC || keys.codes().contains(code);
    }

    @Override
    public void held(Set<Integer> codes, long nanos) {
      advance(nanos);
      down = Set.copyOf(codes);
      race().ifPresent(Stage.this::hold);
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
    public void lost() {
      race().ifPresent(Race::pause);
      update(0);
    }
  }
}
