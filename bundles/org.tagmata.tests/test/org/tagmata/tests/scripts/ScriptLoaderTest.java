package org.tagmata.tests.scripts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tagmata.tests.scripts.SampleScripts.WALK;
import static org.tagmata.tests.scripts.SampleScripts.WORM;
import static org.tagmata.tests.scripts.SampleScripts.loaderOf;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.dsl.load.ScriptFile;
import org.tagmata.dsl.load.ScriptFileSystem;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.dsl.load.SourceDiagnostic;
import org.tagmata.experiment.ExperimentOverrides;

/**
 * Tests the loading of scripts: encodings, decimal commas, and how an experiment finds its
 * creatures.
 */
class ScriptLoaderTest {
  private static final Path CREATURE = Path.of("worm.creature");
  private static final Path EXPERIMENT = Path.of("walk.experiment");

  private static List<String> diagnostics(ScriptLoader scripts, Path file) {
    return scripts.check(file).diagnostics().stream().map(SourceDiagnostic::toString).toList();
  }

  private static List<String> diagnosticsOfWalk(String... others) {
    var files = new ArrayList<>(List.of("walk.experiment", WALK));
    files.addAll(List.of(others));
    return diagnostics(loaderOf(files.toArray(String[]::new)), EXPERIMENT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"UTF-8", "x-UTF-16LE-BOM", "UTF-16", "UTF-16LE", "UTF-16BE", "windows-1252"})
  void anyEncodingAndLineEndGivesTheSameModelAndPlaces(String charset) {
    String clean = WORM.replace("body", "côté").replace("-> leg", "-> lge");
    var expected = ScriptFile.parse(CREATURE, clean).script();
    boolean unicode = !charset.startsWith("windows");
    for (var text :
        List.of(
            clean.replace("\n", "\r\n"),
            clean.replace("\n", "\r").strip(),
            clean.replace(' ', '\u00a0'),
            clean.replace(' ', '\t'),
            charset.equals("UTF-8") ? "\ufeff" + clean : clean,
            unicode ? Normalizer.normalize(clean, Normalizer.Form.NFD) : clean)) {
      var files =
          ScriptFileSystem.inMemory(
              Map.of("worm.creature", text.getBytes(Charset.forName(charset))));
      var scripts = new ScriptLoader(Catalog.installed(), files);
      assertThat(EcoreUtil.equals(ScriptFile.read(CREATURE, files).script(), expected)).isTrue();
      assertThat(diagnostics(scripts, CREATURE))
          .containsExactly("worm.creature:5:66: error: no segment 'lge'; did you mean 'leg'?");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "box(1, 0.4, 0.2) | box(1, 0,4, 0.2) | 0.4",
        "box(1, 0.4, 0.2) | box(1,5,0,4,0,2) | 1.5",
        "box(1, 0.4, 0.2) | sphere(1,5) | 1.5",
        "frequency: 1.5 | frequency: 1,5 | 1.5",
        "radius: 0.1 | radius: 0,1 | 0.1",
        "(1, 1, 0) | (0,5, 1, 0) | 0.5",
        "0.8 * beat | 0,8 * beat | 0.8"
      })
  void aDecimalCommaIsNamedAsTheCauseOfTheErrorsThatItBrings(
      String good, String bad, String meant) {
    var messages = diagnostics(loaderOf("worm.creature", WORM.replace(good, bad)), CREATURE);
    assertThat(messages).allMatch(each -> each.contains("error") && each.contains("decimal comma"));
    assertThat(messages.get(0)).contains("write " + meant + ", with a point");
  }

