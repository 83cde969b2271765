package org.tagmata.ui.internal.replay;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.trial.Frame;
import org.tagmata.render.internal.scene.Clip;

/**
 * Plays the workbench's one current replay. It holds the recorded trial, the time, the speed and the highlight, which all views share. Use it only on the UI thread.
 */
public final class Player {
  private static final int TICK_MILLIS = 15;

  /**
   * How long the last frame stays before the replay starts again, in seconds of real time.
   */
  private static final double HOLD = 0.5;

  private static final Player SHARED = new Player();

  private final Map<Listener, Control> listeners = new LinkedHashMap<>();
  private final Recorder recorder = new Recorder();
  private @Nullable Playback playback;
  private Spotlight spotlight = Spotlight.NONE;
  private double time;
  private double speed = 1;
  private boolean playing = true;
  private boolean ticking;
  private long lastTick;

  /**
   * Receives the player's changes, on the UI thread.
   */
  public interface Listener {
    /**
     * Called when another creature has been loaded, its trial has been simulated, or the player has been cleared.
     */
    default void playbackChanged() {}

    /**
     * Called when the time, the speed or the highlight has changed, or the replay has been paused or resumed.
     */
    default void frameChanged() {}

    /**
     * Called when the user has clicked the creature. The player's highlight is then whatever was hit.
     */
    default void picked() {}
  }

  private Player() {}

  public static Player get() {
    return SHARED;
  }

  /**
   * Makes the Creature view visible, without giving it the focus, and plays a creature from the start.
   */
  public void show(IWorkbenchPage page, Showing showing) {
    try {
      page.showView(Views.CREATURE, null, IWorkbenchPage.VIEW_VISIBLE);
    } catch (PartInitException e) {
      ILog.of(Player.class).log(e.getStatus());
    }
    playing = true;
    load(showing, true);
  }

  /** Shows a creature at rest at once, and its trial when that has been simulated. */
  public void load(Showing showing, boolean rewind) {
    if (rewind) {
      time = 0;
    }
    recorder.record(showing, this::present);
  }

  /**
   * Cancels any simulation and empties the player.
   */
  public void clear() {
    recorder.cancel();
    present(null);
  }

  /**
   * Returns the latest request, which the playback may not have caught up with yet.
   */
  public Optional<Showing> requested() {
    return recorder.requested();
  }

  /**
   * Adds a listener until a control is disposed. Time advances only while one of the listeners' controls is visible, so pass a control that is painted when it comes into view, such as a canvas.
   */
  public void watch(Control control, Listener listener) {
    listeners.put(listener, control);
    control.addListener(SWT.Paint, event -> wake());
    control.addListener(SWT.Dispose, event -> listeners.remove(listener));
  }

  public Optional<Playback> playback() {
    return Optional.ofNullable(playback);
  }

  public Optional<Clip> clip() {
    return playback().flatMap(Playback::clip);
  }

  /**
   * Returns the replay's time in seconds since the trial began, including the settling phase.
   */
  public double time() {
    return clip().map(clip -> clip.times().clamp(time)).orElse(0.0);
  }

  /**
   * Returns the frame at the current time.
   */
  public Optional<Frame> frame() {
    return clip().map(clip -> clip.frameAt(time));
  }

  public Spotlight spotlight() {
    return spotlight;
  }

  /**
   * Highlights parts of the creature until the playback changes.
   */
  public void light(Spotlight lit) {
    if (!lit.equals(spotlight)) {
      spotlight = lit;
      announce();
    }
  }

  /**
   * Highlights what the user has clicked, and tells the listeners.
   */
  public void pick(Spotlight hit) {
    light(hit);
    List.copyOf(listeners.keySet()).forEach(Listener::picked);
  }

  public boolean isPlaying() {
    return playing;
  }

  /**
   * Resumes or pauses the replay.
   */
  public void setPlaying(boolean playing) {
    this.playing = playing;
    announce();
    wake();
  }

  public double speed() {
    return speed;
  }

  /**
   * Sets how many seconds of the trial pass in one second of real time.
   */
  public void setSpeed(double speed) {
    this.speed = speed;
    announce();
  }

  /**
   * Moves to a time, which is clamped to the clip.
   */
  public void seek(double to) {
    time = clip().map(clip -> clip.times().clamp(to)).orElse(0.0);
    announce();
  }

  /**
   * Pauses, and moves forward by a number of frames, or back if it is negative.
   */
  public void step(int frames) {
    playing = false;
    clip()
        .ifPresent(
            clip -> {
              int index =
                  Math.max(0, Math.min(clip.frames().size() - 1, clip.indexAt(time) + frames));
              seek(clip.frames().get(index).time());
            });
  }

  private void present(@Nullable Playback next) {
    playback = next;
    spotlight = Spotlight.NONE;
    List.copyOf(listeners.keySet()).forEach(Listener::playbackChanged);
    announce();
    wake();
  }

  private void announce() {
    List.copyOf(listeners.keySet()).forEach(Listener::frameChanged);
  }

  private boolean shouldTick() {
    return playing
        && clip().filter(clip -> clip.times().width() > 0).isPresent()
        && listeners.values().stream()
            .anyMatch(control -> control.isVisible() && !control.getShell().getMinimized());
  }

  private void wake() {
    if (!ticking && shouldTick()) {
      ticking = true;
      lastTick = System.nanoTime();
      tickLater();
    }
  }

  /**
   * Schedules the next tick behind the waiting events. SWT runs timers before anything else, so on a slow machine ticks on a timer alone would starve all other work.
   */
  private void tickLater() {
    var display = Display.getCurrent();
    display.timerExec(TICK_MILLIS, () -> display.asyncExec(this::tick));
  }

  private void tick() {
    ticking = shouldTick();
    if (ticking) {
      tickLater();
      long now = System.nanoTime();
      time += speed * (now - lastTick) / 1e9;
      lastTick = now;
      if (time > clip().orElseThrow().times().high() + HOLD * speed) {
        time = 0;
      }
      announce();
    }
  }
}
