package org.tagmata.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tagmata.cli.internal.TagmataCommand;

/**
 * Tests that the scripts, fragments of scripts, commands and links in the README and the manual are
 * valid.
 */
class ManualTest {
  private static final Path QUADRUPED = CommandShell.PROJECT.resolve("examples/quadruped");
  private static final String FENCE = "(?ms)^```(\\w*)\\n(.*?)^```";
  private static final String CLAUSE =
      "(creature|param|world|place|trial|fitness|record|evolve|for|until|keep|seed|stage) ";
  private static final String SCRIPT =
      "(planar|creature|experiment|segment|joint|muscle|brain|tagmata(?= \\d))\\b";

  static List<Path> pages() throws IOException {
    var pages = new ArrayList<Path>();
    for (var place : List.of("", "docs", "examples")) {
      try (var found = Files.newDirectoryStream(CommandShell.PROJECT.resolve(place), "*.md")) {
        found.forEach(pages::add);
      }
    }
    return pages.stream().sorted().toList();
  }

  /**
   * An experiment on a page uses that page's latest creature of the name, or else the one from the
   * quadruped example.
   */
  @ParameterizedTest
  @MethodSource("pages")
  void everyScriptChecks(Path page, @TempDir Path folder) throws IOException {
    var shell = withExamples(folder);
    for (var block : findAll(FENCE, Files.readString(page))) {
      var kind = block.group(1);
      var text = block.group(2);
      if (kind.equals("creature") || kind.equals("experiment")) {
        var name = findAll("(?m)^(?:planar )?" + kind + " (\\w+)", text).get(0).group(1);
        check(shell, name.toLowerCase(Locale.ROOT) + "." + kind, text);
      } else {
        assertThat(text).as("a script's fence names its kind").doesNotMatch(startingWith(SCRIPT));
      }
    }
  }

  /**
   * A fragment is either clauses of an experiment, lines for the brain on the language page, or a
   * brain for the page's own body.
   */
  @ParameterizedTest
  @MethodSource("pages")
  void everyPartOfAScriptChecks(Path page, @TempDir Path folder) throws IOException {
    var shell = withExamples(folder);
    var prose = Files.readString(page).replaceAll(FENCE, "");
    for (var block : findAll("(?m)(?<=\\n\\n)(?:^    .*\\n)+", prose)) {
      var text = block.group();
      if (text.matches(startingWith(CLAUSE))) {
        var creature = text.contains("creature ") ? "" : "creature Strider\n";
        var search = text.contains("evolve ") ? "" : "evolve parameters with sample()\n";
        check(shell, "part.experiment", "experiment Part {\n" + creature + text + search + "}");
      } else if (text.matches(startingWith("[a-z][\\w.]* = "))) {
        var language = Files.readString(CommandShell.PROJECT.resolve("docs/language.md"));
        var body = findAll(FENCE, language).get(0).group(2);
        check(shell, "part.creature", body.replace("brain {", "brain {\n" + text));
      } else if (text.matches(startingWith("brain \\{"))) {
        var body = findAll(FENCE, Files.readString(page)).get(0).group(2).stripTrailing();
        check(shell, "part.creature", body.substring(0, body.length() - 1) + text + "}");
      } else {
        assertThat(text).as("a body is shown whole, in a fence").doesNotMatch(startingWith(SCRIPT));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyCommandIsOneThatTagmataTakes(Path page) throws IOException {
    var commands = "(?m)^    (?:\\./)?tagmata (?!ide)([a-z]+ [^#>|&;\\\\\\n]*)";
    for (var line : findAll(commands, Files.readString(page))) {
      var words =
          findAll("\"([^\"]*)\"|\\S+", line.group(1)).stream()
              .map(word -> word.group(word.group(1) == null ? 0 : 1))
              .toArray(String[]::new);
      assertThatCode(() -> TagmataCommand.commandLine(List.of(words)).parseArgs(words))
          .as(line.group())
          .doesNotThrowAnyException();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyExampleIsThereAndHasTheParamsThatAreSet(Path page) throws IOException {
    var text = Files.readString(page);
    for (var example : findAll("examples/[\\w/-]+(?:\\.\\w+)?", text)) {
      assertThat(CommandShell.PROJECT.resolve(example.group())).exists();
    }
    for (var line : findAll("(?m)^    (?:\\./)?tagmata evolve (\\S+) .*--set.*", text)) {
      for (var set : findAll("--set (\\w+)=", line.group())) {
        assertThat(CommandShell.PROJECT.resolve(line.group(1)))
            .content(StandardCharsets.UTF_8)
            .contains("param " + set.group(1) + " ");
      }
    }
  }

  /** Markdown would render a line of text directly below a table as another row. */
  @ParameterizedTest
  @MethodSource("pages")
  void noTextTouchesTheEndOfATable(Path page) throws IOException {
    assertThat(Files.readString(page)).doesNotContainPattern("(?m)^\\|.*\\n[^|\\n]");
  }

  @Test
  void theReadmeLinksEveryPage() throws IOException {
    var readme = Files.readString(CommandShell.PROJECT.resolve("README.md"));
    try (var pages = Files.newDirectoryStream(CommandShell.PROJECT.resolve("docs"), "*.md")) {
      pages.forEach(page -> assertThat(readme).contains("(docs/" + page.getFileName() + ")"));
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsSomewhere(Path page) throws IOException {
    var prose = Files.readString(page).replaceAll(FENCE + "|`[^`\\n]*`", "");
    for (var link : findAll("(?:]\\(|src=\")(?!https?:)([^)#\"]*)#?([^)\"]*)", prose)) {
      var target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).as(link.group()).exists();
      if (!link.group(2).isEmpty()) {
        assertThat(findAll("(?m)^#+ (.*)", Files.readString(target)))
            .as(link.group())
            .map(heading -> anchor(heading.group(1)))
            .contains(link.group(2));
      }
    }
  }

  private static String anchor(String heading) {
    return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
  }

  private static CommandShell withExamples(Path folder) throws IOException {
    var shell = new CommandShell(folder);
    for (var name : List.of("quadruped.creature", "strider.creature")) {
      Files.copy(QUADRUPED.resolve(name), folder.resolve(name));
    }
    shell.write(
        "runs/walk-1/champion.creature",
        Files.readString(QUADRUPED.resolve("champions/walk.creature")));
    return shell;
  }

  private static void check(CommandShell shell, String name, String text) throws IOException {
    shell.write(name, text);
    var reply = shell.call("check " + name);
    assertThat(reply.status()).as("%s%s", text, reply.err()).isZero();
  }

  private static String startingWith(String pattern) {
    return "(?s)\\s*(?://[^\\n]*\\s*)*" + pattern + ".*";
  }

  private static List<MatchResult> findAll(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().toList();
  }
}