  @Test
  void aLikelyDecimalCommaThatIsNoErrorIsAWarningAndATightListIsNeither() {
    var suspect =
        loaderOf("worm.creature", WORM.replace("(1, 1, 0)", "(0,5, 1)")).loadCreature(CREATURE);
    assertThat(suspect.value()).isNotNull();
    assertThat(suspect.diagnostics()).singleElement().asString().contains("warning", "write 0.5");
    assertThat(
            diagnostics(loaderOf("worm.creature", WORM.replace("(1, 1, 0)", "(1,1,0)")), CREATURE))
        .isEmpty();
    assertThat(
            diagnostics(loaderOf("worm.creature", WORM.replace("1, 0.4, 0.2", "1,0,2")), CREATURE))
        .singleElement()
        .asString()
        .doesNotContain("comma");
  }

  @Test
  void aCreatureIsFoundByItsFilesNameOrElseByBeingTheOnlyOne() {
    assertThat(diagnosticsOfWalk("W_or-m.creature", WORM, "champion.creature", WORM + "?"))
        .isEmpty();
    assertThat(
            diagnosticsOfWalk("other.creature", WORM, "worm.creature", WORM.replace("Worm", "Eel")))
        .isEmpty();
    assertThat(diagnosticsOfWalk("a.creature", WORM, "b.creature", WORM))
        .singleElement()
        .asString()
        .contains("2 files declare 'Worm'", "creature \"a.creature\"");
    assertThat(diagnosticsOfWalk("worm.creature", WORM.replace("Worm", "Wurm")))
        .containsExactly("walk.experiment:2:14: error: no creature 'Worm'; did you mean 'Wurm'?");
    assertThat(diagnosticsOfWalk())
        .singleElement()
        .asString()
        .contains("no creature 'Worm' in this folder");
  }

  @Test
  void anErrorInTheNamedCreatureIsReportedOnceAndInItsOwnFile() {
    assertThat(diagnosticsOfWalk("worm.creature", WORM.replace("= lift", "= lift;")))
        .singleElement()
        .asString()
        .startsWith("worm.creature:14:25: error: ");
    assertThat(diagnosticsOfWalk("worm.creature", WORM.replace("-> leg", "-> lge")))
        .singleElement()
        .asString()
        .startsWith("worm.creature:5:66: error: ");
  }

  @Test
  void aScriptInTheWrongKindOfFileOrInNoFileSaysSo() {
    assertThat(diagnostics(loaderOf("walk.experiment", WORM), EXPERIMENT))
        .singleElement()
        .asString()
        .contains("holds a creature", "rename it to end in .creature");
    assertThat(diagnostics(loaderOf(), CREATURE))
        .containsExactly("worm.creature:1:1: error: there is no such file");
  }

  @Test
  void anExperimentLoadsAgainFromItsInputsAlone(@TempDir Path root) throws IOException {
    var pool = Files.createDirectories(root.resolve("pool"));
    Files.writeString(pool.resolve("b.creature"), WORM.replace("Worm", "B"));
    byte[] wide = WORM.getBytes(StandardCharsets.UTF_16);
    Files.write(pool.resolve("a.creature"), wide);
    Files.writeString(pool.resolve("notes.txt"), "not a script");
    var file = Files.createDirectories(root.resolve("study")).resolve("walk.experiment");
    Files.writeString(file, WALK.replace("Worm(", "\"../pool\"("));

    var inputs = ScriptLoader.onDisk().loadExperiment(file, ExperimentOverrides.NONE).inputs();
    assertThat(inputs.keySet())
        .containsExactly("walk.experiment", "../pool/a.creature", "../pool/b.creature");
    assertThat(inputs.get("../pool/a.creature")).isEqualTo(wide);
    var copies = new ScriptLoader(Catalog.installed(), ScriptFileSystem.inMemory(inputs));
    assertThat(copies.loadExperiment(EXPERIMENT, ExperimentOverrides.NONE).orThrow().founders())
        .hasSize(2);
  }

  @Test
  void theDeepestValuesThatTheLimitsAllowAreChecked() {
    String chain = "(".repeat(95) + "0.5" + " + 0".repeat(500) + ")".repeat(95);
    assertThat(
            diagnostics(
                loaderOf("worm.creature", WORM.replace("0.5 in 0.2 .. 0.9", chain)), CREATURE))
        .isEmpty();
  }
}
