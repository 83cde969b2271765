package org.tagmata.cli.internal.call;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/**
 * Shows progress on standard error: as a bar on a terminal, and otherwise as a line every few
 * seconds.
 *
 * <p>No library draws the bar, because those libraries ask JLine for the terminal's width, and
 * JLine resets the JVM's signal handlers, so that Ctrl-C would kill the process without a clean
 * pause.
 */
public final class TerminalProgressBar implements AutoCloseable {
  private static final double LINE_INTERVAL_SECONDS = 5;
  private static final double BAR_INTERVAL_SECONDS = 0.1;

  /** The length of the line. It leaves room for an echoed ^C in a terminal of 80 columns. */
  private static final int WIDTH = 77;

  /** The number of characters in the bar itself. */
  private static final int CELLS = 16;

  private final PrintStream err;
  private final boolean interactive = isTerminal();
  private boolean drawn;
  private double printedSeconds = Double.NEGATIVE_INFINITY;

  public TerminalProgressBar(CommandCall call) {
    err = call.terminal().err();
  }

  public boolean isInteractive() {
    return interactive;
  }

  public boolean isDrawn() {
    return drawn;
  }

  /**
   * Returns whether enough time has passed to show progress again, and if so starts the next
   * interval.
   */
  public boolean isDue(double seconds) {
    boolean due =
        seconds - printedSeconds >= (interactive ? BAR_INTERVAL_SECONDS : LINE_INTERVAL_SECONDS);
    printedSeconds = due ? seconds : printedSeconds;
    return due;
  }

  /** Erases the bar, and the ^C that the terminal may have echoed after it. */
  @Override
  public void close() {
    if (drawn) {
      draw(" ".repeat(WIDTH + 2) + "\r");
      drawn = false;
    }
  }

  /** Shows a fraction from 0 to 1, followed by some text. */
  public void show(double progress, String text) {
    if (!interactive) {
      err.println(percent(progress) + " " + text);
      return;
    }
    int filledCells = (int) (progress * CELLS);
    var line =
        percent(progress)
            + " ["
            + "#".repeat(filledCells)
            + "-".repeat(CELLS - filledCells)
            + "] "
            + text;
    if (line.length() > WIDTH) {
      int comma = line.lastIndexOf(", ", WIDTH);
      line = line.substring(0, comma < 0 ? WIDTH : comma);
    }
    draw(line + " ".repeat(WIDTH - line.length()));
    drawn = true;
  }

  private void draw(String line) {
    err.print("\r" + line);
    err.flush();
  }

  private static String percent(double progress) {
    return String.format(Locale.ROOT, "%3d%%", (int) (100 * progress));
  }

  /**
   * Returns whether standard error is a terminal. Java can only tell that of standard input and
   * output together, so on Linux this looks in {@code /proc}.
   */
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
}
