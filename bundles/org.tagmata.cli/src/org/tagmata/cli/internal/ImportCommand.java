package org.tagmata.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.exchange.internal.Imported;
import org.tagmata.exchange.internal.Importer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The {@code import} command, which turns an MJCF or URDF model into a creature and an experiment in which it learns to walk.
 */
@Command(
    name = "import",
    description =
        "Makes a creature of an MJCF or URDF model, and an experiment in which it learns to walk.",
    footer = {"  tagmata import ant.xml", "  tagmata import robot.urdf -o robots/dog.creature"})
final class ImportCommand implements Subcommand {
  @Parameters(paramLabel = "MODEL", description = "An MJCF or URDF file.")
  private Path model = Path.of("");

  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description =
          "Ends in .creature; by default it has the model's name. The experiment goes beside it.")
  private @Nullable Path out;

  @Override
  public void run(Call call) throws IOException {
    if (out != null && !ScriptFile.has(out, ScriptFile.CREATURE)) {
      throw Failure.wrongCall("the name '" + out + "' must end in " + ScriptFile.CREATURE);
    }
    var outcome = Importer.read(call.resolve(model), Inputs.scripts(call).catalog());
    outcome.diagnostics().forEach(each -> Inputs.report(call, each));
    var imported = outcome.value();
    if (imported == null) {
      throw Failure.reported();
    }
    var wish = call.resolve(Path.of(Imported.stem(model) + ScriptFile.CREATURE));
    var creature =
        Outputs.check(
            call,
            out == null ? Imported.harmless(wish, imported.creature()) : out,
            imported.inputs());
    Outputs.replace(call, creature, aside -> Files.writeString(aside, imported.creature()));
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
    call.println("Wrote " + call.shown(creature));
    var script = imported.experiment();
    if (script != null) {
      var text = script.apply(String.valueOf(creature.getFileName()));
      var beside = creature.resolveSibling(Imported.stem(creature) + ScriptFile.EXPERIMENT);
      var experiment = Outputs.check(call, Imported.harmless(beside, text), imported.inputs());
      Outputs.replace(call, experiment, aside -> Files.writeString(aside, text));
      var next = "tagmata evolve " + call.quoted(experiment);
      call.put("experiment", experiment.normalize());
      call.put("next", next);
      call.println("Wrote " + call.shown(experiment));
      call.println("Next: " + next);
    }
  }
}
