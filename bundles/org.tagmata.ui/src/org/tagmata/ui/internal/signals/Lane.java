package org.tagmata.ui.internal.signals;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.tagmata.core.internal.trial.Frame;
import org.tagmata.render.internal.scene.Clip;
import org.tagmata.render.internal.scene.Colours;
import org.tagmata.ui.internal.replay.Ink;
import org.tagmata.ui.internal.viewport.Pictures;

/**
 * One signal over the time of a clip, drawn as a row of the Signals view.
 */
record Lane(String name, Kind kind, ToDoubleFunction<Frame> value) {
  /**
   * A neuron's curve is scaled to fill its row, but never as if its amplitude were less than this.
   */
  private static final double FLAT = 0.01;

  /**
   * The kind of signal that a track shows, and how it is drawn.
   */
  enum Kind {
    /**
     * An actuator, drawn as a coloured row of the spectrogram.
     */
    BAND,
    /**
     * An actuator, drawn as a curve.
     */
    ACTUATOR,
    /**
     * A sensor or a neuron, drawn as a curve.
     */
    NEURON
  }

  /**
   * Returns a track for each actuator.
   */
  static List<Lane> actuators(Clip clip, Kind kind) {
    var actuators = clip.anatomy().actuators();
    return IntStream.range(0, actuators.size())
        .mapToObj(i -> new Lane(actuators.get(i).name(), kind, frame -> frame.activations().get(i)))
        .toList();
  }

  /**
   * Returns a curve for each sensor and neuron, followed by one for each actuator.
   */
  static List<Lane> traces(Clip clip, List<String> signals) {
    var actuators = actuators(clip, Kind.ACTUATOR);
    var driven = actuators.stream().map(Lane::name).collect(Collectors.toSet());
    var nodes =
        IntStream.range(0, signals.size())
            .filter(i -> !driven.contains(signals.get(i)))
            .mapToObj(i -> new Lane(signals.get(i), Kind.NEURON, frame -> frame.signals().get(i)));
    return Stream.concat(nodes, actuators.stream()).toList();
  }

  /**
   * Draws the track in an area whose width spans the whole clip.
   */
  void draw(GC gc, Ink ink, Clip clip, Rectangle area) {
    if (kind == Kind.BAND) {
      drawBand(gc, ink, clip, area);
    } else {
      drawCurve(gc, ink, clip, area);
    }
  }

  private void drawBand(GC gc, Ink ink, Clip clip, Rectangle area) {
    int from = 0;
    for (int x = 1; x <= area.width; x++) {
      int index = indexAt(clip, from, area);
      if (x == area.width || indexAt(clip, x, area) != index) {
        double level = value.applyAsDouble(clip.frames().get(index));
        int idle = Colours.mix(ink.background(), ink.theme().text(), 0.05);
        gc.setBackground(
            Pictures.colour(
                Colours.mix(
                    idle,
                    level < 0 ? ink.blue() : ink.red(),
                    Math.sqrt(Math.min(1, Math.abs(level))))));
        gc.fillRectangle(area.x + from, area.y, x - from, area.height - 1);
        from = x;
      }
    }
  }

  private void drawCurve(GC gc, Ink ink, Clip clip, Rectangle area) {
    var frames = clip.frames();
    var range = frames.stream().mapToDouble(value).filter(Double::isFinite).summaryStatistics();
    double least = kind == Kind.ACTUATOR ? 1 : FLAT;
    double high = Math.max(least, range.getMax());
    double low = range.getMin() < 0 ? Math.min(-least, range.getMin()) : 0;
    double scale = (area.height - 7) / (high - low);
    int zero = area.y + 3 + (int) Math.round(high * scale);
    gc.setForeground(ink.grey(0.18));
    gc.drawLine(area.x, zero, area.x + area.width, zero);
    var path = new org.eclipse.swt.graphics.Path(gc.getDevice());
    for (int i = 0; i < frames.size(); i++) {
      float x = (float) (area.x + area.width * frames.get(i).time() / clip.times().high());
      float y = (float) (zero - scale * value.applyAsDouble(frames.get(i)));
      if (i == 0) {
        path.moveTo(x, y);
      } else if (Float.isFinite(y)) {
        path.lineTo(x, y);
      }
    }
    gc.setAntialias(SWT.ON);
    gc.setForeground(ink.tint(kind == Kind.ACTUATOR ? ink.red() : ink.green(), 1));
    gc.drawPath(path);
    gc.setAntialias(SWT.DEFAULT);
    path.dispose();
  }

  private static int indexAt(Clip clip, int x, Rectangle area) {
    return clip.indexAt(clip.times().high() * (x + 0.5) / area.width);
  }
}
