package org.tagmata.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tagmata.cli.internal.TagmataCommand;

/**
 * Tests what all commands have in common: help, exit statuses, error messages and independence of
 * the locale.
 */
class CommandConventionsTest {
  private final CommandShell shell;

  CommandConventionsTest(@TempDir Path folder) {
    shell = new CommandShell(folder);
  }

  @Test
  void everyCommandHasHelpWithAnExampleAndIsInTheManual() throws IOException {
    var manual = Files.readString(CommandShell.PROJECT.resolve("docs/commands.md"));
    for (var name : TagmataCommand.commandNames()) {
      var help = shell.call(name + " --help");
      assertThat(help.status()).isZero();
      assertThat(help.out()).contains("--json").containsPattern("Examples:\\s+tagmata " + name);
      assertThat(shell.call("help " + name)).isEqualTo(help);
      assertThat(manual).contains("`" + name);
    }
  }

  @Test
  void theListOfCommandsSaysAWholeSentenceOfEach() {
    var commands = TagmataCommand.commandLine(List.of()).getSubcommands().values();
    assertThat(commands)
        .map(command -> command.getCommandSpec().usageMessage().description()[0])
        .allMatch(line -> line.endsWith("."));
  }

  @Test
  void theHelpNamesTheEnginesAndKeepsThePathOfTheKeysOnOneLine() {
    assertThat(shell.call("evolve --help").out())
        .contains("ode4j", "jbox2d", "lanes", "~/.tagmata/cluster.p12");
  }

  @Test
  void theVersionIsThatOfTheBundle() throws IOException {
    var version = shell.json("--version").get("version").getAsString();
    assertThat(CommandShell.PROJECT.resolve("bundles/org.tagmata.cli/META-INF/MANIFEST.MF"))
        .content()
        .contains("Bundle-Version: " + version + ".qualifier");
  }

  @Test
  void aWrongCallEndsWithTwoAndAGuess() {
    assertThat(shell.refused(2, "simulat x")).contains("did you mean 'simulate'?");
    assertThat(shell.refused(2, "simulate x --stpe 1")).contains("did you mean '--step'?");
    assertThat(shell.refused(2, "catalog distanse")).contains("did you mean 'distance'?");
    assertThat(shell.refused(2, "check")).contains("FILE", "tagmata check --help");
    assertThat(shell.refused(2, "inspect a b")).contains("'b' is one argument too many");
    assertThat(shell.refused(2, "simulate x --seed 1.5")).contains("not a whole number");
  }

  @Test
  void aMissingFileEndsWithOneAndIsNamed() {
    for (var command : List.of("check", "format", "inspect", "simulate", "export -o a.creature")) {
      assertThat(shell.refused(1, command + " gone.creature")).contains("gone.creature");
    }
    assertThat(shell.directory()).isEmptyDirectory();
  }

  @Test
  void aStackTraceComesOnlyWhenAskedFor() {
    assertThat(shell.refused(1, "simulate .")).contains("run");
    assertThat(shell.call("simulate . --debug").err()).contains("\tat org.tagmata.");
  }

  @Test
  void outputDoesNotFollowTheLocale() throws IOException {
    shell.experiment("trial run 0.2s");
    var commands = List.of("inspect x.experiment", "simulate x.experiment --json", "catalog");
    var usual = commands.stream().map(shell::call).toList();
    var before = Locale.getDefault();
    try {
      for (var tag : List.of("de-DE", "tr-TR", "ar-EG")) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        assertThat(commands.stream().map(shell::call)).isEqualTo(usual);
      }
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void theCatalogListsAKindOrAWord() {
    assertThat(shell.call("catalog engines").out())
        .contains("ode4j", "jbox2d")
        .doesNotContain("servo");
    var words = shell.json("catalog crawl").getAsJsonArray("words");
    assertThat(words).hasSize(1);
    var ceiling =
        words.get(0).getAsJsonObject().getAsJsonArray("parameters").get(0).getAsJsonObject();
    assertThat(ceiling.get("name").getAsString()).isEqualTo("ceiling");
    assertThat(ceiling.get("unit").getAsString()).isEqualTo("m");
  }
}
