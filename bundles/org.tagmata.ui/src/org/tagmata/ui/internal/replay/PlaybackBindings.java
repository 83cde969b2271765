package org.tagmata.ui.internal.replay;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.tagmata.ui.replay.ReplayPlayer;

/**
 * The mouse and key bindings that control the replay player, which are the same in every widget
 * that shows it.
 */
public final class PlaybackBindings {
  /** The playback speeds that the user can choose. */
  public static final List<Double> SPEEDS = List.of(0.1, 0.25, 0.5, 1.0, 2.0, 4.0);

  private final ReplayPlayer player = ReplayPlayer.get();
  private boolean dragging;
  private boolean wasPlaying;

  private PlaybackBindings() {}

  /**
   * Lets the user scrub through the replay by dragging on a control.
   *
   * @param timeAt gives the time at an x coordinate, or NaN outside the time axis
   */
  public static void bindMouse(Control control, IntToDoubleFunction timeAt) {
    var bindings = new PlaybackBindings();
    for (int type : new int[] {SWT.MouseDown, SWT.MouseMove, SWT.MouseUp}) {
      control.addListener(
          type, event -> bindings.handleMouse(control, event, timeAt.applyAsDouble(event.x)));
    }
  }

  /**
   * Binds the player's keys on a control. With {@code arrows}, the left and right arrow keys also
   * step through the frames.
   */
  public static void bindKeys(Control control, boolean arrows) {
    control.addListener(SWT.KeyDown, event -> handleKey(event, arrows));
    control.addListener(
        SWT.Traverse,
        event ->
            event.doit |=
                event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
  }

  private void handleMouse(Control control, Event event, double time) {
    if (event.type == SWT.MouseDown && event.button == 1 && !dragging && !Double.isNaN(time)) {
      control.forceFocus();
      dragging = true;
      wasPlaying = player.isPlaying();
      player.setPlaying(false);
    }
    if (dragging && !Double.isNaN(time)) {
      player.seek(time);
    }
    if (dragging && event.type == SWT.MouseUp) {
      dragging = false;
      player.setPlaying(wasPlaying);
    }
  }

  private static void handleKey(Event event, boolean arrows) {
    var player = ReplayPlayer.get();
    if (event.character == ' ') {
      player.setPlaying(!player.isPlaying());
    } else if (event.character == ',' || (arrows && event.keyCode == SWT.ARROW_LEFT)) {
      player.step(-1);
    } else if (event.character == '.' || (arrows && event.keyCode == SWT.ARROW_RIGHT)) {
      player.step(1);
    } else if (event.keyCode == SWT.HOME) {
      player.seek(0);
    } else if (event.keyCode == SWT.END) {
      player.step(Integer.MAX_VALUE / 2);
    } else if (event.character == '[' || event.character == ']') {
      int index = SPEEDS.indexOf(player.speed()) + (event.character == '[' ? -1 : 1);
      player.setSpeed(SPEEDS.get(Math.max(0, Math.min(SPEEDS.size() - 1, index))));
    }
  }
}
