package org.tagmata.cli.internal.creature;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.cli.internal.call.CommandCall;
import org.tagmata.cli.internal.call.CommandFailure;
import org.tagmata.gltf.CustomSkin;
import org.tagmata.gltf.GlbExporter;
import org.tagmata.gltf.GltfExportOptions;
import org.tagmata.gltf.InvalidSkinException;
import org.tagmata.render.media.TrialSpan;
import picocli.CommandLine.Option;

/**
 * The options of {@code export} that apply only to glTF, and the printing of what a glTF export
 * reports.
 */
final class GltfOptions {
  static final String EXTENSION = ".glb";

  @Option(
      names = "--loop",
      description =
          "In a .glb, keeps only the best gait cycle, facing forward, as a seamless loop.")
  private boolean loop;

  @Option(names = "--in-place", description = "In a .glb, makes the creature move on the spot.")
  private boolean inPlace;

  @Option(
      names = "--skin",
      arity = "0..1",
      paramLabel = "MODEL.glb",
      description =
          "In a .glb, makes one skinned mesh of the creature's shapes, or of your own model.")
  private @Nullable String skin;

  /**
   * Throws a usage error if any of these options was given. It is called for formats other than
   * glTF.
   */
  void rejectAll() {
    if (loop || inPlace || skin != null) {
      var option = loop ? "--loop" : inPlace ? "--in-place" : "--skin";
      throw CommandFailure.usage(option + " is only for a " + EXTENSION);
    }
  }

  /** Returns the file of the user's skin model, or an empty list if none was named. */
  List<Path> inputs(CommandCall call) {
    return skin == null || skin.isEmpty() ? List.of() : List.of(call.resolve(Path.of(skin)));
  }

  GltfExportOptions settings(CommandCall call, int fps, TrialSpan span) {
    var model = inputs(call).stream().map(file -> readSkin(call, file)).findAny().orElse(null);
    return new GltfExportOptions(fps, span, loop, inPlace, skin != null, model);
  }

  static void print(CommandCall call, GlbExporter.Report report) {
    report.warnings().forEach(call::warn);
    call.result("duration", report.seconds(), "s");
    call.result("keys", report.keys());
    var stride = report.stride();
    if (stride != null) {
      call.put("cyclic", stride.cyclic());
      call.put("cycleStart", stride.from());
      call.row("cycle start", stride.from(), "s");
      call.result("mismatch", stride.mismatch());
      call.put("strideLength", stride.length());
      call.row("stride length", stride.length(), "m");
      call.put("strideSpeed", stride.speed());
      call.row("stride speed", stride.speed(), "m/s");
    }
  }

  private static CustomSkin readSkin(CommandCall call, Path file) {
    var prefix = "cannot use " + call.displayPath(file) + " as a skin: ";
    try {
      return CustomSkin.read(file);
    } catch (InvalidSkinException e) {
      throw CommandFailure.error(prefix + e.getMessage());
    } catch (IOException e) {
      throw CommandFailure.error(prefix + CommandFailure.reason(e));
    }
  }
}
