package org.tagmata.ui.diagram.internal.canvas;

import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Path;
import org.tagmata.diagram.graph.DiagramPoint;
import org.tagmata.diagram.layout.DiagramFont;
import org.tagmata.diagram.paint.DrawingSurface;
import org.tagmata.ui.widgets.SwtGraphics;

/**
 * A surface that draws with an SWT graphics context.
 *
 * @param zoom the scale of the transform that the caller has set on the context
 */
record GcSurface(GC gc, ScaledTextRenderer textRenderer, double zoom) implements DrawingSurface {
  @Override
  public void fill(Shape shape, int colour, double opacity) {
    gc.setBackground(SwtGraphics.colour(colour));
    draw(shape, opacity, gc::fillPath);
  }

  @Override
  public void stroke(Shape shape, int colour, double opacity, double width, boolean dashed) {
    gc.setForeground(SwtGraphics.colour(colour));
    gc.setLineAttributes(
        new LineAttributes(
            (float) width,
            SWT.CAP_FLAT,
            SWT.JOIN_ROUND,
            dashed ? SWT.LINE_CUSTOM : SWT.LINE_SOLID,
            dashed ? new float[] {5, 4} : null,
            0,
            10));
    draw(shape, opacity, gc::drawPath);
  }

  @Override
  public void text(String text, DiagramPoint at, Align align, DiagramFont font, int colour) {
    if (!text.isEmpty()) {
      gc.setAlpha(255);
      textRenderer.draw(gc, text, at, align, font, SwtGraphics.colour(colour), zoom);
    }
  }

  private void draw(Shape shape, double opacity, Consumer<Path> operation) {
    var path = new Path(gc.getDevice());
    var at = new float[6];
    for (var pieces = shape.getPathIterator(null); !pieces.isDone(); pieces.next()) {
      switch (pieces.currentSegment(at)) {
        case PathIterator.SEG_MOVETO -> path.moveTo(at[0], at[1]);
        case PathIterator.SEG_LINETO -> path.lineTo(at[0], at[1]);
        case PathIterator.SEG_QUADTO -> path.quadTo(at[0], at[1], at[2], at[3]);
        case PathIterator.SEG_CUBICTO -> path.cubicTo(at[0], at[1], at[2], at[3], at[4], at[5]);
        default -> path.close();
      }
    }
    gc.setAlpha((int) Math.round(255 * opacity));
    operation.accept(path);
    path.dispose();
  }
}
