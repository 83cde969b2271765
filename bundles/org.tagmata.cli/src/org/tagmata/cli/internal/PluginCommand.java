package org.tagmata.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tagmata.core.internal.plugins.Home;
import org.tagmata.core.internal.plugins.Installation;
import org.tagmata.core.internal.plugins.Plugin;
import org.tagmata.plugins.internal.install.Delivery;
import org.tagmata.plugins.internal.install.Fetcher;
import org.tagmata.plugins.internal.install.Installer;
import org.tagmata.plugins.internal.install.Scratch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/**
 * The {@code plugin} command, with its subcommands {@code install}, {@code list} and {@code remove}. The subcommands for authors are {@link PluginNewCommand} and {@link PluginBuildCommand}.
 */
@Command(
    name = "plugin",
    description = "Installs, lists, removes and writes plug-ins, which add words to the language.",
    footer = {"  tagmata plugin install sway.jar", "  tagmata plugin new sway"},
    subcommands = {
      PluginCommand.Install.class,
      PluginCommand.Listing.class,
      PluginCommand.Remove.class,
      PluginNewCommand.class,
      PluginBuildCommand.class,
    })
final class PluginCommand {
  static Map<String, Object> json(Plugin plugin) {
    var json = new LinkedHashMap<String, Object>();
    json.put("name", plugin.name());
    json.put("version", plugin.identity().version());
    json.put("title", plugin.identity().title());
    json.put("file", plugin.source().file());
    json.put("origin", plugin.source().origin());
    json.put("words", plugin.words().stream().map(CatalogPages::json).toList());
    json.put("faults", plugin.faults());
    return json;
  }

  private static void put(Call call, List<Plugin> plugins) {
    call.put("plugins", plugins.stream().map(PluginCommand::json).toList());
  }

  @Command(
      name = "install",
      description = {"Installs plug-ins for you, or replaces them.", Installer.WARNING},
      footer = {
        "  tagmata plugin install sway.jar",
        "  tagmata plugin install https://example.org/sway/"
      })
  static final class Install implements Subcommand {
    @Parameters(
        arity = "1..*",
        paramLabel = "JAR|ZIP|URL",
        description =
            "A jar, or a p2 site or several jars in a zip or folder; or an https address.")
    private List<String> sources = List.of();

    @Override
    public void run(Call call) throws IOException {
      var installer = Installer.ofUser();
      try (var scratch = Scratch.create()) {
        var deliveries = new ArrayList<Delivery>();
        for (var source : sources) {
          deliveries.addAll(new Fetcher(scratch).fetch(source, call.resolve(Path.of(""))));
        }
        var installed = installer.install(deliveries);
        put(call, installed);
        installed.forEach(
            each -> call.println("Installed " + each.identity() + ", which adds " + each.adds()));
        call.terminal().err().println(Installer.WARNING);
      }
    }
  }

  @Command(
      name = "list",
      description = "Lists your plug-ins, where each came from and what it adds.",
      footer = "  tagmata plugin list")
  static final class Listing implements Subcommand {
    @Override
    public void run(Call call) {
      var plugins = Installation.current().plugins();
      put(call, plugins);
      Installation.current().catalog().faults().forEach(call::warn);
      for (var plugin : plugins) {
        boolean loaded = plugin.bundle() != null;
        call.println(loaded ? plugin.identity().toString() : plugin.name() + " (left out)");
        call.println("  from  " + plugin.from());
        call.println("  adds  " + plugin.adds());
      }
      if (plugins.isEmpty()) {
        call.println(
            "No plug-ins. Add one with 'tagmata plugin install'"
                + Home.ofUser().map(home -> ", or put its jar in " + home.dropins()).orElse(""));
      }
    }
  }

  @Command(
      name = "remove",
      description = "Removes a plug-in that you installed.",
      footer = "  tagmata plugin remove sway")
  static final class Remove implements Subcommand {
    @Parameters(paramLabel = "NAME", description = "The plug-in, or a word that it adds.")
    private String name = "";

    @Override
    public void run(Call call) throws IOException {
      var removed = Installer.ofUser().remove(name);
      put(call, removed);
      removed.forEach(each -> call.println("Removed " + each.identity()));
    }
  }
}
