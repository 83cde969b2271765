package org.tagmata.ui.internal.replay;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** A few words in the middle of a view that has nothing else to show. */
public final class Notice extends Canvas {
  private static final int MARGIN = 16;
  private static final int WIDEST = 420;

  private String text = "";

  /** A notice with no words yet. */
  public Notice(Composite parent) {
    super(parent, SWT.NONE);
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(SWT.Resize, event -> redraw());
  }

  public String getText() {
    return text;
  }

  /** Replaces the words. */
  public void setText(String text) {
    this.text = text;
    redraw();
  }

  private void paint(GC gc) {
    var size = getSize();
    var layout = new TextLayout(getDisplay());
    layout.setFont(getFont());
    layout.setText(text);
    layout.setAlignment(SWT.CENTER);
    layout.setWidth(Math.max(1, Math.min(WIDEST, size.x - 2 * MARGIN)));
    gc.setForeground(Ink.of(this).grey(0.7));
    layout.draw(
        gc,
        (size.x - layout.getWidth()) / 2,
        Math.max(0, (size.y - layout.getBounds().height) / 2));
    layout.dispose();
  }
}
