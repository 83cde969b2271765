package org.tagmata.cli.internal.creature;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tagmata.cli.internal.call.CommandCall;
import org.tagmata.cli.internal.call.CommandFailure;
import org.tagmata.cli.internal.call.CommandOutputs;
import org.tagmata.cli.internal.call.ScriptInputs;
import org.tagmata.cli.internal.call.Subcommand;
import org.tagmata.dsl.load.ScriptFile;
import org.tagmata.exchange.RobotImporter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The {@code import} command, which turns an MJCF or URDF model into a creature and an experiment
 * in which it learns to walk.
 */
@Command(
    name = "import",
    description =
        "Makes a creature of an MJCF or URDF model, and an experiment in which it learns to walk.",
    footer = {"  tagmata import ant.xml", "  tagmata import robot.urdf -o robots/dog.creature"})
public final class ImportCommand implements Subcommand {
  @Parameters(paramLabel = "MODEL", description = "An MJCF or URDF file.")
  private Path model = Path.of("");

  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description =
          "Ends in .creature; by default it has the model's name. The experiment goes beside it.")
  private @Nullable Path out;

  @Override
  public void run(CommandCall call) throws IOException {
    if (out != null && !ScriptFile.hasExtension(out, ScriptFile.CREATURE)) {
      throw CommandFailure.usage("the name '" + out + "' must end in " + ScriptFile.CREATURE);
    }
    var outcome = RobotImporter.read(call.resolve(model), ScriptInputs.loader(call).catalog());
    outcome.diagnostics().forEach(each -> ScriptInputs.report(call, each));
    var imported = outcome.scripts();
    if (imported == null) {
      throw CommandFailure.alreadyReported();
    }
    var defaultFile = call.resolve(Path.of(ScriptFile.stem(model) + ScriptFile.CREATURE));
    var creature =
        CommandOutputs.requireWritable(
            call,
            out == null ? unusedOrIdenticalFile(defaultFile, imported.creature()) : out,
            imported.inputs());
    CommandOutputs.replace(call, creature, draft -> Files.writeString(draft, imported.creature()));
    var anatomy = imported.anatomy();
    call.put("format", outcome.format());
    call.result("name", anatomy.name(), anatomy.planar() ? "(planar)" : "");
    call.put("planar", anatomy.planar());
    call.result("segments", anatomy.parts().size());
    call.result("dof", anatomy.axes().size());
    call.result("actuators", anatomy.actuators().size());
    call.result("mass", anatomy.mass(), "kg");
    call.put("file", creature.normalize());
    call.put("experiment", null);
    call.put("next", null);
    call.println("Wrote " + call.displayPath(creature));
    var script = imported.experiment();
    if (script != null) {
      var text = script.apply(String.valueOf(creature.getFileName()));
      var experimentFile =
          creature.resolveSibling(ScriptFile.stem(creature) + ScriptFile.EXPERIMENT);
      var experiment =
          CommandOutputs.requireWritable(
              call, unusedOrIdenticalFile(experimentFile, text), imported.inputs());
      CommandOutputs.replace(call, experiment, draft -> Files.writeString(draft, text));
      var next = "tagmata evolve " + call.shellQuoted(experiment);
      call.put("experiment", experiment.normalize());
      call.put("next", next);
      call.println("Wrote " + call.displayPath(experiment));
      call.println("Next: " + next);
    }
  }

  /**
   * Returns a file to which a text can be written without losing anything. That is the preferred
   * file if it does not exist or holds this text already, and otherwise the first such file among
   * NAME-2, NAME-3 and so on.
   */
  private static Path unusedOrIdenticalFile(Path preferred, String text) throws IOException {
    var name = String.valueOf(preferred.getFileName());
    var stem = ScriptFile.stem(preferred);
    var bytes = text.getBytes(StandardCharsets.UTF_8);
    var file = preferred;
    for (int number = 2;
        Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !hasContent(file, bytes);
        number++) {
      file = preferred.resolveSibling(stem + "-" + number + name.substring(stem.length()));
    }
    return file;
  }

  private static boolean hasContent(Path file, byte[] bytes) throws IOException {
    return Files.isRegularFile(file)
        && Files.isReadable(file)
        && Files.size(file) == bytes.length
        && Arrays.equals(Files.readAllBytes(file), bytes);
  }
}
