package org.tagmata.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.tagmata.core.internal.trial.Replay;
import org.tagmata.core.internal.trial.TrialProgress;
import org.tagmata.exchange.internal.RobotFormat;
import org.tagmata.gltf.internal.Glb;
import org.tagmata.gltf.internal.Settings;
import org.tagmata.model.value.Numbers;
import org.tagmata.render.internal.media.Medium;
import org.tagmata.render.internal.media.Stills;
import org.tagmata.render.internal.scene.Clip;
import org.tagmata.render.internal.scene.Clips;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The {@code export} command, which writes a creature as a script, a picture, a video, a glTF animation or a robot model. The extension of the output file chooses the format.
 */
@Command(
    name = "export",
    description = "Writes a creature to a file, in the format that its extension names.",
    footer = {
      "  tagmata export runs/walk-1 -o walker.creature",
      "  tagmata export runs/walk-1 --creature 42 -o ancestor.creature",
      "  tagmata export runs/walk-1 -o walker.glb --loop --in-place --skin",
      "  tagmata export quadruped.creature -o quadruped.xml",
      "  tagmata export quadruped.creature -o stride.png --from 2 --to 3",
      "  tagmata export runs/walk-1 -o champion.mp4 --size 1920x1080"
    })
final class ExportCommand implements Subcommand {
  @Mixin private SubjectOptions options = new SubjectOptions();

  @Mixin private PictureOptions pictures = new PictureOptions();

  @Mixin private GltfOptions gltf = new GltfOptions();

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "FILE",
      description = "Ends in .creature, .png, .gif, .mp4, .glb, .xml (MJCF) or .urdf.")
  private Path out = Path.of("");

  /**
   * Returns the formats by their extension. Creating a format checks its options, so that a usage error is reported before any input is read.
   */
  private Map<String, Supplier<Format>> formats() {
    var formats = new LinkedHashMap<String, Supplier<Format>>();
    formats.put(".creature", this::script);
    for (var medium : Medium.values()) {
      formats.put(medium.extension(), () -> picture(medium));
    }
    formats.put(GltfOptions.EXTENSION, this::animation);
    for (var robot : RobotFormat.values()) {
      formats.put(robot.extension(), () -> robot(robot));
    }
    return formats;
  }

  @Override
  public void run(Call call) throws IOException {
    var formats = formats();
    var extension =
        String.valueOf(out.getFileName()).replaceFirst("^.*(?=\\.)", "").toLowerCase(Locale.ROOT);
    var chosen = formats.get(extension);
    if (chosen == null) {
      throw Failure.wrongCall(
          "the name '%s' must end in one of %s".formatted(out, String.join(" ", formats.keySet())));
    }
    if (!extension.equals(GltfOptions.EXTENSION)) {
      gltf.refuseAll();
    }
    var format = chosen.get();
    var subject = options.load(call);
    var inputs = new ArrayList<>(subject.inputs());
    inputs.addAll(gltf.inputs(call));
    var file = Outputs.check(call, out, inputs);
    Outputs.replace(call, file, aside -> format.write(call, subject, aside));
    call.put("file", file.normalize());
    call.put("format", extension.substring(1));
    call.put("creature", subject.id());
    call.println("Wrote " + call.shown(file));
  }

  private Format script() {
    pictures.refuseAll();
    return (call, subject, file) -> {
      options.warnOfTrialOptions(call, false);
      Files.writeString(file, subject.script());
    };
  }

  private Format robot(RobotFormat robot) {
    pictures.refuseAll();
    return (call, subject, file) -> {
      options.warnOfTrialOptions(call, true);
      var exported = robot.write(subject.grow().anatomy(), subject.conditions().plainLandscape());
      exported.warnings().forEach(call::warn);
      Files.writeString(file, exported.text());
    };
  }

  private Format picture(Medium medium) {
    var span = pictures.span();
    var look = pictures.look(medium);
    int frames = pictures.frames(medium);
    if (medium == Medium.PNG && (long) look.width() * look.height() * frames > Stills.MOST_PIXELS) {
      throw Failure.wrongCall(
          "a strip may have %s million pixels; choose a smaller --size or fewer --frames"
              .formatted(Stills.MOST_PIXELS / 1_000_000));
    } else if (medium == Medium.MP4 && (look.width() % 2 != 0 || look.height() % 2 != 0)) {
      throw Failure.wrongCall(
          "--size: a video's sides must be even, not " + look.width() + "x" + look.height());
    }
    double rate = Medium.recordingRate(frames);
    return (call, subject, file) -> {
      var clip = clip(call, subject, rate);
      try (var progress = new TaskProgress(call, "drawing")) {
        medium.write(clip, span, look, frames, file, progress);
      }
    };
  }

  private Format animation() {
    var span = pictures.span();
    int fps = pictures.keyRate(Settings.USUAL_FPS, Settings.MOST_FPS);
    return (call, subject, file) -> {
      var settings = gltf.settings(call, fps, span);
      var clip = clip(call, subject, settings.recordingRate());
      try (var stream = Files.newOutputStream(file)) {
        GltfOptions.print(call, Glb.write(clip, settings, stream));
      }
    };
  }

  private Clip clip(Call call, Subject subject, double framesPerSecond) {
    // Growing first reports genes that give no valid body as an error in the user's files.
    subject.grow();
    Replay replay;
    try (var progress = new TaskProgress(call, "simulating")) {
      var polled = TrialProgress.ofReplay(subject.conditions(), progress);
      replay = Replay.record(subject.genotype(), subject.conditions(), framesPerSecond, polled);
    }
    subject.judge(call, replay.result());
    var clip = Clips.of(replay, subject.conditions());
    double seconds = clip.scoredTimes().width();
    if (pictures.span().from() > seconds) {
      throw Failure.wrongCall(
          "--from is after the trial's end at " + Numbers.format(seconds, 4) + " s");
    }
    return clip;
  }

  /**
   * Writes a creature in one file format.
   */
  interface Format {
    /**
     * Writes to an empty temporary file, which is renamed to the output if this method returns normally.
     */
    void write(Call call, Subject subject, Path file) throws IOException;
  }
}
