package org.tagmata.tests.runs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the content of HTML reports. */
class HtmlReportTest {
  private static final String SAMPLE =
      "evolve parameters with sample(population: 3) for 2 generations";

  private ExperimentFolder lab;

  @BeforeEach
  void enter(@TempDir Path directory) {
    lab = new ExperimentFolder(directory);
  }

  @Test
  void aPageHoldsItsPlotsAndAChampionThatMovesAndRefersToNothingElse() throws IOException {
    lab.with(ExperimentFolder.TWO_STAGES).ok("evolve x.experiment --out a");
    assertThat(lab.ok("report a -o out/a.html --replays 1").get("creatures").getAsLong())
        .isEqualTo(lab.run("a").status().trials());
    var page = lab.text("out/a.html");
    assertThat(page).contains("Fitness by generation", "Every creature", "At half step", ">breed<");
    assertThat(findAll(page, "(?:src|href)=\"([^\"]*)\""))
        .singleElement()
        .asString()
        .startsWith("data:");
    var gif = Base64.getDecoder().decode(findAll(page, "base64,([^\"]*)").get(0));
    var reader = ImageIO.getImageReadersByFormatName("gif").next();
    reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(gif)));
    assertThat(reader.getNumImages(true)).isEqualTo(10);
    assertThat(findAll(page, "data-replay=\"([^\"]*)\""))
        .containsOnly("run1-" + lab.run("a").status().champion());
  }

  @Test
  void settingsAreComparedOverTheirSeeds() throws IOException {
    lab.with("param bonus = 0\nfitness distance() + bonus\n" + SAMPLE);
    lab.ok("evolve x.experiment --out grid --set bonus=0,100 --repeat 4");
    lab.ok("evolve x.experiment --out again --set bonus=0");
    lab.ok("report grid again -o a.html --replays 0");
    // Of the 70 ways to rank 4 against 4, two keep the samples wholly apart.
    assertThat(lab.text("a.html"))
        .contains(
            "<td>0.0286</td>", "0.00 (large)", "bonus=100 scores higher", "repeat a seed: 1 run.")
        .doesNotContain("<img");
  }

  @Test
  void runsOfEditedScriptsAreNotPooled() throws IOException {
    lab.with("fitness distance()\n" + SAMPLE).ok("evolve x.experiment --out a");
    lab.with("fitness 2 * distance()\n" + SAMPLE).ok("evolve x.experiment --out b --seed 2");
    lab.ok("report a b -o a.html --replays 0");
    assertThat(lab.text("a.html")).contains("X (scripts 2)", "too few runs to tell");
  }

  @Test
  void speciesCellsAndTheFrontReplayAsFarAsThePageHasRoom() throws IOException {
    lab.with(
        """
        stage a {
            fitness distance()
            evolve weights, wiring with neat(population: 6) for 2 generations
        }
        stage b {
            fitness distance()
            evolve parameters with elites(population: 8, over: [height()], ranges: [0 .. 1], cells: 50) for 2 generations
        }
        stage c {
            fitness distance(), -distance()
            evolve parameters with nsga2(population: 8) for 2 generations
        }
        """);
    lab.ok("evolve x.experiment --out a");
    lab.ok("report a -o a.html --replays 12");
    var page = lab.text("a.html");
    assertThat(page).contains("species arose", "The front in generation 5");
    assertThat(findAll(page, "(class=\"cell\")"))
        .hasSameSizeAs(lab.run("a").eliteMap(3).orElseThrow().cells());
    var films = findAll(page, "<figure id=\"([^\"]*)\"");
    assertThat(films)
        .hasSizeBetween(8, 12)
        .hasSameElementsAs(findAll(page, "data-replay=\"([^\"]*)\""));
    assertThat(findAll(page, "<figure id=\"([^\"]*)\" hidden")).hasSize(films.size() - 1);
    assertThat(page).doesNotContain("Warning", lab.directory().toString());
  }

  @Test
  void namesStayText() throws IOException {
    var name = "`<u x='1'>&\"`";
    lab.with(
        "fitness distance()\nstage a { " + SAMPLE + " }\nstage " + name + " { " + SAMPLE + " }");
    for (var script : List.of("x.experiment", "worm.creature")) {
      var text =
          lab.text(script).replace("experiment X", "experiment " + name).replace("tail", name);
      Files.writeString(lab.directory().resolve(script), text);
    }
    lab.ok("evolve x.experiment --out grid --repeat 2");
    lab.ok("report grid -o a.html --replays 1");
    assertThat(lab.text("a.html"))
        .contains("<h1>&lt;u x=&#39;1&#39;&gt;&amp;&quot;</h1>")
        .doesNotContain("<u x");
  }

  @Test
  void aReportThatCannotBeMadeSaysWhyAndReplacesNothing() throws IOException {
    lab.with("fitness distance()\n" + SAMPLE).ok("evolve x.experiment --out a");
    var generations = lab.text("a/generations.csv");
    assertThat(lab.call("report a -o a.pdf").err()).contains(".html or .csv");
    assertThat(lab.call("report a -o a.csv --replays 2").err()).contains("only for");
    assertThat(lab.call("report a -o a/generations.csv").err()).contains("is an input");
    assertThat(lab.text("a/generations.csv")).isEqualTo(generations);
  }

  private static List<String> findAll(String text, String pattern) {
    return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1)).toList();
  }
}
