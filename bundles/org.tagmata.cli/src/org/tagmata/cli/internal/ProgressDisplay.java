package org.tagmata.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import org.tagmata.model.value.Numbers;
import org.tagmata.runs.internal.drive.Observer;
import org.tagmata.runs.internal.store.GenerationRecord;
import org.tagmata.runs.internal.store.Run;

/** Shows how runs are going on standard error: a bar on a terminal, else a line now and then. */
final class ProgressDisplay implements Observer, AutoCloseable {
  private static final double LINE_SECONDS = 5;
  private static final int TICKS = 10_000;

  private final Call call;
  private final boolean interactive = isTerminal();
  private @Nullable ProgressBar bar;
  private @Nullable Run run;
  private int index;
  private int count = 1;
  private @Nullable Mark first;
  private double printedSeconds = Double.NEGATIVE_INFINITY;
  private long trials;
  private volatile String words = "starting";

  ProgressDisplay(Call call) {
    this.call = call;
  }

  /** Whether there is a run that can be resumed. */
  boolean isUnderWay() {
    return run != null;
  }

  @Override
  public void began(Run begun, int place, int all) {
    run = begun;
    index = place;
    count = all;
    if (place == 0 && all == 1) {
      call.terminal()
          .err()
          .println("Evolving " + begun.experiment() + " in " + call.shown(begun.folder()));
    }
  }

  @Override
  public void recorded(GenerationRecord generation, double progress) {
    trials += generation.born();
    var now = new Mark(System.nanoTime() / 1e9, (index + progress) / count, trials);
    if (first == null) {
      first = now;
    }
    words =
        place(generation)
            + ", best "
            + Numbers.format(generation.championScore(), 4)
            + now.since(first);
    if (interactive) {
      bar().stepTo(Math.round(now.progress() * TICKS));
    } else if (now.seconds() - printedSeconds >= LINE_SECONDS) {
      printedSeconds = now.seconds();
      call.terminal().err().println(percent(now.progress()) + " " + words);
    }
  }

  @Override
  public void warn(String message) {
    close();
    call.warn(message);
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      bar = null;
    }
  }

  private String place(GenerationRecord generation) {
    var stage =
        run == null || run.stages().size() == 1
            ? ""
            : run.stages().get(generation.stage()).name() + ", ";
    var which = count == 1 ? "" : "run " + (index + 1) + "/" + count + ", ";
    return which + stage + "generation " + generation.number();
  }

  private ProgressBar bar() {
    if (bar == null) {
      bar =
          ProgressBar.builder()
              .setInitialMax(TICKS)
              .setUpdateIntervalMillis(200)
              .continuousUpdate()
              .clearDisplayOnFinish()
              .setRenderer((state, width) -> line(state.getNormalizedProgress(), width))
              .build();
    }
    return bar;
  }

  private String line(double progress, int width) {
    int cells = Math.max(10, Math.min(40, width - 70));
    int full = (int) (progress * cells);
    var line =
        percent(progress) + " [" + "#".repeat(full) + "-".repeat(cells - full) + "] " + words;
    return (line + " ".repeat(Math.max(0, width))).substring(0, Math.max(0, width));
  }

  private static String percent(double progress) {
    return String.format(Locale.ROOT, "%3d%%", (int) (100 * progress));
  }

  /** Java can only ask about standard input and output together, so Linux is asked directly. */
  private static boolean isTerminal() {
    if ("dumb".equals(System.getenv("TERM"))) {
      return false;
    }
    try {
      var device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException | UnsupportedOperationException notLinux) {
      return System.console() != null;
    }
  }

  private record Mark(double seconds, double progress, long trials) {
    /** The rate and the time left, once there is enough to judge by. */
    String since(Mark start) {
      double elapsed = seconds - start.seconds;
      if (elapsed < 1 || progress <= start.progress) {
        return "";
      }
      long left = Math.round(elapsed * (1 - progress) / (progress - start.progress));
      return ", "
          + Numbers.format((trials - start.trials) / elapsed, 3)
          + " trials/s, "
          + (left < 100 ? left + " s" : left < 6000 ? left / 60 + " min" : left / 3600 + " h")
          + " left";
    }
  }
}
