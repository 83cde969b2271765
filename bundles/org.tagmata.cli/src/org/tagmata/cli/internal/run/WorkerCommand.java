package org.tagmata.cli.internal.run;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.tagmata.cli.internal.call.CommandCall;
import org.tagmata.cli.internal.call.Subcommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The {@code worker} command, which runs trials for {@code evolve --cluster} until it is stopped.
 */
@Command(
    name = "worker",
    description = "Runs trials for 'evolve --cluster', until it is stopped.",
    footer = {
      "  tagmata worker",
      "  tagmata worker keys",
      "  tagmata worker --listen node2:47500 --join node1:47500"
    },
    subcommands = WorkerCommand.KeysCommand.class)
public final class WorkerCommand implements Subcommand {
  @Option(
      names = "--listen",
      paramLabel = "HOST:PORT",
      description = "Its address; by default 127.0.0.1:47500. Port 0 is any free one.")
  private String listen = "127.0.0.1";

  @Option(
      names = "--join",
      paramLabel = "HOST:PORT,...",
      description = "Joins these workers, so that a run which knows one of them finds it too.")
  private @Nullable String join;

  @Option(
      names = "--data-port",
      paramLabel = "PORT",
      description = "Its second port, for a firewall; by default any free one.")
  private int dataPort;

  @Option(names = "--keys", paramLabel = "FILE", description = ClusterOptions.KEYS_HELP)
  private @Nullable Path keys;

  @Mixin private ThreadsOption threads;

  @Override
  public void run(CommandCall call) throws IOException {
    ClusterAccess.serve(
        call, listen, dataPort, join, threads.count(), keys == null ? null : call.resolve(keys));
  }

  @Command(
      name = "keys",
      description = "Makes the keys that workers and runs need to talk between machines.",
      footer = "  tagmata worker keys")
  static final class KeysCommand implements Subcommand {
    @Parameters(
        arity = "0..1",
        paramLabel = "FILE",
        description = "A new file; by default ~/.tagmata/cluster.p12.")
    private @Nullable Path file;

    @Override
    public void run(CommandCall call) throws IOException {
      var made = ClusterAccess.makeKeys(file == null ? null : call.resolve(file));
      call.put("keys", made);
      call.println("Made " + call.displayPath(made) + ". Copy it to each machine of the cluster.");
      call.println("Keep it secret: whoever has it can run any code on them.");
    }
  }
}
