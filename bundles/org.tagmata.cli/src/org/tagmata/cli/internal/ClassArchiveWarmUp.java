package org.tagmata.cli.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.tagmata.cli.internal.call.Terminal;

/**
 * Runs the common commands on a tiny experiment, so that the JVM can put the classes that they load
 * into its class data sharing archive. The start script runs it once for each installation and JDK.
 */
public final class ClassArchiveWarmUp {
  private static final String CREATURE =
      """
      creature Worm {
          segment ring: box(0.3 in 0.15 .. 0.5, 0.25, 0.1) repeat 2 {
              joint spine: revolute(axis: y, limits: -50deg .. 50deg) -> ring { servo(torque: 30) }
              brain { spine.servo = sinusoidal(frequency: 1Hz in 0.5Hz .. 2Hz) }
          }
      }
      """;
  private static final String EXPERIMENT =
      """
      experiment Wriggle {
          creature Worm
          trial settle 0.1s, run 0.1s
          fitness distance()
          evolve parameters with genetic(population: 4) for 2 generations
      }
      """;
  private static final List<String> COMMANDS =
      List.of(
          "--help",
          "check .",
          "format --check .",
          "inspect worm.creature",
          "evolve wriggle.experiment --threads 1 --out run --json",
          "simulate run",
          "export run -o worm.gif --size 32x32",
          "export run -o worm.mp4 --size 32x32",
          "export run -o worm.glb",
          "export run -o worm.xml",
          "import worm.xml -o robot.creature");

  private ClassArchiveWarmUp() {}

  /** Runs the commands in the empty folder that the only argument names. */
  public static void main(String[] arguments) throws IOException {
    System.exit(run(Path.of(arguments[0]).toAbsolutePath(), System.err) ? 0 : 1);
  }

  /** Runs the commands in an empty folder, and returns whether all succeeded. */
  public static boolean run(Path folder, PrintStream errors) throws IOException {
    Files.writeString(folder.resolve("worm.creature"), CREATURE);
    Files.writeString(folder.resolve("wriggle.experiment"), EXPERIMENT);
    var silent = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
    var terminal = new Terminal(InputStream.nullInputStream(), silent, errors, folder);
    return COMMANDS.stream()
        .allMatch(call -> TagmataCommand.run(terminal, call.split(" ", -1)) == 0);
  }
}
