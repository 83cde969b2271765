package org.tagmata.diagram.paint;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import org.tagmata.diagram.graph.DiagramPoint;
import org.tagmata.diagram.layout.DiagramBox;
import org.tagmata.diagram.layout.DiagramFont;

/** A surface that draws into an image with Java 2D, and needs no display. */
final class ImageSurface implements DrawingSurface {
  /** The distance from the middle of a line of text down to its baseline, in ems. */
  static final double BASELINE_OFFSET = 0.35;

  private final BufferedImage image;
  private final Graphics2D graphics;

  ImageSurface(DiagramBox page, double scale) {
    image =
        new BufferedImage(
            (int) (page.width() * scale),
            (int) (page.height() * scale),
            BufferedImage.TYPE_INT_RGB);
    graphics = image.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.scale(scale, scale);
    graphics.translate(-page.x(), -page.y());
  }

  @Override
  public void fill(Shape shape, int colour, double opacity) {
    setColour(colour, opacity);
    graphics.fill(shape);
  }

  @Override
  public void stroke(Shape shape, int colour, double opacity, double width, boolean dashed) {
    setColour(colour, opacity);
    graphics.setStroke(
        new BasicStroke(
            (float) width,
            BasicStroke.CAP_BUTT,
            BasicStroke.JOIN_ROUND,
            1,
            dashed ? new float[] {5, 4} : null,
            0));
    graphics.draw(shape);
  }

  @Override
  public void text(String text, DiagramPoint at, Align align, DiagramFont font, int colour) {
    setColour(colour, 1);
    graphics.setFont(
        new Font(Font.SANS_SERIF, font.isBold() ? Font.BOLD : Font.PLAIN, 1)
            .deriveFont((float) font.size()));
    double width =
        graphics.getFont().getStringBounds(text, graphics.getFontRenderContext()).getWidth();
    graphics.drawString(
        text,
        (float) (at.x() - width * align.leftFraction()),
        (float) (at.y() + BASELINE_OFFSET * font.size()));
  }

  BufferedImage finish() {
    graphics.dispose();
    return image;
  }

  private void setColour(int colour, double opacity) {
    graphics.setColor(new Color((int) Math.round(255 * opacity) << 24 | colour, true));
  }
}
