package org.tagmata.cli.internal.call;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An error or a warning that a command reports.
 *
 * @param file the file as the user would write it, or null if the problem concerns no file
 * @param line the line, counted from 1, or 0 if the problem concerns the whole file
 */
public record CommandProblem(
    boolean error, @Nullable String file, int line, int column, String message) {
  String text() {
    var location = file == null ? "tagmata" : line == 0 ? file : file + ":" + line + ":" + column;
    return location + ": " + severity() + ": " + message;
  }

  Map<String, @Nullable Object> json() {
    var json = new LinkedHashMap<String, @Nullable Object>();
    json.put("severity", severity());
    json.put("file", file);
    json.put("line", line == 0 ? null : line);
    json.put("column", line == 0 ? null : column);
    json.put("message", message);
    return json;
  }

  private String severity() {
    return error ? "error" : "warning";
  }
}
