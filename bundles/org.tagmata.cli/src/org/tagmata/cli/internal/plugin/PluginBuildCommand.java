package org.tagmata.cli.internal.plugin;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.tagmata.cli.internal.call.CommandCall;
import org.tagmata.cli.internal.call.CommandProblem;
import org.tagmata.cli.internal.call.Subcommand;
import org.tagmata.cli.internal.script.CatalogListing;
import org.tagmata.plugins.authoring.PluginBuild;
import org.tagmata.plugins.authoring.PluginProject;
import org.tagmata.plugins.authoring.PublishedSite;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The {@code plugin build} command, which compiles and tests a plug-in project and packs its jar.
 */
@Command(
    name = "build",
    description = "Compiles and tests a plug-in against this Tagmata, and prints its jar last.",
    footer = {"  tagmata plugin build sway", "  tagmata plugin build sway --site"})
final class PluginBuildCommand implements Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description = "The project; by default the working directory.")
  private Path folder = Path.of("");

  @Option(names = "--site", description = "Also makes a p2 site to publish, as a folder and a zip.")
  private boolean site;

  @Option(names = "--skip-tests", description = "Does not run the tests.")
  private boolean skipTests;

  @Override
  public void run(CommandCall call) throws IOException {
    var project = PluginProject.open(call.resolve(folder).normalize());
    var build = new PluginBuild(project, problem -> report(call, problem), call.terminal().err());
    var plugin = build.run(!skipTests);
    call.put("name", plugin.name());
    call.put("version", plugin.identity().version());
    call.put("words", plugin.words().stream().map(CatalogListing::json).toList());
    call.put("jar", plugin.source().file());
    call.println("Built " + plugin.identity() + ", which adds " + plugin.describeWords());
    var publication = site ? PublishedSite.publish(project, plugin) : null;
    call.put("site", publication == null ? null : publication.folder());
    call.put("zip", publication == null ? null : publication.zip());
    if (publication != null) {
      call.println(publication.folder().toString());
      call.println(publication.zip().toString());
    }
    call.println(plugin.source().file().toString());
  }

  private static void report(CommandCall call, Diagnostic<? extends JavaFileObject> problem) {
    var source = problem.getSource();
    boolean inFile = source != null && "file".equals(source.toUri().getScheme());
    call.report(
        new CommandProblem(
            problem.getKind() == Diagnostic.Kind.ERROR,
            inFile ? call.displayPath(Path.of(source.toUri())) : null,
            (int) Math.max(0, problem.getLineNumber()),
            (int) Math.max(0, problem.getColumnNumber()),
            problem.getMessage(Locale.ROOT)));
  }
}
