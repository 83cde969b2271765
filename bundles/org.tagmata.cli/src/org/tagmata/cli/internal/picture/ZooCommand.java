package org.tagmata.cli.internal.picture;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tagmata.cli.internal.call.CommandCall;
import org.tagmata.cli.internal.call.Subcommand;
import org.tagmata.render.media.MediaFormat;
import org.tagmata.runs.chart.DisplayFormat;
import org.tagmata.runs.film.Zoo;
import org.tagmata.runs.store.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code zoo} command, which shows the most different good bodies of a run side by side. */
@Command(
    name = "zoo",
    description = {
      "Films the good creatures of a run whose bodies differ most, and lists their true scores.",
      "The file ends in .mp4, .gif or .png."
    },
    footer = {
      "  tagmata zoo runs/zoo-1 -o zoo.gif",
      "  tagmata zoo runs/zoo-1 --count 6 -o zoo.png"
    })
public final class ZooCommand implements Subcommand {

  @Parameters(
      paramLabel = "RUN",
      description = "A run in which bodies evolve. It may still be running.")
  private Path folder = Path.of("");

  @Mixin private FilmOutput output = new FilmOutput();

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "The most creatures to show; by default " + Zoo.DEFAULT_EXHIBITS + ".")
  private @Nullable Integer count;

  @Override
  public void run(CommandCall call) throws IOException {
    int most = FrameOptions.inRange("--count", count, Zoo.DEFAULT_EXHIBITS, Zoo.MAX_EXHIBITS);
    output.write(
        call,
        List.of(MediaFormat.MP4, MediaFormat.GIF, MediaFormat.PNG),
        (style, progress) -> {
          var zoo = Zoo.of(Run.open(call.resolve(folder)), most, progress);
          var footage = zoo.footage(style);
          call.put("creatures", zoo.exhibits().stream().map(ZooCommand::describe).toList());
          call.println("creature  parts  limbs  best      recheck");
          for (var each : zoo.exhibits()) {
            call.println(
                String.format(
                    Locale.ROOT,
                    "%-9d %-6d %-6d %-9s %s",
                    each.id(),
                    each.parts(),
                    each.limbs(),
                    DisplayFormat.score(each.unseen().fitness()),
                    DisplayFormat.score(each.recheck())));
          }
          return footage;
        });
  }

  private static Map<String, Object> describe(Zoo.Exhibit exhibit) {
    var keys = new LinkedHashMap<String, Object>();
    keys.put("creature", exhibit.id());
    keys.put("parts", exhibit.parts());
    keys.put("limbs", exhibit.limbs());
    keys.put("best", exhibit.unseen().fitness());
    keys.put("recheck", exhibit.recheck());
    keys.put("measures", exhibit.unseen().measures());
    return keys;
  }
}
