package org.tagmata.diagram.internal.paint;

import java.awt.Shape;
import org.tagmata.diagram.internal.graph.Xy;
import org.tagmata.diagram.internal.layout.Type;

/** Something to draw on: a canvas, an SVG file or a picture. Colours are 0xRRGGBB. */
public interface Surface {
  void fill(Shape shape, int colour, double opacity);

  void stroke(Shape shape, int colour, double opacity, double width, boolean dashed);

  /** Writes one line, whose middle is at the height of a point. */
  void text(String text, Xy at, Align align, Type type, int colour);

  /** Which part of a text is at its point. */
  enum Align {
    START,
    MIDDLE,
    END;

    /** How much of the text is left of the point. */
    public double share() {
      return this == START ? 0 : this == MIDDLE ? 0.5 : 1;
    }
  }
}
