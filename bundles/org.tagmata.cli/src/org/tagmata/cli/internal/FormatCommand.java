package org.tagmata.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tagmata.dsl.internal.print.Formatter;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.dsl.internal.read.ScriptFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The {@code format} command, which rewrites scripts in the standard layout, or checks that they have it.
 */
@Command(
    name = "format",
    description = {
      "Formats scripts in place, keeping their comments.",
      "A file with a syntax error is reported and left as it is."
    },
    footer = {"  tagmata format my.creature", "  tagmata format --check examples"})
final class FormatCommand implements Subcommand {
  @Parameters(arity = "1..*", paramLabel = "FILE", description = "A script, or a folder of them.")
  private List<Path> paths = new ArrayList<>();

  @Option(names = "--check", description = "Changes nothing; ends with 1 if a file would change.")
  private boolean onlyCheck;

  @Override
  public void run(Call call) throws IOException {
    var files = Inputs.expand(call, paths);
    var changed = new ArrayList<String>();
    for (var path : files) {
      if (format(call, path)) {
        changed.add(call.shown(path));
      }
    }
    call.put("files", files.stream().map(call::shown).toList());
    call.put("changed", changed);
    call.println(
        (onlyCheck ? "Would change " : "Changed ")
            + changed.size()
            + " of "
            + Call.count(files.size(), "file")
            + ".");
  }

  /**
   * Formats one file. Returns whether it was changed or, with {@code --check}, would be.
   */
  private boolean format(Call call, Path path) throws IOException {
    var file = ScriptFile.read(path, ScriptFiles.DISK);
    file.error().ifPresent(error -> Inputs.report(call, error));
    var formatted = Formatter.format(file);
    if (Arrays.equals(formatted, file.bytes())) {
      return false;
    } else if (onlyCheck) {
      call.report(new Remark(true, call.shown(path), 0, 0, "not formatted; run 'tagmata format'"));
      return true;
    }
    try {
      Outputs.rewrite(call, path, formatted);
      call.println("Formatted " + call.shown(path));
      return true;
    } catch (Failure e) {
      // The other files are still worth formatting.
      call.report(new Remark(true, null, 0, 0, String.valueOf(e.getMessage())));
      return false;
    }
  }
}
