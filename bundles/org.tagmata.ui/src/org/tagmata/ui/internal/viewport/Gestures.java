package org.tagmata.ui.internal.viewport;

import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;

/**
 * Turns mouse drags, the wheel and keys into movements of the camera, and reports clicks.
 */
final class Gestures {
  /**
   * The distance, in points, that the mouse may move before a click becomes a drag.
   */
  private static final int SLIP = 4;

  private static final double RADIANS_A_POINT = 0.008;
  private static final int POINTS_A_KEY = 20;

  private final Control control;
  private final Rig rig;
  private @Nullable Point last;
  private boolean dragging;

  Gestures(Control control, Rig rig, Consumer<Point> clicked) {
    this.control = control;
    this.rig = rig;
    control.addListener(
        SWT.MouseDown,
        event -> {
          control.forceFocus();
          last = new Point(event.x, event.y);
          dragging = false;
        });
    control.addListener(SWT.MouseMove, this::drag);
    control.addListener(
        SWT.MouseUp,
        event -> {
          boolean click = last != null && !dragging && event.button == 1;
          last = null;
          if (click) {
            clicked.accept(new Point(event.x, event.y));
          }
        });
    control.addListener(SWT.MouseWheel, event -> rig.zoom(event.count / 3.0));
    control.addListener(SWT.KeyDown, this::press);
    control.addListener(
        SWT.Traverse,
        event ->
            event.doit |=
                event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
  }

  private void drag(Event event) {
    if (last == null || (event.stateMask & SWT.BUTTON_MASK) == 0) {
      return;
    }
    int x = event.x - last.x;
    int y = event.y - last.y;
    dragging |= Math.hypot(x, y) > SLIP;
    if (dragging) {
      move(x, y, (event.stateMask & (SWT.BUTTON2 | SWT.BUTTON3 | SWT.SHIFT)) != 0);
      last = new Point(event.x, event.y);
    }
  }

  private void press(Event event) {
    boolean pan = (event.stateMask & SWT.SHIFT) != 0;
    switch (event.keyCode) {
      case SWT.ARROW_LEFT -> move(-POINTS_A_KEY, 0, pan);
      case SWT.ARROW_RIGHT -> move(POINTS_A_KEY, 0, pan);
      case SWT.ARROW_UP -> move(0, -POINTS_A_KEY, pan);
      case SWT.ARROW_DOWN -> move(0, POINTS_A_KEY, pan);
      default -> {
        if (event.character == '+' || event.character == '=' || event.character == '-') {
          rig.zoom(event.character == '-' ? -1 : 1);
        }
      }
    }
  }

  private void move(int x, int y, boolean pan) {
    if (pan) {
      double half = Math.max(1, control.getSize().y) / 2.0;
      rig.pan(x / half, -y / half);
    } else {
      rig.orbit(-x * RADIANS_A_POINT, y * RADIANS_A_POINT);
    }
  }
}
