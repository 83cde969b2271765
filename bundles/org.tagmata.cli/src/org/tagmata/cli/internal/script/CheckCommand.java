package org.tagmata.cli.internal.script;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tagmata.cli.internal.call.CommandCall;
import org.tagmata.cli.internal.call.CommandProblem;
import org.tagmata.cli.internal.call.ScriptInputs;
import org.tagmata.cli.internal.call.Subcommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/**
 * The {@code check} command, which reports the errors and warnings of scripts without running them.
 */
@Command(
    name = "check",
    description = {
      "Finds the errors in scripts, without running them.",
      "Prints file:line:column and the cause for each error and warning. Only errors give exit status 1."
    },
    footer = {"  tagmata check examples/quadruped/walk.experiment", "  tagmata check examples"})
public final class CheckCommand implements Subcommand {
  @Parameters(arity = "1..*", paramLabel = "FILE", description = "A script, or a folder of them.")
  private List<Path> paths = new ArrayList<>();

  @Override
  public void run(CommandCall call) throws IOException {
    var scripts = ScriptInputs.loader(call);
    var files = ScriptInputs.expand(call, paths);
    for (var file : files) {
      scripts.check(file).diagnostics().forEach(each -> ScriptInputs.report(call, each));
    }
    long errors = call.problems().stream().filter(CommandProblem::error).count();
    long warnings = call.problems().size() - errors;
    call.put("files", files.stream().map(call::displayPath).toList());
    call.put("errors", errors);
    call.put("warnings", warnings);
    call.println(
        "Checked %s: %s."
            .formatted(
                CommandCall.count(files.size(), "file"),
                errors + warnings == 0
                    ? "no problems"
                    : CommandCall.count(errors, "error")
                        + ", "
                        + CommandCall.count(warnings, "warning")));
  }
}
