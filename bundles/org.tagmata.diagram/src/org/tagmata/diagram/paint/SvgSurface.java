package org.tagmata.diagram.paint;

import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.util.Locale;
import java.util.StringJoiner;
import org.tagmata.diagram.graph.DiagramPoint;
import org.tagmata.diagram.layout.DiagramBox;
import org.tagmata.diagram.layout.DiagramFont;
import org.tagmata.model.value.Numbers;

/** A surface that draws by writing an SVG document. */
final class SvgSurface implements DrawingSurface {
  private final StringBuilder out = new StringBuilder();

  SvgSurface(DiagramBox page) {
    out.append("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n")
        .append(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%3$s\" height=\"%4$s\" viewBox=\"%1$s %2$s %3$s %4$s\""
                .formatted(
                    number(page.x()),
                    number(page.y()),
                    number(page.width()),
                    number(page.height())))
        .append(
            " font-family=\"DejaVu Sans, Helvetica, Arial, sans-serif\" stroke-linejoin=\"round\">\n");
  }

  @Override
  public void fill(Shape shape, int colour, double opacity) {
    out.append(
        String.format(
            Locale.ROOT,
            "<path d=\"%s\" fill=\"#%06x\"%s/>\n",
            pathData(shape),
            colour,
            opacityAttribute(opacity)));
  }

  @Override
  public void stroke(Shape shape, int colour, double opacity, double width, boolean dashed) {
    out.append(
        String.format(
            Locale.ROOT,
            "<path d=\"%s\" fill=\"none\" stroke=\"#%06x\" stroke-width=\"%s\"%s%s/>\n",
            pathData(shape),
            colour,
            number(width),
            dashed ? " stroke-dasharray=\"5 4\"" : "",
            opacityAttribute(opacity)));
  }

  @Override
  public void text(String text, DiagramPoint at, Align align, DiagramFont font, int colour) {
    if (!text.isEmpty()) {
      out.append(
          String.format(
              Locale.ROOT,
              "<text x=\"%s\" y=\"%s\" font-size=\"%s\"%s text-anchor=\"%s\" fill=\"#%06x\">%s</text>\n",
              number(at.x()),
              number(at.y() + ImageSurface.BASELINE_OFFSET * font.size()),
              number(font.size()),
              font.isBold() ? " font-weight=\"bold\"" : "",
              align.name().toLowerCase(Locale.ROOT),
              colour,
              text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")));
    }
  }

  String finish() {
    return out + "</svg>\n";
  }

  private static String pathData(Shape shape) {
    var data = new StringJoiner(" ");
    var points = new double[6];
    for (var pieces = shape.getPathIterator(null); !pieces.isDone(); pieces.next()) {
      // PathIterator numbers its kinds of segment from 0: move, line, quadratic, cubic, close.
      int kind = pieces.currentSegment(points);
      data.add("MLQCZ".substring(kind, kind + 1));
      for (int index = 0;
          kind != PathIterator.SEG_CLOSE && index < 2 * Math.max(1, kind);
          index++) {
        data.add(number(points[index]));
      }
    }
    return data.toString();
  }

  private static String opacityAttribute(double opacity) {
    return opacity < 1 ? " opacity=\"" + number(opacity) + "\"" : "";
  }

  private static String number(double value) {
    return Numbers.format(Math.round(value * 100) / 100.0, 12);
  }
}
