package org.tagmata.ui.race.internal.display;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.keys.IBindingService;
import org.jspecify.annotations.Nullable;

/**
 * Tracks which keys are down in a control. While the capture is exclusive, the workbench gets no
 * keys at all. Whenever a release could go unseen, as when the focus leaves, all keys count as
 * released.
 */
final class KeyboardCapture {
  private final Composite root;
  private final KeyHandler handler;
  private final Set<Integer> down = new HashSet<>();
  private final IBindingService bindings =
      PlatformUI.getWorkbench().getService(IBindingService.class);
  private boolean exclusive;
  private long minLagNanos = Long.MAX_VALUE;

  /** Receives each change of the keys once, however often a held key repeats. */
  interface KeyHandler {
    /** Returns whether a key is captured even while the capture is not exclusive. */
    boolean wants(int code);

    /**
     * Called with the keys that are down now.
     *
     * @param nanos when they changed, on the clock of {@link System#nanoTime}
     */
    void keysChanged(Set<Integer> codes, long nanos);

    void pressed(int code);

    /** Called when the keyboard focus has left the control. */
    void focusLost();
  }

  KeyboardCapture(Composite root, KeyHandler handler) {
    this.root = root;
    this.handler = handler;
    addFilter(this::onKeyEvent, SWT.KeyDown, SWT.KeyUp, SWT.Traverse);
    addFilter(this::onFocusEvent, SWT.FocusOut, SWT.Deactivate, SWT.Show);
    root.addListener(SWT.Dispose, event -> setExclusive(false));
  }

  /** Takes the keyboard away from the workbench's shortcuts and menus, or gives it back. */
  void setExclusive(boolean wanted) {
    if (exclusive != wanted) {
      exclusive = wanted;
      bindings.setKeyFilterEnabled(!exclusive);
      // GTK opens a menu on Alt and a letter before any filter sees the key, so the menu bar is
      // disabled too.
      var bar = root.getShell().getMenuBar();
      if (bar != null && !bar.isDisposed()) {
        bar.setEnabled(!exclusive);
      }
    }
  }

  /** Returns whether the control, or one inside it, has the keyboard focus. */
  boolean hasFocus() {
    return contains(root.getDisplay().getFocusControl());
  }

  private void addFilter(Listener listener, int... types) {
    var display = root.getDisplay();
    for (int type : types) {
      display.addFilter(type, listener);
      root.addListener(SWT.Dispose, event -> display.removeFilter(type, listener));
    }
  }

  private void onKeyEvent(Event event) {
    if (!contains(event.widget)) {
      return;
    }
    int type = event.type;
    int code = event.keyCode;
    boolean consumed =
        exclusive
            || (handler.wants(code) && (event.stateMask & (SWT.CTRL | SWT.ALT | SWT.COMMAND)) == 0);
    if (consumed) {
      event.doit = false;
      event.type = SWT.None;
    }
    if (type == SWT.KeyUp && down.remove(code)) {
      handler.keysChanged(down, eventNanos(event));
    } else if (type == SWT.KeyDown && consumed && down.add(code)) {
      handler.keysChanged(down, eventNanos(event));
      handler.pressed(code);
    }
  }

  /**
   * Estimates when a key really moved, which on a busy computer is well before its event is
   * handled. Events have a clock of their own, so the promptest event so far is taken to have had
   * no delay.
   */
  private long eventNanos(Event event) {
    long now = System.nanoTime();
    long lag = now - TimeUnit.MILLISECONDS.toNanos(event.time);
    minLagNanos = Math.min(minLagNanos, lag);
    return now - (lag - minLagNanos);
  }

  private void onFocusEvent(Event event) {
    boolean lostFocus =
        switch (event.type) {
          case SWT.Show -> event.widget instanceof Menu;
          case SWT.Deactivate -> event.widget == root.getShell();
          default -> contains(event.widget);
        };
    if (lostFocus) {
      down.clear();
      handler.keysChanged(down, System.nanoTime());
      handler.focusLost();
    }
  }

  private boolean contains(@Nullable Widget widget) {
    var control = widget instanceof Control found && !found.isDisposed() ? found : null;
    while (control != null && control != root) {
      control = control.getParent();
    }
    return control != null;
  }
}
