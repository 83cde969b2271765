package org.tagmata.cli.internal.run;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tagmata.cli.internal.call.CommandFailure;
import org.tagmata.model.value.Unit;
import org.tagmata.runs.driver.StopSignal;
import picocli.CommandLine.Option;

/** The option {@code --time-limit}, which pauses a run after a given time. */
final class TimeLimitOption {
  @Option(
      names = "--time-limit",
      paramLabel = "TIME",
      description = "Pauses the run after this time, such as 90s, 20min or 8h.")
  private @Nullable String limit;

  /** Returns a stop signal with this time limit, which counts from now. */
  StopSignal stopSignal() {
    if (limit == null) {
      return new StopSignal();
    }
    var time = Pattern.compile("(\\d*\\.?\\d+) *(ms|s|min|h)").matcher(limit);
    if (!time.matches() || Double.parseDouble(time.group(1)) == 0) {
      throw CommandFailure.usage(
          "--time-limit: '" + limit + "' is not a time above 0, such as 90s, 20min or 8h");
    }
    return new StopSignal(
        Unit.of(time.group(2)).orElseThrow().toSi(Double.parseDouble(time.group(1))));
  }
}
