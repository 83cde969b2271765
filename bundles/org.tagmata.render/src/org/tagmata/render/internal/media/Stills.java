package org.tagmata.render.internal.media;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.tagmata.render.internal.raster.Picture;
import org.tagmata.render.internal.raster.Rasteriser;
import org.tagmata.render.internal.scene.Clip;
import org.tagmata.render.internal.scene.Theme;

/**
 * Draws a clip as still images: a thumbnail of one moment, or a PNG strip of several.
 */
public final class Stills {
  /**
   * The greatest number of pixels in a strip, all of which are held in memory.
   */
  public static final int MOST_PIXELS = 100_000_000;

  private static final int MOST_IN_A_ROW = 6;

  private Stills() {}

  /**
   * Draws the creature at a time so that it fills the image. It may be called on any thread.
   */
  public static Picture thumbnail(Clip clip, double time, Look look) {
    var moment = clip.still(time);
    return new Shot(moment, Span.WHOLE, look).at(time, Rasteriser.quick());
  }

  /**
   * Writes a PNG of frames that are evenly spaced over a span, each labelled with its time and the distance travelled. A row holds up to six frames. A single frame shows the middle of the span, and has no labels.
   */
  public static void strip(
      Clip clip, Span span, Look look, int frames, OutputStream out, DoubleConsumer progress)
      throws IOException {
    var shot = new Shot(clip, span, look);
    var rasteriser = Rasteriser.fine();
    var times = span.in(clip);
    if (frames == 1) {
      png(shot.at(times.fromSigned(0), rasteriser), out);
      return;
    }
    int rows = (frames + MOST_IN_A_ROW - 1) / MOST_IN_A_ROW;
    int columns = (frames + rows - 1) / rows;
    int gap = Math.max(2, look.width() / 80);
    int across = look.width() + gap;
    int down = look.height() + gap;
    var sheet =
        new BufferedImage(columns * across - gap, rows * down - gap, BufferedImage.TYPE_INT_RGB);
    var graphics = sheet.createGraphics();
    try {
      graphics.setColor(look.theme() == Theme.LIGHT ? Color.WHITE : Color.BLACK);
      graphics.fillRect(0, 0, sheet.getWidth(), sheet.getHeight());
      for (int i = 0; i < frames; i++) {
        double time = times.low() + times.width() * i / (frames - 1);
        int x = i % columns * across;
        int y = i / columns * down;
        sheet.setRGB(
            x, y, look.width(), look.height(), shot.at(time, rasteriser).pixels(), 0, look.width());
        label(graphics, look, x, y, time - clip.scoredTimes().low(), clip.distanceAt(time));
        // Drawing counts as half the work, since compressing the sheet takes about as long.
        progress.accept(0.5 * (i + 1) / frames);
      }
    } finally {
      graphics.dispose();
    }
    write(sheet, out);
  }

  /**
   * Writes an image as a PNG.
   */
  public static void png(Picture picture, OutputStream out) throws IOException {
    var image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, picture.width(), picture.height(), picture.pixels(), 0, picture.width());
    write(image, out);
  }

  private static void write(BufferedImage image, OutputStream out) throws IOException {
    try (var stream = new MemoryCacheImageOutputStream(out)) {
      ImageIO.write(image, "png", stream);
    }
  }

  private static void label(
      Graphics2D graphics, Look look, int x, int y, double time, double distance)
      throws IOException {
    int size = Math.max(7, Math.min(look.width(), look.height()) / 16);
    var seconds = String.format(Locale.ROOT, "%.2f s", time);
    var metres = String.format(Locale.ROOT, "%.2f m", distance);
    try {
      graphics.setRenderingHint(
          RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
      graphics.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, size));
      graphics.setColor(new Color(look.theme().text()));
      int margin = size * 2 / 3;
      graphics.drawString(seconds, x + margin, y + margin + size * 4 / 5);
      int width = graphics.getFontMetrics().stringWidth(metres);
      graphics.drawString(metres, x + look.width() - margin - width, y + margin + size * 4 / 5);
    } catch (LinkageError | InternalError | RuntimeException e) {
      // Which of these the JDK throws depends on what is missing: its library, fontconfig or fonts.
      throw new IOException(
          "Java finds no font for the labels; install fontconfig, libharfbuzz0b and fonts-dejavu-core",
          e);
    }
  }
}
