package org.tagmata.ui.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Text;

/** Sends and dispatches SWT events for tests, which run on the UI thread. */
final class UiEvents {
  private static final int TIMEOUT_SECONDS = 60;

  private UiEvents() {}

  /** Dispatches events until a condition holds, and fails after a minute. */
  static void await(Callable<Boolean> condition) throws Exception {
    await(TIMEOUT_SECONDS, condition);
  }

  /** Dispatches events until a condition holds, and fails after the given time. */
  static void await(int seconds, Callable<Boolean> condition) throws Exception {
    long start = System.nanoTime();
    while (!condition.call()) {
      assertTrue(System.nanoTime() - start < seconds * 1_000_000_000L, "timed out");
      if (!Display.getCurrent().readAndDispatch()) {
        Thread.sleep(2);
      }
    }
  }

  /** Dispatches the waiting events, up to a thousand of them. */
  static void drain() {
    int handled = 0;
    while (handled < 1000 && Display.getCurrent().readAndDispatch()) {
      handled++;
    }
  }

  /**
   * Presses the first mouse button, moves the mouse and releases it. Between equal points this is a
   * click.
   */
  static void drag(Control control, Point from, Point to, int modifiers) {
    mouse(control, SWT.MouseDown, from, modifiers);
    mouse(control, SWT.MouseMove, to, modifiers | SWT.BUTTON1);
    mouse(control, SWT.MouseUp, to, modifiers | SWT.BUTTON1);
  }

  /** Selects an item in every drop-down list inside a control that has it. */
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

  /** Returns the controls of a type inside a control, in the order of their creation. */
  static <T> List<T> descendants(Control within, Class<T> type) {
    if (type.isInstance(within)) {
      return List.of(type.cast(within));
    }
    var found = new ArrayList<T>();
    if (within instanceof Composite parent) {
      for (var child : parent.getChildren()) {
        found.addAll(descendants(child, type));
      }
    }
    return found;
  }

  static void type(Control control, char character) {
    var event = new Event();
    event.character = character;
    event.keyCode = character;
    control.notifyListeners(SWT.KeyDown, event);
  }

  /**
   * Clicks with the right button, and chooses an item of the menu that opens.
   *
   * @param path the labels of the submenus and of the item
   */
  static void chooseInContextMenu(Control control, Point at, String... path) throws Exception {
    var shown = new ArrayList<Menu>();
    Listener recorder =
        event -> {
          if (event.widget instanceof Menu menu) {
            shown.add(menu);
          }
        };
    control.getDisplay().addFilter(SWT.Show, recorder);
    for (int type : new int[] {SWT.MouseDown, SWT.MouseUp}) {
      var event = new Event();
      event.x = at.x;
      event.y = at.y;
      event.button = 3;
      control.notifyListeners(type, event);
    }
    await(() -> !shown.isEmpty());
    control.getDisplay().removeFilter(SWT.Show, recorder);
    var item = item(shown.get(0), path[0]);
    for (int i = 1; i < path.length; i++) {
      item.getMenu().notifyListeners(SWT.Show, new Event());
      item = item(item.getMenu(), path[i]);
    }
    shown.get(0).setVisible(false);
    item.notifyListeners(SWT.Selection, new Event());
  }

  private static MenuItem item(Menu menu, String label) {
    return Arrays.stream(menu.getItems())
        .filter(each -> each.getText().equals(label))
        .findFirst()
        .orElseThrow(() -> new AssertionError("The menu has no " + label));
  }

  /** Types into the next dialog that asks for a text, once it is open, and presses OK. */
  static void answerNextDialog(String text) {
    var display = Display.getCurrent();
    display.timerExec(
        20,
        () ->
            Arrays.stream(display.getShells())
                .filter(shell -> shell.isVisible() && shell.getData() instanceof InputDialog)
                .findFirst()
                .ifPresentOrElse(
                    shell -> {
                      descendants(shell, Text.class).get(0).setText(text);
                      shell.getDefaultButton().notifyListeners(SWT.Selection, new Event());
                    },
                    () -> answerNextDialog(text)));
  }

  static void mouse(Control control, int type, Point at, int state) {
    var event = new Event();
    event.x = at.x;
    event.y = at.y;
    event.button = type == SWT.MouseMove ? 0 : 1;
    event.stateMask = state;
    control.notifyListeners(type, event);
  }
}
