package org.tagmata.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests that benchmarks can be selected and run. No test asserts a speed. */
class BenchCommandTest {
  private final CommandShell project = new CommandShell(CommandShell.PROJECT);

  @Test
  void everyCaseIsInTheManual() throws IOException {
    var manual = Files.readString(CommandShell.PROJECT.resolve("docs/performance.md"));
    assertThat(names("bench --list"))
        .isNotEmpty()
        .allSatisfy(
            name -> assertThat(manual).contains("`" + name.replaceFirst("/\\w+/", "/*/") + "`"));
  }

  @Test
  void aWordChoosesACaseOrItsGroup() {
    assertThat(names("bench start-up threads --list"))
        .containsExactly("threads/even", "threads/uneven", "start-up");
    assertThat(project.refused(2, "bench thread")).contains("no case 'thread'", "--list");
    assertThat(project.refused(2, "bench --rounds 0")).contains("--rounds");
  }

  @Test
  void theBareChainIsTheSceneThatEvolves() {
    var figures = cases("bench evolve/chains --rounds 1").get(0).getAsJsonObject("figures");
    assertThat(value(figures, "agreement")).isGreaterThan(0.95);
    assertThat(value(figures, "ratio"))
        .isEqualTo(value(figures, "evolve") / value(figures, "bare"));
  }

  @Test
  void aMissingExampleIsNamed(@TempDir Path empty) {
    assertThat(new CommandShell(empty).refused(1, "bench overhead")).contains("genetic.experiment");
  }

  private List<String> names(String command) {
    return cases(command).stream().map(each -> each.get("name").getAsString()).toList();
  }

  private List<JsonObject> cases(String command) {
    return project.json(command).getAsJsonArray("cases").asList().stream()
        .map(each -> each.getAsJsonObject())
        .toList();
  }

  private static double value(JsonObject figures, String key) {
    return figures.getAsJsonObject(key).get("value").getAsDouble();
  }
}
