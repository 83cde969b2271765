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
import org.tagmata.diagram.internal.graph.Xy;
import org.tagmata.diagram.internal.layout.Type;
import org.tagmata.diagram.internal.paint.Surface;

/**
 * Draws the text of a diagram at any zoom. Font hinting snaps letters to whole pixels, which garbles them when they are scaled down, so zoomed-out text is drawn as filled outlines.
 */
final class Lettering {
  private static final double LEAST_HINTED = 0.97;

  /**
   * Outlines are traced from a font that is this many times as large.
   */
  private static final int LARGE = 4;

  private static final int MOST_OUTLINES = 4000;

  private final Map<Type, Font> fonts = new EnumMap<>(Type.class);
  private final Map<Type, Font> large = new EnumMap<>(Type.class);
  private final Map<String, Outline> outlines = new HashMap<>();

  private record Outline(Path path, double width, double height) {}

  Lettering(Control control) {
    var display = control.getDisplay();
    String name = display.getSystemFont().getFontData()[0].getName();
    for (var type : Type.values()) {
      int points = (int) Math.round(type.size() * 72 / display.getDPI().y);
      int style = type.isBold() ? SWT.BOLD : SWT.NORMAL;
      fonts.put(type, new Font(display, name, points, style));
      large.put(type, new Font(display, name, LARGE * points, style));
    }
    control.addListener(
        SWT.Dispose,
        event -> {
          Stream.concat(fonts.values().stream(), large.values().stream()).forEach(Font::dispose);
          forget();
        });
  }

  void write(GC gc, String text, Xy at, Surface.Align align, Type type, Color colour, double zoom) {
    if (zoom >= LEAST_HINTED) {
      gc.setFont(fonts.get(type));
      gc.setForeground(colour);
      var size = gc.stringExtent(text);
      gc.drawString(
          text,
          (int) Math.round(at.x() - size.x * align.share()),
          (int) Math.round(at.y() - size.y / 2.0),
          true);
      return;
    }
    if (outlines.size() > MOST_OUTLINES) {
      forget();
    }
    var outline = outlines.computeIfAbsent(type + text, key -> trace(gc, text, large.get(type)));
    var outer = new Transform(gc.getDevice());
    var inner = new Transform(gc.getDevice());
    gc.getTransform(outer);
    gc.getTransform(inner);
    inner.translate(
        (float) (at.x() - outline.width * align.share()), (float) (at.y() - outline.height / 2));
    inner.scale(1f / LARGE, 1f / LARGE);
    gc.setTransform(inner);
    gc.setBackground(colour);
    gc.setFillRule(SWT.FILL_WINDING);
    gc.fillPath(outline.path);
    gc.setTransform(outer);
    inner.dispose();
    outer.dispose();
  }

  /**
   * Returns the outline of a text. It is traced letter by letter, since Cairo omits from a path the letters that are more than ten ems from its origin.
   */
  private static Outline trace(GC gc, String text, @Nullable Font font) {
    var whole = new Path(gc.getDevice());
    gc.setFont(font);
    int x = 0;
    for (String letter : text.codePoints().mapToObj(Character::toString).toList()) {
      var alone = new Path(gc.getDevice());
      alone.addString(letter, 0, 0, font);
      var data = alone.getPathData();
      for (int index = 0; index < data.points.length; index += 2) {
        data.points[index] += x;
      }
      var shifted = new Path(gc.getDevice(), data);
      whole.addPath(shifted);
      alone.dispose();
      shifted.dispose();
      x += gc.stringExtent(letter).x;
    }
    return new Outline(whole, (double) x / LARGE, (double) gc.stringExtent(text).y / LARGE);
  }

  private void forget() {
    outlines.values().forEach(outline -> outline.path.dispose());
    outlines.clear();
  }
}
