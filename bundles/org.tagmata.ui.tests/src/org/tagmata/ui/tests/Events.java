package org.tagmata.ui.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.Callable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;

/** Works the UI from a test that runs on its thread. */
final class Events {
  private static final int PATIENCE_SECONDS = 60;

  private Events() {}

  /** Handles events until a condition holds. */
  static void await(Callable<Boolean> condition) throws Exception {
    await(PATIENCE_SECONDS, condition);
  }

  /** The same, for what may take longer. */
  static void await(int seconds, Callable<Boolean> condition) throws Exception {
    long start = System.nanoTime();
    while (!condition.call()) {
      assertTrue(System.nanoTime() - start < seconds * 1_000_000_000L, "timed out");
      if (!Display.getCurrent().readAndDispatch()) {
        Thread.sleep(2);
      }
    }
  }

  /** Handles the events that are waiting, or the first thousand of them. */
  static void drain() {
    int handled = 0;
    while (handled < 1000 && Display.getCurrent().readAndDispatch()) {
      handled++;
    }
  }

  /** Presses the first button, moves and lets go. With no move it is a click. */
  static void drag(Control control, Point from, Point to, int modifiers) {
    mouse(control, SWT.MouseDown, from, modifiers);
    mouse(control, SWT.MouseMove, to, modifiers | SWT.BUTTON1);
    mouse(control, SWT.MouseUp, to, modifiers | SWT.BUTTON1);
  }

  /** Chooses an item in whichever drop-down list within a control has it. */
  static void choose(Control within, String item) {
    if (within instanceof Combo combo && combo.indexOf(item) >= 0) {
      combo.select(combo.indexOf(item));
      combo.notifyListeners(SWT.Selection, new Event());
    } else if (within instanceof Composite parent) {
      for (var child : parent.getChildren()) {
        choose(child, item);
      }
    }
  }

  static void type(Control control, char character) {
    var event = new Event();
    event.character = character;
    event.keyCode = character;
    control.notifyListeners(SWT.KeyDown, event);
  }

  private static void mouse(Control control, int type, Point at, int state) {
    var event = new Event();
    event.x = at.x;
    event.y = at.y;
    event.button = type == SWT.MouseMove ? 0 : 1;
    event.stateMask = state;
    control.notifyListeners(type, event);
  }
}
