package org.tagmata.cli.internal.call;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.tagmata.model.value.Numbers;

/**
 * One invocation of a command. The command gives its results and problems to this object, which
 * prints them either as text for people or, with {@code --json}, as one JSON object that always has
 * the keys {@code ok} and {@code problems}.
 */
public final class CommandCall {
  private static final int SIGNIFICANT_DIGITS = 6;

  private final Terminal terminal;
  private final boolean json;
  private final Map<String, @Nullable Object> jsonValues = new LinkedHashMap<>();
  private final Map<String, String> tableRows = new LinkedHashMap<>();
  private final List<CommandProblem> problems = new ArrayList<>();
  private final CountDownLatch finished = new CountDownLatch(1);
  private volatile String resumeHint = "";
  private volatile Runnable beforeProblem = () -> {};

  public CommandCall(Terminal terminal, boolean json) {
    this.terminal = terminal;
    this.json = json;
  }

  /** Returns the command's streams and working directory. Progress belongs on {@code err()}. */
  public Terminal terminal() {
    return terminal;
  }

  /** Resolves a path that the user gave against the working directory. */
  public Path resolve(Path given) {
    return terminal.directory().resolve(given);
  }

  /**
   * Returns a path as the user would write it: relative if it lies below the working directory, and
   * otherwise absolute.
   */
  public String displayPath(Path path) {
    var absolute = resolve(path).normalize();
    if (!absolute.startsWith(terminal.directory())) {
      return absolute.toString();
    }
    return absolute.equals(terminal.directory())
        ? "."
        : terminal.directory().relativize(absolute) + "";
  }

  /** Returns {@link #displayPath}, quoted if necessary so that a shell reads it as one word. */
  public String shellQuoted(Path path) {
    var displayPath = displayPath(path);
    return displayPath.matches("[\\p{L}\\p{N}_./=+:\\\\-]+")
        ? displayPath
        : "'" + displayPath.replace("'", "'\\''") + "'";
  }

  /**
   * Remembers the command that resumes the work, for the message that is printed if the process has
   * to be abandoned.
   */
  public void setResumeCommand(String command) {
    resumeHint = "; then continue with: " + command;
  }

  /**
   * Reports an error and halts the JVM, which is the only way out of a plug-in call that never
   * returns. A run recovers from this as it does from a crash.
   */
  public void abandon(String message) {
    terminal.err().println();
    error(message + resumeHint);
    Runtime.getRuntime().halt(finish(CommandFailure.EXIT_ERROR));
  }

  /** Adds a result both to the JSON object and to the table that people see. */
  public void result(String key, @Nullable Object value) {
    result(key, value, "");
  }

  /**
   * Adds a result to the JSON object and to the table.
   *
   * @param note a unit or a few words that follow the value in the table
   */
  public void result(String key, @Nullable Object value, String note) {
    put(key, value);
    row(key, value, note);
  }

  /**
   * Adds a result to the JSON object only. A value that is not a map, a collection, a number, a
   * boolean or null is written as its text.
   */
  public void put(String key, @Nullable Object value) {
    jsonValues.put(key, value);
  }

  /** Adds a row to the table only. A null value is shown as "none". */
  public void row(String label, @Nullable Object value, String note) {
    tableRows.put(label, value == null ? "none" : (readable(value) + " " + note).strip());
  }

  /**
   * Prints the table's rows so far and then a line of text. With {@code --json} it prints nothing.
   */
  public void println(String line) {
    printTable();
    if (!json) {
      terminal.out().println(line);
    }
  }

  /**
   * Sets an action that runs before each problem is printed. A progress bar uses it to erase
   * itself, since the problem would otherwise be printed on the bar's line.
   */
  void beforeEachProblem(Runnable action) {
    beforeProblem = action;
  }

  /**
   * Reports an error that concerns no particular file. The command continues, but ends with status
   * 1.
   */
  public void error(String message) {
    report(new CommandProblem(true, null, 0, 0, message));
  }

  /** Reports a warning that concerns no particular file. */
  public void warn(String message) {
    report(new CommandProblem(false, null, 0, 0, message));
  }

  /**
   * Prints a problem on standard error at once, unless it is a duplicate. An error makes the
   * command end with status 1.
   */
  public void report(CommandProblem problem) {
    if (!problems.contains(problem)) {
      problems.add(problem);
      beforeProblem.run();
      terminal.err().println(problem.text());
    }
  }

  /** Returns the problems that have been reported so far. */
  public List<CommandProblem> problems() {
    return List.copyOf(problems);
  }

  /**
   * Prints the rest of the table, or the JSON object, and returns the exit status. A status of 0
   * becomes 1 if an error was reported.
   */
  public int finish(int status) {
    int exitStatus =
        status == 0 && problems.stream().anyMatch(CommandProblem::error)
            ? CommandFailure.EXIT_ERROR
            : status;
    printTable();
    if (json) {
      var all = new LinkedHashMap<String, @Nullable Object>();
      all.put("ok", exitStatus == 0);
      all.putAll(jsonValues);
      all.put("problems", problems.stream().map(CommandProblem::json).toList());
      terminal.out().println(JsonPrinter.print(all));
    }
    terminal.out().flush();
    finished.countDown();
    return exitStatus;
  }

  /**
   * Waits, on another thread, until {@link #finish} has printed everything. Returns false if that
   * takes longer than the given seconds.
   */
  public boolean awaitFinish(int seconds) {
    try {
      return finished.await(seconds, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  /** Returns a number with its noun in the singular or plural, such as "1 file" or "2 files". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  private static String readable(Object value) {
    return value instanceof Double number
        ? Numbers.format(number, SIGNIFICANT_DIGITS)
        : value.toString();
  }

  private void printTable() {
    if (!json) {
      int width = tableRows.keySet().stream().mapToInt(String::length).max().orElse(0) + 2;
      tableRows.forEach(
          (label, text) ->
              terminal.out().println(label + " ".repeat(width - label.length()) + text));
    }
    tableRows.clear();
  }
}
