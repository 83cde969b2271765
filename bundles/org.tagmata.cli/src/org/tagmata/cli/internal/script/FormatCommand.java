package org.tagmata.cli.internal.script;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tagmata.cli.internal.call.CommandCall;
import org.tagmata.cli.internal.call.CommandFailure;
import org.tagmata.cli.internal.call.CommandOutputs;
import org.tagmata.cli.internal.call.CommandProblem;
import org.tagmata.cli.internal.call.ScriptInputs;
import org.tagmata.cli.internal.call.Subcommand;
import org.tagmata.dsl.load.ScriptFile;
import org.tagmata.dsl.load.ScriptFileSystem;
import org.tagmata.dsl.print.ScriptFormatter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The {@code format} command, which rewrites scripts in the standard layout, or checks that they
 * have it.
 */
@Command(
    name = "format",
    description = {
      "Formats scripts in place, keeping their comments.",
      "A file with a syntax error is reported and left as it is."
    },
    footer = {"  tagmata format my.creature", "  tagmata format --check examples"})
public final class FormatCommand implements Subcommand {
  @Parameters(arity = "1..*", paramLabel = "FILE", description = "A script, or a folder of them.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--check",
      description = "Changes nothing, and gives exit status 1 if a file would change.")
  private boolean onlyCheck;

  @Override
  public void run(CommandCall call) throws IOException {
    var files = ScriptInputs.expand(call, paths);
    var changed = new ArrayList<String>();
    for (var path : files) {
      if (format(call, path)) {
        changed.add(call.displayPath(path));
      }
    }
    call.put("files", files.stream().map(call::displayPath).toList());
    call.put("changed", changed);
    call.println(
        (onlyCheck ? "Would change " : "Changed ")
            + changed.size()
            + " of "
            + CommandCall.count(files.size(), "file")
            + ".");
  }

  /** Formats one file. Returns whether it was changed or, with {@code --check}, would be. */
  private boolean format(CommandCall call, Path path) throws IOException {
    var file = ScriptFile.read(path, ScriptFileSystem.DISK);
    file.error().ifPresent(error -> ScriptInputs.report(call, error));
    var formatted = ScriptFormatter.format(file);
    if (Arrays.equals(formatted, file.bytes())) {
      return false;
    } else if (onlyCheck) {
      call.report(
          new CommandProblem(
              true, call.displayPath(path), 0, 0, "not formatted; run 'tagmata format'"));
      return true;
    }
    try {
      CommandOutputs.rewrite(call, path, formatted);
      call.println("Formatted " + call.displayPath(path));
      return true;
    } catch (CommandFailure e) {
      // The other files are still worth formatting.
      call.error(String.valueOf(e.getMessage()));
      return false;
    }
  }
}
