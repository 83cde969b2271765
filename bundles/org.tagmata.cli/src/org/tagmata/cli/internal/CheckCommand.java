package org.tagmata.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/**
 * The {@code check} command, which reports the errors and warnings of scripts without running them.
 */
@Command(
    name = "check",
    description = {
      "Finds the errors in scripts, without running them.",
      "Prints file:line:column and the cause for each error and warning. Only errors end with 1."
    },
    footer = {"  tagmata check examples/quadruped/walk.experiment", "  tagmata check examples"})
final class CheckCommand implements Subcommand {
  @Parameters(arity = "1..*", paramLabel = "FILE", description = "A script, or a folder of them.")
  private List<Path> paths = new ArrayList<>();

  @Override
  public void run(Call call) throws IOException {
    var scripts = Inputs.scripts(call);
    var files = Inputs.expand(call, paths);
    for (var file : files) {
      scripts.check(file).diagnostics().forEach(each -> Inputs.report(call, each));
    }
    long errors = call.remarks().stream().filter(Remark::error).count();
    long warnings = call.remarks().size() - errors;
    call.put("files", files.stream().map(call::shown).toList());
    call.put("errors", errors);
    call.put("warnings", warnings);
    call.println(
        "Checked %s: %s."
            .formatted(
                Call.count(files.size(), "file"),
                errors + warnings == 0
                    ? "no problems"
                    : Call.count(errors, "error") + ", " + Call.count(warnings, "warning")));
  }
}
