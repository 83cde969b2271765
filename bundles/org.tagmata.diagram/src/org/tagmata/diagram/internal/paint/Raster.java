package org.tagmata.diagram.internal.paint;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import org.tagmata.diagram.internal.graph.Xy;
import org.tagmata.diagram.internal.layout.Box;
import org.tagmata.diagram.internal.layout.Type;

/**
 * A surface that draws into an image with Java 2D, and needs no display.
 */
final class Raster implements Surface {
  /**
   * The distance from the middle of a line of text down to its baseline, in ems.
   */
  static final double DROP = 0.35;

  private final BufferedImage image;
  private final Graphics2D graphics;

  Raster(Box page, double scale) {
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
    use(colour, opacity);
    graphics.fill(shape);
  }

  @Override
  public void stroke(Shape shape, int colour, double opacity, double width, boolean dashed) {
    use(colour, opacity);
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
  public void text(String text, Xy at, Align align, Type type, int colour) {
    use(colour, 1);
    graphics.setFont(
        new Font(Font.SANS_SERIF, type.isBold() ? Font.BOLD : Font.PLAIN, 1)
            .deriveFont((float) type.size()));
    double width =
        graphics.getFont().getStringBounds(text, graphics.getFontRenderContext()).getWidth();
    graphics.drawString(
        text, (float) (at.x() - width * align.share()), (float) (at.y() + DROP * type.size()));
  }

  BufferedImage finish() {
    graphics.dispose();
    return image;
  }

  private void use(int colour, double opacity) {
    graphics.setColor(new Color((int) Math.round(255 * opacity) << 24 | colour, true));
  }
}
