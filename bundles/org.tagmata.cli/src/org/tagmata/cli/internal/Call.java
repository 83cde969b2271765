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
 * One use of a command. It collects what the command found, and prints that as lines for people or
 * as one JSON object, which always has {@code ok} and {@code problems}.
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

  /** The raw streams. Progress goes to {@code err()}. */
  Terminal terminal() {
    return terminal;
  }

  /** The absolute form of a path that the user gave. */
  Path resolve(Path given) {
    return terminal.directory().resolve(given);
  }

  /** A path as the user would write it: relative if it lies below where they stand. */
  String shown(Path path) {
    var full = resolve(path).normalize();
    if (!full.startsWith(terminal.directory())) {
      return full.toString();
    }
    return full.equals(terminal.directory()) ? "." : terminal.directory().relativize(full) + "";
  }

  /** The same as one word of a shell's command. */
  String quoted(Path path) {
    var shown = shown(path);
    return shown.matches("[\\p{L}\\p{N}_./=+:\\\\-]+")
        ? shown
        : "'" + shown.replace("'", "'\\''") + "'";
  }

  /** Notes the command that continues the work, should the process have to be abandoned. */
  void continuesWith(String command) {
    wayOn = "; then continue with: " + command;
  }

  /** That, as the end of a message; or nothing. */
  String wayOn() {
    return wayOn;
  }

  /** A key of the JSON, and a row of the table that people see. */
  void result(String key, @Nullable Object value) {
    result(key, value, "");
  }

  /** The same, with a unit or a few words after the value in the table. */
  void result(String key, @Nullable Object value, String note) {
    put(key, value);
    row(key, value, note);
  }

  /** A key of the JSON only: a map, a list, a number, a flag, null, or anything as its text. */
  void put(String key, @Nullable Object value) {
    values.put(key, value);
  }

  /** A row of the table only. */
  void row(String label, @Nullable Object value, String note) {
    table.put(label, value == null ? "none" : (readable(value) + " " + note).strip());
  }

  /** A line for people only, after the rows so far. */
  void println(String line) {
    printTable();
    if (!json) {
      terminal.out().println(line);
    }
  }

  /** Has a progress bar wiped before each problem, which would otherwise be printed behind it. */
  void beforeEachRemark(Runnable wipe) {
    beforeRemark = wipe;
  }

  void warn(String message) {
    report(new Remark(false, null, 0, 0, message));
  }

  /** Shows a problem on standard error at once. An error makes the command end with status 1. */
  void report(Remark remark) {
    if (!remarks.contains(remark)) {
      remarks.add(remark);
      beforeRemark.run();
      terminal.err().println(remark.text());
    }
  }

  /** The problems so far. */
  List<Remark> remarks() {
    return List.copyOf(remarks);
  }

  /** Prints what is left to print, and returns the exit status. */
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

  /** Lets another thread wait until all is printed; false if that takes longer. */
  boolean awaitFinish(int seconds) {
    try {
      return finished.await(seconds, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  /** Such as "1 file" and "2 files". */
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
