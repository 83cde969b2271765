package org.tagmata.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tagmata.model.value.Numbers;
import org.tagmata.runs.internal.drive.Observer;
import org.tagmata.runs.internal.store.GenerationRecord;
import org.tagmata.runs.internal.store.Run;

/**
 * Shows how runs are going on standard error: a bar on a terminal, else a line now and then. The
 * bar is drawn here because JLine, which libraries ask for the width, resets the JVM's signal
 * handlers, so that Ctrl-C kills the process outright.
 */
final class ProgressDisplay implements Observer, AutoCloseable {
  private static final double LINE_SECONDS = 5;
  private static final double BAR_SECONDS = 0.1;
  private static final int WIDTH = 77;
  private static final int CELLS = 16;

  private final Call call;
  private final boolean interactive = isTerminal();
  private boolean drawn;
  private @Nullable Run run;
  private int index;
  private int count = 1;
  private @Nullable Mark first;
  private double printedSeconds = Double.NEGATIVE_INFINITY;
  private long trials;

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
    if (place == 0) {
      var folder = all == 1 ? begun.folder() : begun.folder().resolveSibling("");
      var runs = all == 1 ? "" : ", " + all + " runs,";
      call.terminal()
          .err()
          .println("Evolving " + begun.experiment() + runs + " in " + call.shown(folder));
    }
    if (interactive && !drawn) {
      show((double) place / all, "starting");
    }
  }

  @Override
  public void recorded(GenerationRecord generation, double progress) {
    trials += generation.born();
    var now = new Mark(System.nanoTime() / 1e9, (index + progress) / count, trials);
    if (first == null) {
      first = now;
    }
    if (now.seconds() - printedSeconds >= (interactive ? BAR_SECONDS : LINE_SECONDS)) {
      printedSeconds = now.seconds();
      show(
          now.progress(),
          place(generation)
              + ", training best "
              + Numbers.format(generation.championScore(), 4)
              + now.since(first));
    }
  }

  @Override
  public void note(String message) {
    close();
    call.terminal().err().println(message);
  }

  @Override
  public void warn(String message) {
    close();
    call.warn(message);
  }

  @Override
  public void close() {
    if (drawn) {
      // Wipes the ^C that the terminal echoes too.
      draw(" ".repeat(WIDTH + 2) + "\r");
      drawn = false;
    }
  }

  private String place(GenerationRecord generation) {
    var stage =
        run == null || run.stages().size() == 1
            ? ""
            : run.stages().get(generation.stage()).name() + ", ";
    var which = count == 1 ? "" : "run " + (index + 1) + "/" + count + ", ";
    return which + stage + (interactive ? "gen " : "generation ") + generation.number();
  }

  private void show(double progress, String words) {
    if (!interactive) {
      call.terminal().err().println(percent(progress) + " " + words);
      return;
    }
    int full = (int) (progress * CELLS);
    var line =
        percent(progress) + " [" + "#".repeat(full) + "-".repeat(CELLS - full) + "] " + words;
    if (line.length() > WIDTH) {
      int comma = line.lastIndexOf(", ", WIDTH);
      line = line.substring(0, comma < 0 ? WIDTH : comma);
    }
    draw(line + " ".repeat(WIDTH - line.length()));
    drawn = true;
  }

  private void draw(String line) {
    call.terminal().err().print("\r" + line);
    call.terminal().err().flush();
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
      var time = left < 100 ? left + " s" : left < 6000 ? left / 60 + " min" : left / 3600 + " h";
      var rate = Numbers.format((trials - start.trials) / elapsed, 3);
      return ", " + time + " left, " + rate + " trials/s";
    }
  }
}
