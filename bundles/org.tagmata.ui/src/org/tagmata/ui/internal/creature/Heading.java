package org.tagmata.ui.internal.creature;

import java.util.List;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.graphics.TextStyle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.tagmata.ui.internal.replay.Ink;

/**
 * The widget above the creature that shows the replay's title and caption, and below them any warnings on an amber band.
 */
final class Heading extends Canvas {
  private static final int MARGIN = 8;
  private static final int PADDING = 4;
  private static final int AMBER = 0xF0A800;

  private final TextLayout top = new TextLayout(getDisplay());
  private final TextLayout band = new TextLayout(getDisplay());
  private int titleLength;

  Heading(Composite parent) {
    super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(
        SWT.Dispose,
        event -> {
          top.dispose();
          band.dispose();
        });
  }

  void set(String title, String caption, List<String> warnings) {
    titleLength = title.length();
    top.setText(title + "    " + caption);
    band.setText(String.join("\n", warnings));
    requestLayout();
    redraw();
  }

  String getText() {
    return (top.getText() + "\n" + band.getText()).strip();
  }

  @Override
  public Point computeSize(int width, int height, boolean changed) {
    int wide = width == SWT.DEFAULT ? getParent().getSize().x : width;
    wrap(wide);
    return new Point(wide, heightOf(top) + heightOf(band));
  }

  private void wrap(int width) {
    for (var layout : List.of(top, band)) {
      layout.setFont(getFont());
      layout.setWidth(Math.max(1, width - 2 * MARGIN));
    }
    var bold = JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT);
    top.setStyle(new TextStyle(bold, null, null), 0, titleLength - 1);
  }

  private void paint(GC gc) {
    var ink = Ink.of(this);
    wrap(getSize().x);
    gc.setForeground(ink.grey(1));
    top.draw(gc, MARGIN, PADDING);
    gc.setBackground(ink.tint(AMBER, 0.28));
    gc.fillRectangle(0, heightOf(top), getSize().x, heightOf(band));
    band.draw(gc, MARGIN, heightOf(top) + PADDING);
  }

  private static int heightOf(TextLayout layout) {
    return layout.getText().isEmpty() ? 0 : layout.getBounds().height + 2 * PADDING;
  }
}
