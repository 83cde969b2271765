package org.tagmata.cli.internal.script;

import org.tagmata.cli.internal.call.CommandCall;
import org.tagmata.cli.internal.call.CommandFailure;
import org.tagmata.cli.internal.call.Subcommand;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.dsl.lsp.LanguageServerLauncher;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * The {@code lsp} command, which runs the language server for other editors on standard input and
 * output.
 */
@Command(
    name = "lsp",
    description = "Runs the language server for other editors, on standard input and output.",
    footer = {"  tagmata lsp"})
public final class LspCommand implements Subcommand {
  @Option(names = "--stdio", description = "Has no effect; some editors always pass it.")
  boolean stdio;

  @Override
  public void run(CommandCall call) {
    if (!LanguageServerLauncher.serve(
        ScriptLoader.onDisk(), call.terminal().in(), call.terminal().out())) {
      throw CommandFailure.error("the editor left without shutting the server down");
    }
  }
}
