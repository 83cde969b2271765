package org.tagmata.ui.race.internal.stage;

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
 * Tracks which keys are down in a control. While the capture is exclusive, the workbench gets no keys at all. Whenever a release could go unseen, as when the focus leaves, all keys count as released.
 */
final class Keyboard {
  private final Composite within;
  private final Hearer hearer;
  private final Set<Integer> down = new HashSet<>();
  private final IBindingService bindings =
      PlatformUI.getWorkbench().getService(IBindingService.class);
  private boolean armed;
  private long leastLag = Long.MAX_VALUE;

  /**
   * Receives each change of the keys once, however often a held key repeats.
   */
  interface Hearer {
    /**
     * Returns whether a key is captured even while the capture is not exclusive.
     */
    boolean wants(int code);

    /**
     * Called with the keys that are down now.
     * @param nanos when they changed, on the clock of {@link System#nanoTime}
     */
    void held(Set<Integer> codes, long nanos);

    void pressed(int code);

    /**
     * Called when the keyboard focus has left the control.
     */
    void lost();
  }

  Keyboard(Composite within, Hearer hearer) {
    this.within = within;
    this.hearer = hearer;
    filter(this::key, SWT.KeyDown, SWT.KeyUp, SWT.Traverse);
    filter(this::leave, SWT.FocusOut, SWT.Deactivate, SWT.Show);
    within.addListener(SWT.Dispose, event -> arm(false));
  }

  /**
   * Takes the keyboard away from the workbench's shortcuts and menus, or gives it back.
   */
  void arm(boolean wanted) {
    if (armed != wanted) {
      armed = wanted;
      bindings.setKeyFilterEnabled(!armed);
      // GTK opens a menu on Alt and a letter before any filter sees the key, so the menu bar is
      // disabled too.
      var bar = within.getShell().getMenuBar();
      if (bar != null && !bar.isDisposed()) {
        bar.setEnabled(!armed);
      }
    }
  }

  /**
   * Returns whether the control, or one inside it, has the keyboard focus.
   */
  boolean hasFocus() {
    return holds(within.getDisplay().getFocusControl());
  }

  private void filter(Listener listener, int... types) {
    var display = within.getDisplay();
    for (int type : types) {
      display.addFilter(type, listener);
      within.addListener(SWT.Dispose, event -> display.removeFilter(type, listener));
    }
  }

  private void key(Event event) {
    if (!holds(event.widget)) {
      return;
    }
    int type = event.type;
    int code = event.keyCode;
    boolean ours =
        armed
            || (hearer.wants(code) && (event.stateMask & (SWT.CTRL | SWT.ALT | SWT.COMMAND)) == 0);
    if (ours) {
      event.doit = false;
      event.type = SWT.None;
    }
    if (type == SWT.KeyUp && down.remove(code)) {
      hearer.held(down, when(event));
    } else if (type == SWT.KeyDown && ours && down.add(code)) {
      hearer.held(down, when(event));
      hearer.pressed(code);
    }
  }

  /**
   * Estimates when a key really moved, which on a busy computer is well before its event is handled. Events have a clock of their own, so the promptest event so far is taken to have had no delay.
   */
  private long when(Event event) {
    long now = System.nanoTime();
    long lag = now - TimeUnit.MILLISECONDS.toNanos(event.time);
    leastLag = Math.min(leastLag, lag);
    return now - (lag - leastLag);
  }

  private void leave(Event event) {
    boolean gone =
        switch (event.type) {
          case SWT.Show -> event.widget instanceof Menu;
          case SWT.Deactivate -> event.widget == within.getShell();
          default -> holds(event.widget);
        };
    if (gone) {
      down.clear();
      hearer.held(down, System.nanoTime());
      hearer.lost();
    }
  }

  private boolean holds(@Nullable Widget widget) {
    var control = widget instanceof Control found && !found.isDisposed() ? found : null;
    while (control != null && control != within) {
      control = control.getParent();
    }
    return control != null;
  }
}
