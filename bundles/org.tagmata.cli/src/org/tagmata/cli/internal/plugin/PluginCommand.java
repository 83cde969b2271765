package org.tagmata.cli.internal.plugin;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tagmata.cli.internal.call.CommandCall;
import org.tagmata.cli.internal.call.Subcommand;
import org.tagmata.cli.internal.script.CatalogListing;
import org.tagmata.loader.ExternalPlugin;
import org.tagmata.loader.PluginFolders;
import org.tagmata.loader.PluginInstallation;
import org.tagmata.plugins.install.PluginInstaller;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/**
 * The {@code plugin} command, with its subcommands {@code install}, {@code list} and {@code
 * remove}. The subcommands for authors are {@link PluginNewCommand} and {@link PluginBuildCommand}.
 */
@Command(
    name = "plugin",
    description = "Installs, lists, removes and writes plug-ins, which add words to the language.",
    footer = {"  tagmata plugin install sway.jar", "  tagmata plugin new sway"},
    subcommands = {
      PluginCommand.InstallCommand.class,
      PluginCommand.ListCommand.class,
      PluginCommand.RemoveCommand.class,
      PluginNewCommand.class,
      PluginBuildCommand.class,
    })
public final class PluginCommand {
  static Map<String, Object> json(ExternalPlugin plugin) {
    var json = new LinkedHashMap<String, Object>();
    json.put("name", plugin.name());
    json.put("version", plugin.identity().version());
    json.put("title", plugin.identity().title());
    json.put("file", plugin.source().file());
    json.put("origin", plugin.source().origin());
    json.put("words", plugin.words().stream().map(CatalogListing::json).toList());
    json.put("faults", plugin.faults());
    return json;
  }

  private static void putPlugins(CommandCall call, List<ExternalPlugin> plugins) {
    call.put("plugins", plugins.stream().map(PluginCommand::json).toList());
  }

  @Command(
      name = "install",
      description = {"Installs plug-ins for you, or replaces them.", PluginInstaller.WARNING},
      footer = {
        "  tagmata plugin install sway.jar",
        "  tagmata plugin install https://example.org/sway/"
      })
  static final class InstallCommand implements Subcommand {
    @Parameters(
        arity = "1..*",
        paramLabel = "JAR|ZIP|URL",
        description =
            "A jar, or a p2 site or several jars in a zip or folder; or an https address.")
    private List<String> sources = List.of();

    @Override
    public void run(CommandCall call) throws IOException {
      var installed = PluginInstaller.ofUser().install(sources, call.resolve(Path.of("")));
      putPlugins(call, installed);
      installed.forEach(
          each ->
              call.println(
                  "Installed " + each.identity() + ", which adds " + each.describeWords()));
      call.terminal().err().println(PluginInstaller.WARNING);
    }
  }

  @Command(
      name = "list",
      description = "Lists your plug-ins, where each came from and what it adds.",
      footer = "  tagmata plugin list")
  static final class ListCommand implements Subcommand {
    @Override
    public void run(CommandCall call) {
      var plugins = PluginInstallation.current().plugins();
      putPlugins(call, plugins);
      PluginInstallation.current().catalog().faults().forEach(call::warn);
      for (var plugin : plugins) {
        boolean loaded = plugin.bundle() != null;
        call.println(loaded ? plugin.identity().toString() : plugin.name() + " (left out)");
        call.println("  from  " + plugin.describeOrigin());
        call.println("  adds  " + plugin.describeWords());
      }
      if (plugins.isEmpty()) {
        call.println(
            "No plug-ins. Add one with 'tagmata plugin install'"
                + PluginFolders.ofUser()
                    .map(home -> ", or put its jar in " + home.dropins())
                    .orElse(""));
      }
    }
  }

  @Command(
      name = "remove",
      description = "Removes a plug-in that you installed.",
      footer = "  tagmata plugin remove sway")
  static final class RemoveCommand implements Subcommand {
    @Parameters(paramLabel = "NAME", description = "The plug-in, or a word that it adds.")
    private String name = "";

    @Override
    public void run(CommandCall call) throws IOException {
      var removed = PluginInstaller.ofUser().remove(name);
      putPlugins(call, removed);
      removed.forEach(each -> call.println("Removed " + each.identity()));
    }
  }
}
