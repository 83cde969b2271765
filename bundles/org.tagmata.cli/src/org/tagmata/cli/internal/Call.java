package org.tagmata.cli.internal;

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
 * One invocation of a command. The command gives its results and problems to this object, which prints them either as text for people or, with {@code --json}, as one JSON object that always has the keys {@code ok} and {@code problems}.
 */
final class Call {
  private static final int DIGITS = 6;

  private final Terminal terminal;
  private final boolean json;
  private final Map<String, @Nullable Object> values = new LinkedHashMap<>();
  private final Map<String, String> table = new LinkedHashMap<>();
  private final List<Remark> remarks = new ArrayList<>();
  private final CountDownLatch finished = new CountDownLatch(1);
  private volatile String wayOn = "";
  private volatile Runnable beforeRemark = () -> {};

  Call(Terminal terminal, boolean json) {
    this.terminal = terminal;
    this.json = json;
  }

  /**
   * Returns the command's streams and working directory. Progress belongs on {@code err()}.
   */
  Terminal terminal() {
    return terminal;
  }

  /**
   * Resolves a path that the user gave against the working directory.
   */
  Path resolve(Path given) {
    return terminal.directory().resolve(given);
  }

  /**
   * Returns a path as the user would write it: relative if it lies below the working directory, and otherwise absolute.
   */
  String shown(Path path) {
    var full = resolve(path).normalize();
    if (!full.startsWith(terminal.directory())) {
      return full.toString();
    }
    return full.equals(terminal.directory()) ? "." : terminal.directory().relativize(full) + "";
  }

  /**
   * Returns {@link #displayPath}, quoted if necessary so that a shell reads it as one word.
   */
  String quoted(Path path) {
    var shown = shown(path);
    return shown.matches("[\\p{L}\\p{N}_./=+:\\\\-]+")
        ? shown
        : "'" + shown.replace("'", "'\\''") + "'";
  }

  /**
   * Remembers the command that resumes the work, for the message that is printed if the process has to be abandoned.
   */
  void continuesWith(String command) {
    wayOn = "; then continue with: " + command;
  }

  /**
   * Returns the end of a message that tells how to resume the work, or an empty string if the work cannot be resumed.
   */
  String wayOn() {
    return wayOn;
  }

  /**
   * Adds a result both to the JSON object and to the table that people see.
   */
  void result(String key, @Nullable Object value) {
    result(key, value, "");
  }

  /**
   * Adds a result to the JSON object and to the table.
   * @param note a unit or a few words that follow the value in the table
   */
  void result(String key, @Nullable Object value, String note) {
    put(key, value);
    row(key, value, note);
  }

  /**
   * Adds a result to the JSON object only. A value that is not a map, a collection, a number, a boolean or null is written as its text.
   */
  void put(String key, @Nullable Object value) {
    values.put(key, value);
  }

  /**
   * Adds a row to the table only. A null value is shown as "none".
   */
  void row(String label, @Nullable Object value, String note) {
    table.put(label, value == null ? "none" : (readable(value) + " " + note).strip());
  }

  /**
   * Prints the table's rows so far and then a line of text. With {@code --json} it prints nothing.
   */
  void println(String line) {
    printTable();
    if (!json) {
      terminal.out().println(line);
    }
  }

  /**
   * Sets an action that runs before each problem is printed. A progress bar uses it to erase itself, since the problem would otherwise be printed on the bar's line.
   */
  void beforeEachRemark(Runnable wipe) {
    beforeRemark = wipe;
  }

  void warn(String message) {
    report(new Remark(false, null, 0, 0, message));
  }

  /**
   * Prints a problem on standard error at once, unless it is a duplicate. An error makes the command end with status 1.
   */
  void report(Remark remark) {
    if (!remarks.contains(remark)) {
      remarks.add(remark);
      beforeRemark.run();
      terminal.err().println(remark.text());
    }
  }

  /**
   * Returns the problems that have been reported so far.
   */
  List<Remark> remarks() {
    return List.copyOf(remarks);
  }

  /**
   * Prints the rest of the table, or the JSON object, and returns the exit status. A status of 0 becomes 1 if an error was reported.
   */
  int finish(int status) {
    int last = status == 0 && remarks.stream().anyMatch(Remark::error) ? Failure.BAD_FILES : status;
    printTable();
    if (json) {
      var all = new LinkedHashMap<String, @Nullable Object>();
      all.put("ok", last == 0);
      all.putAll(values);
      all.put("problems", remarks.stream().map(Remark::json).toList());
      terminal.out().println(Json.text(all));
    }
    terminal.out().flush();
    finished.countDown();
    return last;
  }

  /**
   * Waits, on another thread, until {@link #finish} has printed everything. Returns false if that takes longer than the given seconds.
   */
  boolean awaitFinish(int seconds) {
    try {
      return finished.await(seconds, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  /**
   * Returns a number with its noun in the singular or plural, such as "1 file" or "2 files".
   */
  static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  private static String readable(Object value) {
    return value instanceof Double number ? Numbers.format(number, DIGITS) : value.toString();
  }

  private void printTable() {
    if (!json) {
      int width = table.keySet().stream().mapToInt(String::length).max().orElse(0) + 2;
      table.forEach(
          (label, text) ->
              terminal.out().println(label + " ".repeat(width - label.length()) + text));
    }
    table.clear();
  }
}
