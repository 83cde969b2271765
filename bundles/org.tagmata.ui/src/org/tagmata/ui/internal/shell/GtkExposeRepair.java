package org.tagmata.ui.internal.shell;

import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Shell;

/**
 * Works around a fault of SWT on a scaled X11 screen without a compositor. When a dialog or a menu
 * closes, the wrong rectangle of the window behind it is repainted, and a part of what closed stays
 * in view.
 */
final class GtkExposeRepair {
  private GtkExposeRepair() {}

  /** Has all windows repainted whenever a window or a menu closes. */
  static void install(Display display) {
    if (SWT.getPlatform().equals("gtk") && display.getPrimaryMonitor().getZoom() != 100) {
      Listener repair =
          event -> {
            if (event.widget instanceof Shell || event.widget instanceof Menu) {
              display.asyncExec(() -> repaintWindows(display));
            }
          };
      display.addFilter(SWT.Dispose, repair);
      display.addFilter(SWT.Hide, repair);
    }
  }

  private static void repaintWindows(Display display) {
    for (var shell : display.getShells()) {
      var size = shell.getSize();
      shell.redraw(0, 0, size.x, size.y, true);
    }
  }
}
