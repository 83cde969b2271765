package org.tagmata.render.internal.media;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import org.tagmata.render.internal.scene.Clip;
import org.tagmata.render.internal.scene.Theme;

/** The files that a clip can become, with their usual sizes. */
public enum Medium {
  /** Eight frames are a seventh of the trial apart, which no round frequency is in step with. */
  PNG(400, 320, 8, 60),
  GIF(480, 270, 25, Gif.FASTEST),
  MP4(960, 540, 30, Mp4.FASTEST);

  private final int width;
  private final int height;
  private final int usualFrames;
  private final int mostFrames;

  Medium(int width, int height, int usualFrames, int mostFrames) {
    this.width = width;
    this.height = height;
    this.usualFrames = usualFrames;
    this.mostFrames = mostFrames;
  }

  /** With its dot. */
  public String extension() {
    return "." + name().toLowerCase(Locale.ROOT);
  }

  public Look usualLook(Theme theme) {
    return new Look(width, height, theme);
  }

  /** The frames of a strip, or those of one second of a film. */
  public int usualFrames() {
    return usualFrames;
  }

  public int mostFrames() {
    return mostFrames;
  }

  /**
   * Returns how many poses a second to record for so many frames. The bodies glide between them.
   */
  public static double recordingRate(int frames) {
    return Math.max(50, 2 * frames);
  }

  /**
   * Writes a file.
   *
   * @param frames counts as in {@link #usualFrames}
   * @param progress is told the share that is done, on this thread; it may throw to cancel
   */
  public void write(Clip clip, Span span, Look look, int frames, Path file, DoubleConsumer progress)
      throws IOException {
    if (this == MP4) {
      Mp4.write(clip, span, look, frames, file, progress);
      return;
    }
    try (var out = new BufferedOutputStream(Files.newOutputStream(file))) {
      if (this == GIF) {
        Gif.write(clip, span, look, frames, out, progress);
      } else {
        Stills.strip(clip, span, look, frames, out, progress);
      }
    }
  }
}
