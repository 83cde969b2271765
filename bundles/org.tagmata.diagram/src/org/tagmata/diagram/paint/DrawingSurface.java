package org.tagmata.diagram.paint;

import java.awt.Shape;
import org.tagmata.diagram.graph.DiagramPoint;
import org.tagmata.diagram.layout.DiagramFont;

/**
 * Something that a diagram is drawn on: an SWT canvas, an SVG document or an image. Colours are
 * 0xRRGGBB, and opacities run from 0 to 1.
 */
public interface DrawingSurface {
  /** Fills the inside of a shape. */
  void fill(Shape shape, int colour, double opacity);

  /** Draws the outline of a shape. */
  void stroke(Shape shape, int colour, double opacity, double width, boolean dashed);

  /** Draws one line of text, centred vertically on a point. */
  void text(String text, DiagramPoint at, Align align, DiagramFont font, int colour);

  /** Says which part of a text lies at its anchor point. */
  enum Align {
    START,
    MIDDLE,
    END;

    /** Returns the fraction of the text that lies left of the anchor point. */
    public double leftFraction() {
      return this == START ? 0 : this == MIDDLE ? 0.5 : 1;
    }
  }
}
