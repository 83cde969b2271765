package org.tagmata.cli.internal;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tagmata.model.value.Unit;
import org.tagmata.runs.internal.drive.Stop;
import picocli.CommandLine.Option;

/**
 * The option {@code --time-limit}, which pauses a run after a given time.
 */
final class TimeLimit {
  @Option(
      names = "--time-limit",
      paramLabel = "TIME",
      description = "Pauses the run after so long, such as 90s, 20min or 8h.")
  private @Nullable String given;

  /**
   * Returns a stop signal with this time limit, which counts from now.
   */
  Stop stop() {
    if (given == null) {
      return new Stop();
    }
    var time = Pattern.compile("(\\d*\\.?\\d+) *(ms|s|min|h)").matcher(given);
    if (!time.matches() || Double.parseDouble(time.group(1)) == 0) {
      throw Failure.wrongCall(
          "--time-limit: '" + given + "' is not a time above 0, such as 90s, 20min or 8h");
    }
    return new Stop(Unit.of(time.group(2)).orElseThrow().toSi(Double.parseDouble(time.group(1))));
  }
}
