package org.tagmata.ui.diagram.internal.canvas;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.graphics.Transform;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;
import org.tagmata.diagram.graph.DiagramPoint;
import org.tagmata.diagram.layout.DiagramFont;
import org.tagmata.diagram.paint.DrawingSurface;

/**
 * Draws the text of a diagram at any zoom. Font hinting snaps letters to whole pixels, which
 * garbles them when they are scaled down, so zoomed-out text is drawn as filled outlines.
 */
final class ScaledTextRenderer {
  private static final double MIN_HINTED_ZOOM = 0.97;

  /** Outlines are traced from a font that is this many times as large. */
  private static final int OUTLINE_SCALE = 4;

  private static final int MAX_CACHED_OUTLINES = 4000;

  private final Map<DiagramFont, Font> fonts = new EnumMap<>(DiagramFont.class);
  private final Map<DiagramFont, Font> outlineFonts = new EnumMap<>(DiagramFont.class);
  private final Map<String, Outline> outlines = new HashMap<>();

  private record Outline(Path path, double width, double height) {}

  ScaledTextRenderer(Control control) {
    var display = control.getDisplay();
    String name = display.getSystemFont().getFontData()[0].getName();
    for (var diagramFont : DiagramFont.values()) {
      int points = (int) Math.round(diagramFont.size() * 72 / display.getDPI().y);
      int style = diagramFont.isBold() ? SWT.BOLD : SWT.NORMAL;
      fonts.put(diagramFont, new Font(display, name, points, style));
      outlineFonts.put(diagramFont, new Font(display, name, OUTLINE_SCALE * points, style));
    }
    control.addListener(
        SWT.Dispose,
        event -> {
          Stream.concat(fonts.values().stream(), outlineFonts.values().stream())
              .forEach(Font::dispose);
          clearOutlines();
        });
  }

  void draw(
      GC gc,
      String text,
      DiagramPoint at,
      DrawingSurface.Align align,
      DiagramFont diagramFont,
      Color colour,
      double zoom) {
    if (zoom >= MIN_HINTED_ZOOM) {
      gc.setFont(fonts.get(diagramFont));
      gc.setForeground(colour);
      var size = gc.stringExtent(text);
      gc.drawString(
          text,
          (int) Math.round(at.x() - size.x * align.leftFraction()),
          (int) Math.round(at.y() - size.y / 2.0),
          true);
      return;
    }
    if (outlines.size() > MAX_CACHED_OUTLINES) {
      clearOutlines();
    }
    var outline =
        outlines.computeIfAbsent(
            diagramFont + text, key -> traceOutline(gc, text, outlineFonts.get(diagramFont)));
    var outer = new Transform(gc.getDevice());
    var inner = new Transform(gc.getDevice());
    gc.getTransform(outer);
    gc.getTransform(inner);
    inner.translate(
        (float) (at.x() - outline.width * align.leftFraction()),
        (float) (at.y() - outline.height / 2));
    inner.scale(1f / OUTLINE_SCALE, 1f / OUTLINE_SCALE);
    gc.setTransform(inner);
    gc.setBackground(colour);
    gc.setFillRule(SWT.FILL_WINDING);
    gc.fillPath(outline.path);
    gc.setTransform(outer);
    inner.dispose();
    outer.dispose();
  }

  /**
   * Returns the outline of a text. It is traced letter by letter, since Cairo omits from a path the
   * letters that are more than ten ems from its origin.
   */
  private static Outline traceOutline(GC gc, String text, @Nullable Font font) {
    var whole = new Path(gc.getDevice());
    gc.setFont(font);
    int x = 0;
    for (String letter : text.codePoints().mapToObj(Character::toString).toList()) {
      var letterPath = new Path(gc.getDevice());
      letterPath.addString(letter, 0, 0, font);
      var data = letterPath.getPathData();
      for (int index = 0; index < data.points.length; index += 2) {
        data.points[index] += x;
      }
      var shifted = new Path(gc.getDevice(), data);
      whole.addPath(shifted);
      letterPath.dispose();
      shifted.dispose();
      x += gc.stringExtent(letter).x;
    }
    return new Outline(
        whole, (double) x / OUTLINE_SCALE, (double) gc.stringExtent(text).y / OUTLINE_SCALE);
  }

  private void clearOutlines() {
    outlines.values().forEach(outline -> outline.path.dispose());
    outlines.clear();
  }
}
