package org.tagmata.cli.internal.creature;

import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tagmata.cli.internal.call.CommandFailure;
import org.tagmata.render.media.FrameStyle;
import org.tagmata.render.media.MediaFormat;
import org.tagmata.render.media.TrialSpan;
import org.tagmata.render.scene.SceneTheme;
import picocli.CommandLine.Option;

/** The options of {@code export} for pictures and video. Those about time also apply to glTF. */
final class PictureOptions {
  private static final Pattern SIZE = Pattern.compile("(\\d{1,9})[xX](\\d{1,9})");

  @Option(
      names = "--size",
      paramLabel = "WxH",
      description = "The size of a frame in pixels, such as 960x540.")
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
      description = "Frames per second of a .gif, an .mp4 or a .glb.")
  private @Nullable Integer fps;

  @Option(
      names = "--from",
      paramLabel = "SECONDS",
      description = "Where in the trial a picture, video or animation begins.")
  private @Nullable Double from;

  @Option(names = "--to", paramLabel = "SECONDS", description = "Where in the trial it ends.")
  private @Nullable Double to;

  /** Returns the part of the trial that {@code --from} and {@code --to} select. */
  TrialSpan span() {
    var span = new TrialSpan(from == null ? 0 : from, to == null ? TrialSpan.WHOLE.to() : to);
    if (!(span.from() >= 0 && span.to() >= span.from())) {
      throw CommandFailure.usage("--from must be at least 0, and --to no less than it");
    }
    return span;
  }

  /**
   * Returns the size and theme that were asked for. The defaults are the medium's own size and the
   * light theme.
   */
  FrameStyle look(MediaFormat medium) {
    var colours = parseTheme();
    if (size == null) {
      return medium.defaultStyle(colours);
    }
    var sides = SIZE.matcher(size);
    if (!sides.matches()) {
      throw CommandFailure.usage("--size: '" + size + "' is not a size, such as 960x540");
    }
    try {
      return new FrameStyle(
          Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)), colours);
    } catch (IllegalArgumentException e) {
      throw CommandFailure.usage("--size: " + e.getMessage());
    }
  }

  /** Returns the number of frames of a PNG strip, or the frames per second of a GIF or a video. */
  int frames(MediaFormat medium) {
    if (medium == MediaFormat.PNG) {
      reject("--fps", fps, "a .gif, an .mp4 or a .glb");
      return inRange("--frames", frames, medium.defaultFrames(), medium.maxFrames());
    }
    reject("--frames", frames, "a .png");
    return inRange("--fps", fps, medium.defaultFrames(), medium.maxFrames());
  }

  /**
   * Returns the keyframes per second of a glTF animation, and rejects the options that only images
   * have.
   */
  int keyframeRate(int defaultValue, int maximum) {
    rejectImageOptions();
    return inRange("--fps", fps, defaultValue, maximum);
  }

  /**
   * Throws a usage error if any of these options was given. It is called for formats that show no
   * motion.
   */
  void rejectAll() {
    rejectImageOptions();
    reject("--from", from, "a picture, a video or a .glb");
    reject("--to", to, "a picture, a video or a .glb");
    reject("--fps", fps, "a .gif, an .mp4 or a .glb");
  }

  private void rejectImageOptions() {
    reject("--size", size, "a picture or a video");
    reject("--theme", theme, "a picture or a video");
    reject("--frames", frames, "a .png");
  }

  private SceneTheme parseTheme() {
    try {
      return theme == null ? SceneTheme.LIGHT : SceneTheme.valueOf(theme.toUpperCase(Locale.ROOT));
    } catch (IllegalArgumentException e) {
      throw CommandFailure.usage("--theme must be light or dark, not '" + theme + "'");
    }
  }

  private static void reject(String option, @Nullable Object value, String appliesTo) {
    if (value != null) {
      throw CommandFailure.usage(option + " is only for " + appliesTo);
    }
  }

  private static int inRange(
      String option, @Nullable Integer value, int defaultValue, int maximum) {
    if (value != null && (value < 1 || value > maximum)) {
      throw CommandFailure.usage(option + " must be 1 to " + maximum + ", not " + value);
    }
    return value == null ? defaultValue : value;
  }
}
