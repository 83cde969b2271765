package org.tagmata.cli.internal.plugin;

import java.io.IOException;
import java.nio.file.Path;
import org.tagmata.cli.internal.call.CommandCall;
import org.tagmata.cli.internal.call.CommandFailure;
import org.tagmata.cli.internal.call.Subcommand;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.plugins.authoring.ProjectTemplate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The {@code plugin new} command, which creates a plug-in project from the template. */
@Command(
    name = "new",
    description = "Makes a project with one measure, its tests and an experiment that uses it.",
    footer = "  tagmata plugin new sway")
final class PluginNewCommand implements Subcommand {
  @Parameters(paramLabel = "NAME", description = "The new folder, and the name of the measure.")
  private Path name = Path.of("");

  @Override
  public void run(CommandCall call) throws IOException {
    var folder = call.resolve(name).normalize();
    Path source;
    try {
      source = ProjectTemplate.create(folder, Catalog.installed());
    } catch (IllegalArgumentException e) {
      throw CommandFailure.usage(String.valueOf(e.getMessage()));
    }
    call.put("name", folder.getFileName());
    call.put("folder", folder);
    call.println("The measure " + folder.getFileName() + "() is in " + call.displayPath(source));
    call.println("Next: tagmata plugin build " + call.shellQuoted(folder));
  }
}
