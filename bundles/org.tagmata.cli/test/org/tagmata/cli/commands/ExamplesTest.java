package org.tagmata.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Tests that the examples check cleanly and match their studies, and that the README's first run
 * evolves a gait.
 */
class ExamplesTest {
  private static final CommandShell EXAMPLES =
      new CommandShell(CommandShell.PROJECT.resolve("examples"));

  @Test
  void everyExampleChecksCleanAndIsFormatted() {
    var checked = EXAMPLES.json("check .");
    assertThat(checked.getAsJsonArray("files")).isNotEmpty();
    assertThat(checked.getAsJsonArray("problems")).isEmpty();
    EXAMPLES.json("format --check .");
  }

  @Test
  void theCreaturesHaveTheGenesOfTheirStudies() {
    assertThat(genes("chains/distance.experiment")).isEqualTo(10);
    assertThat(genes("chains/distance4.experiment")).isEqualTo(14);
    assertThat(genes("chains/distance5.experiment")).isEqualTo(18);
    // Three sizes, the mass and four legs, and then an 8-8-4 network.
    assertThat(genes("quadruped/random.experiment")).isEqualTo(8 + 8 * 8 + 8 * 4);
    for (int hidden : new int[] {3, 4, 6}) {
      assertThat(genes("animation/table.experiment --set hidden=" + hidden))
          .isEqualTo(hidden * (11 + 4));
    }
  }

  @Test
  void theCatalogPageIsCurrent() {
    assertThat(CommandShell.PROJECT.resolve("docs/catalog.md"))
        .content(StandardCharsets.UTF_8)
        .as("run: ./tagmata catalog --markdown > docs/catalog.md")
        .isEqualTo(EXAMPLES.call("catalog --markdown").out());
  }

  @Test
  void theFirstRunEvolvesARealGait(@TempDir Path folder) throws IOException {
    var shell = new CommandShell(folder);
    var link = folder.resolve("quadruped");
    Files.createSymbolicLink(link, EXAMPLES.directory().resolve("quadruped"));
    shell.json("evolve quadruped/walk.experiment --out run");
    var trial = shell.json("simulate run");
    var measures = trial.getAsJsonObject("measures");
    double distance = trial.get("distance").getAsDouble();
    assertThat(distance).isGreaterThan(3 * shell.json("inspect run").get("length").getAsDouble());
    assertThat(measures.get("tilt").getAsDouble()).isLessThan(Math.toRadians(45));
    assertThat(shell.json("simulate run --step 5ms").get("distance").getAsDouble())
        .isGreaterThan(0.7 * distance);
  }

  private static int genes(String arguments) {
    return EXAMPLES.json("inspect " + arguments).getAsJsonArray("genes").size();
  }
}
