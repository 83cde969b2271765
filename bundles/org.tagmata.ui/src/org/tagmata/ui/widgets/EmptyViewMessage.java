package org.tagmata.ui.widgets;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** A widget that shows a short, centred message in a view that has nothing else to show. */
public final class EmptyViewMessage extends Canvas {
  private static final int MARGIN = 16;
  private static final int MAX_WIDTH = 420;

  private String text = "";

  /** Creates the widget with no text. */
  public EmptyViewMessage(Composite parent) {
    super(parent, SWT.NONE);
    addListener(SWT.Paint, event -> draw(event.gc, this, text));
    addListener(SWT.Resize, event -> redraw());
  }

  /** Returns the message. */
  public String getText() {
    return text;
  }

  /** Replaces the message. */
  public void setText(String text) {
    this.text = text;
    redraw();
  }

  /** Paints a message in the same style in the middle of any control. */
  public static void draw(GC gc, Control control, String text) {
    var size = control.getSize();
    var layout = new TextLayout(control.getDisplay());
    layout.setFont(control.getFont());
    layout.setText(text);
    layout.setAlignment(SWT.CENTER);
    layout.setWidth(Math.max(1, Math.min(MAX_WIDTH, size.x - 2 * MARGIN)));
    gc.setForeground(ThemeColours.of(control).grey(0.7));
    layout.draw(
        gc,
        (size.x - layout.getWidth()) / 2,
        Math.max(0, (size.y - layout.getBounds().height) / 2));
    layout.dispose();
  }
}
