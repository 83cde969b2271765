package org.tagmata.cli.internal;

import org.tagmata.dsl.internal.lsp.Stdio;
import org.tagmata.dsl.internal.read.Scripts;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * The {@code lsp} command, which runs the language server for other editors on standard input and output.
 */
@Command(
    name = "lsp",
    description = "Runs the language server for other editors, on standard input and output.",
    footer = {"  tagmata lsp"})
final class LspCommand implements Subcommand {
  @Option(names = "--stdio", description = "Changes nothing; some editors always pass it.")
  boolean stdio;

  @Override
  public void run(Call call) {
    if (!Stdio.serve(Scripts.onDisk(), call.terminal().in(), call.terminal().out())) {
      throw Failure.badFiles("the editor left without shutting the server down");
    }
  }
}
