package org.tagmata.cli.internal;

import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tagmata.render.internal.media.Look;
import org.tagmata.render.internal.media.Medium;
import org.tagmata.render.internal.media.Span;
import org.tagmata.render.internal.scene.Theme;
import picocli.CommandLine.Option;

/**
 * The options of {@code export} for pictures and video. Those about time also apply to glTF.
 */
final class PictureOptions {
  private static final Pattern SIZE = Pattern.compile("(\\d{1,9})[xX](\\d{1,9})");

  @Option(names = "--size", paramLabel = "WxH", description = "The pixels of a frame: 960x540.")
  private @Nullable String size;

  @Option(
      names = "--theme",
      paramLabel = "NAME",
      description = "A picture's colours: light, the default, or dark.")
  private @Nullable String theme;

  @Option(
      names = "--frames",
      paramLabel = "N",
      description = "How many frames a .png has; by default 8.")
  private @Nullable Integer frames;

  @Option(
      names = "--fps",
      paramLabel = "N",
      description = "Frames a second of a .gif, an .mp4 or a .glb.")
  private @Nullable Integer fps;

  @Option(
      names = "--from",
      paramLabel = "SECONDS",
      description = "Where in the trial a picture, video or animation begins.")
  private @Nullable Double from;

  @Option(names = "--to", paramLabel = "SECONDS", description = "Where it ends.")
  private @Nullable Double to;

  /**
   * Returns the part of the trial that {@code --from} and {@code --to} select.
   */
  Span span() {
    var span = new Span(from == null ? 0 : from, to == null ? Span.WHOLE.to() : to);
    if (!(span.from() >= 0 && span.to() >= span.from())) {
      throw Failure.wrongCall("--from must be at least 0, and --to no less than it");
    }
    return span;
  }

  /**
   * Returns the size and theme that were asked for. The defaults are the medium's own size and the light theme.
   */
  Look look(Medium medium) {
    var colours = colours();
    if (size == null) {
      return medium.usualLook(colours);
    }
    var sides = SIZE.matcher(size);
    if (!sides.matches()) {
      throw Failure.wrongCall("--size: '" + size + "' is not a size, such as 960x540");
    }
    try {
      return new Look(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)), colours);
    } catch (IllegalArgumentException e) {
      throw Failure.wrongCall("--size: " + e.getMessage());
    }
  }

  /**
   * Returns the number of frames of a PNG strip, or the frames per second of a GIF or a video.
   */
  int frames(Medium medium) {
    if (medium == Medium.PNG) {
      refuse("--fps", fps, "a .gif, an .mp4 or a .glb");
      return within("--frames", frames, medium.usualFrames(), medium.mostFrames());
    }
    refuse("--frames", frames, "a .png");
    return within("--fps", fps, medium.usualFrames(), medium.mostFrames());
  }

  /**
   * Returns the keyframes per second of a glTF animation, and rejects the options that only images have.
   */
  int keyRate(int usual, int most) {
    refusePixels();
    return within("--fps", fps, usual, most);
  }

  /**
   * Throws a usage error if any of these options was given. It is called for formats that show no motion.
   */
  void refuseAll() {
    refusePixels();
    refuse("--from", from, "a picture, a video or a .glb");
    refuse("--to", to, "a picture, a video or a .glb");
    refuse("--fps", fps, "a .gif, an .mp4 or a .glb");
  }

  private void refusePixels() {
    refuse("--size", size, "a picture or a video");
    refuse("--theme", theme, "a picture or a video");
    refuse("--frames", frames, "a .png");
  }

  private Theme colours() {
    try {
      return theme == null ? Theme.LIGHT : Theme.valueOf(theme.toUpperCase(Locale.ROOT));
    } catch (IllegalArgumentException e) {
      throw Failure.wrongCall("--theme must be light or dark, not '" + theme + "'");
    }
  }

  private static void refuse(String option, @Nullable Object value, String use) {
    if (value != null) {
      throw Failure.wrongCall(option + " is only for " + use);
    }
  }

  private static int within(String option, @Nullable Integer value, int usual, int most) {
    if (value != null && (value < 1 || value > most)) {
      throw Failure.wrongCall(option + " must be 1 to " + most + ", not " + value);
    }
    return value == null ? usual : value;
  }
}
