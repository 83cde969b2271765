package org.tagmata.ui.race.internal.display;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.tagmata.core.math.Vec3;
import org.tagmata.ui.race.internal.widgets.RaceColours;
import org.tagmata.ui.widgets.SwtGraphics;
import org.tagmata.ui.widgets.ThemeColours;

/** Paints one player's keys as key caps, both on the creature and as a keypad. */
final class KeyCapPainter {
  private static final int BODY_CAP_SIZE = 22;
  private static final int PAD_CAP_SIZE = 40;
  private static final int GAP = 6;
  private static final int KEYS_PER_ROW = 4;
  private static final int MAX_CAPS_ON_BODY = 8;

  private final GC gc;
  private final ThemeColours theme;
  private final int colour;
  private final IntFunction<String> keyLabel;
  private final int held;

  /**
   * Creates a painter for one frame.
   *
   * @param held the bit mask of the keys that are down
   */
  KeyCapPainter(GC gc, ThemeColours theme, int colour, IntFunction<String> keyLabel, int held) {
    this.gc = gc;
    this.theme = theme;
    this.colour = colour;
    this.keyLabel = keyLabel;
    this.held = held;
  }

  /**
   * Paints a cap for each actuator, clear of the other caps and joined by a line to the actuator's
   * point on the screen.
   */
  void paintOnBody(List<Point> anchors, List<Integer> keys) {
    var places = spreadApart(anchors);
    for (int i = 0; i < anchors.size(); i++) {
      var leaderColour = isDown(keys.get(i)) ? SwtGraphics.colour(colour) : theme.grey(0.65);
      gc.setForeground(leaderColour);
      gc.setBackground(leaderColour);
      gc.setLineWidth(isDown(keys.get(i)) ? 2 : 1);
      gc.drawLine(anchors.get(i).x, anchors.get(i).y, places.get(i).x, places.get(i).y);
      gc.fillOval(anchors.get(i).x - 2, anchors.get(i).y - 2, 5, 5);
    }
    for (int i = 0; i < anchors.size(); i++) {
      paintCap(keys.get(i), places.get(i).x, places.get(i).y, BODY_CAP_SIZE);
    }
  }

  /**
   * Paints the keys in rows of four, arranged as the default keys are on the keyboard.
   *
   * @param hints a level from 0 to 1 for each key, which is shown as a bar under it; or an empty
   *     array
   */
  void paintKeypad(int count, int left, int bottom, double[] hints) {
    int rows = (count + KEYS_PER_ROW - 1) / KEYS_PER_ROW;
    int pitch = PAD_CAP_SIZE + 2 * GAP;
    for (int key = 0; key < count; key++) {
      int row = rows > 1 && key < 2 * KEYS_PER_ROW ? 1 - key / KEYS_PER_ROW : key / KEYS_PER_ROW;
      int x = left + key % KEYS_PER_ROW * (PAD_CAP_SIZE + GAP) + row * PAD_CAP_SIZE / 4;
      int y = bottom - (rows - row) * pitch;
      paintCap(key, x + PAD_CAP_SIZE / 2, y + PAD_CAP_SIZE / 2, PAD_CAP_SIZE);
      if (key < hints.length) {
        gc.setBackground(theme.grey(0.2));
        gc.fillRectangle(x + 3, y + PAD_CAP_SIZE + 3, PAD_CAP_SIZE - 6, 5);
        gc.setBackground(SwtGraphics.colour(RaceColours.BRAIN));
        gc.fillRectangle(
            x + 3, y + PAD_CAP_SIZE + 3, (int) Math.round(hints[key] * (PAD_CAP_SIZE - 6)), 5);
      }
    }
  }

  private boolean isDown(int key) {
    return (held >> key & 1) != 0;
  }

  private void paintCap(int key, int x, int y, int size) {
    var text = keyLabel.apply(key);
    var extent = gc.stringExtent(text);
    int width = Math.max(size, extent.x + 6);
    gc.setBackground(isDown(key) ? SwtGraphics.colour(colour) : theme.grey(0));
    gc.fillRoundRectangle(x - width / 2, y - size / 2, width, size, size / 3, size / 3);
    gc.setLineWidth(1);
    gc.setForeground(isDown(key) ? theme.grey(1) : theme.grey(0.5));
    gc.drawRoundRectangle(x - width / 2, y - size / 2, width, size, size / 3, size / 3);
    gc.setForeground(isDown(key) ? SwtGraphics.colour(0xFFFFFF) : theme.grey(1));
    gc.drawString(text, x - extent.x / 2, y - extent.y / 2, true);
  }

  /**
   * Returns a place for each cap near its anchor, by repeatedly pushing overlapping pairs apart.
   */
  private static List<Point> spreadApart(List<Point> anchors) {
    var places = new Vec3[anchors.size()];
    Arrays.setAll(places, i -> new Vec3(anchors.get(i).x + 0.01 * i, anchors.get(i).y, 0));
    var middle = Stream.of(places).reduce(Vec3.ZERO, Vec3::plus).times(1.0 / places.length);
    // Many caps would hide the body, so they are moved outward from it.
    double outward = places.length > MAX_CAPS_ON_BODY ? 1.1 : 0;
    Arrays.setAll(
        places,
        i ->
            places[i]
                .plus(places[i].minus(middle).times(outward))
                .minus(Vec3.Y.times(BODY_CAP_SIZE)));
    for (int round = 0; round < 12; round++) {
      for (int i = 0; i < places.length; i++) {
        for (int j = 0; j < i; j++) {
          var apart = places[i].minus(places[j]);
          double overlap = 1.25 * BODY_CAP_SIZE - apart.length();
          if (overlap > 0 && apart.length() > 0) {
            var push = apart.unit().times(overlap / 2);
            places[i] = places[i].plus(push);
            places[j] = places[j].minus(push);
          }
        }
      }
    }
    return Stream.of(places).map(place -> new Point((int) place.x(), (int) place.y())).toList();
  }
}
