package org.tagmata.ui.race.internal.stage;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.tagmata.core.math.Vec3;
import org.tagmata.ui.internal.replay.Ink;
import org.tagmata.ui.internal.viewport.Pictures;

/**
 * Paints one player's keys as key caps, both on the creature and as a keypad.
 */
final class Caps {
  private static final int ON_BODY = 22;
  private static final int ON_PAD = 40;
  private static final int GAP = 6;
  private static final int ROW = 4;
  private static final int FEW = 8;

  private final GC gc;
  private final Ink ink;
  private final int colour;
  private final IntFunction<String> name;
  private final int held;

  /**
   * Creates a painter for one frame.
   * @param held the bit mask of the keys that are down
   */
  Caps(GC gc, Ink ink, int colour, IntFunction<String> name, int held) {
    this.gc = gc;
    this.ink = ink;
    this.colour = colour;
    this.name = name;
    this.held = held;
  }

  /**
   * Paints a cap for each actuator, clear of the other caps and joined by a line to the actuator's point on the screen.
   */
  void onBody(List<Point> spots, List<Integer> keys) {
    var places = spread(spots);
    for (int i = 0; i < spots.size(); i++) {
      var tie = isDown(keys.get(i)) ? Pictures.colour(colour) : ink.grey(0.65);
      gc.setForeground(tie);
      gc.setBackground(tie);
      gc.setLineWidth(isDown(keys.get(i)) ? 2 : 1);
      gc.drawLine(spots.get(i).x, spots.get(i).y, places.get(i).x, places.get(i).y);
      gc.fillOval(spots.get(i).x - 2, spots.get(i).y - 2, 5, 5);
    }
    for (int i = 0; i < spots.size(); i++) {
      cap(keys.get(i), places.get(i).x, places.get(i).y, ON_BODY);
    }
  }

  /**
   * Paints the keys in rows of four, arranged as the default keys are on the keyboard.
   * @param hints a level from 0 to 1 for each key, which is shown as a bar under it; or an empty array
   */
  void pad(int count, int left, int bottom, double[] hints) {
    int rows = (count + ROW - 1) / ROW;
    int pitch = ON_PAD + 2 * GAP;
    for (int key = 0; key < count; key++) {
      int row = rows > 1 && key < 2 * ROW ? 1 - key / ROW : key / ROW;
      int x = left + key % ROW * (ON_PAD + GAP) + row * ON_PAD / 4;
      int y = bottom - (rows - row) * pitch;
      cap(key, x + ON_PAD / 2, y + ON_PAD / 2, ON_PAD);
      if (key < hints.length) {
        gc.setBackground(ink.grey(0.2));
        gc.fillRectangle(x + 3, y + ON_PAD + 3, ON_PAD - 6, 5);
        gc.setBackground(Pictures.colour(Palette.BRAIN));
        gc.fillRectangle(x + 3, y + ON_PAD + 3, (int) Math.round(hints[key] * (ON_PAD - 6)), 5);
      }
    }
  }

  private boolean isDown(int key) {
    return (held >> key & 1) != 0;
  }

  private void cap(int key, int x, int y, int size) {
    var text = name.apply(key);
    var extent = gc.stringExtent(text);
    int width = Math.max(size, extent.x + 6);
    gc.setBackground(isDown(key) ? Pictures.colour(colour) : ink.grey(0));
    gc.fillRoundRectangle(x - width / 2, y - size / 2, width, size, size / 3, size / 3);
    gc.setLineWidth(1);
    gc.setForeground(isDown(key) ? ink.grey(1) : ink.grey(0.5));
    gc.drawRoundRectangle(x - width / 2, y - size / 2, width, size, size / 3, size / 3);
    gc.setForeground(isDown(key) ? Pictures.colour(0xFFFFFF) : ink.grey(1));
    gc.drawString(text, x - extent.x / 2, y - extent.y / 2, true);
  }

  /**
   * Returns a place for each cap near its anchor, by repeatedly pushing overlapping pairs apart.
   */
  private static List<Point> spread(List<Point> spots) {
    var places = new Vec3[spots.size()];
    Arrays.setAll(places, i -> new Vec3(spots.get(i).x + 0.01 * i, spots.get(i).y, 0));
    var middle = Stream.of(places).reduce(Vec3.ZERO, Vec3::plus).times(1.0 / places.length);
    // Many caps would hide the body, so they are moved outward from it.
    double outward = places.length > FEW ? 1.1 : 0;
    Arrays.setAll(
        places,
        i -> places[i].plus(places[i].minus(middle).times(outward)).minus(Vec3.Y.times(ON_BODY)));
    for (int round = 0; round < 12; round++) {
      for (int i = 0; i < places.length; i++) {
        for (int j = 0; j < i; j++) {
          var apart = places[i].minus(places[j]);
          double overlap = 1.25 * ON_BODY - apart.length();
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
