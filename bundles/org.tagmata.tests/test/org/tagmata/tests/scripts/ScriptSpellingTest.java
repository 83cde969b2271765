package org.tagmata.tests.scripts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.compiler.Phenotype;
import org.tagmata.core.math.Vec3;
import org.tagmata.dsl.load.ScriptFile;
import org.tagmata.dsl.load.ScriptFileSystem;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.dsl.print.ScriptFormatter;

/** Tests scripts as people type and save them: in other encodings, units and number formats. */
class ScriptSpellingTest {
  private static final String BODY = " {\n    segment s: box(1, 1, 1)\n}\n";
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "windows-1252"})
  void aNameWithAnAccentIsReadWithAndWithoutAMark(String charset) throws IOException {
    for (var name : new String[] {"Käfer", "Niño", "Chèvre", "Œuf", "Plain"}) {
      var text = "creature " + name + BODY;
      assertThat(saveAndRead(text, charset).text()).isEqualTo(text);
      if (charset.startsWith("UTF")) {
        assertThat(saveAndRead("\ufeff" + text, charset).text()).isEqualTo(text);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "Shift_JIS, 足は四本。ゅ表…",
    "windows-1251, Жук… идёт",
    "GBK, 四条腿的甲虫",
    "x-MacRoman, Größe Ö Å †",
    "UTF-16LE, 四条腿的甲虫四条腿的甲虫四条腿的甲虫"
  })
  void formattingKeepsACommentInAnyEncoding(String charset, String comment) throws IOException {
    var tidy = "// " + comment + "\ncreature C" + BODY;
    assertThat(ScriptFormatter.format(saveAndRead(tidy.replace("1, 1, 1", "1,  1,  1"), charset)))
        .isEqualTo(tidy.getBytes(Charset.forName(charset)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          segment s: box(0.3, 10in, 0.1) | for 10in write 0.254m
          segment s: box(0.3, 2ft, 0.1) | for 2ft write 0.6096m
          segment s: box(0.3, 2km, 0.1) | for 2km write 2000m
          segment s: box(1, 1, 1) { mass 2lb } | for 2lb write 0.907185kg
          segment s: sphere(1,000) | write 1000, or 1.000 if
          segment s: box(1, 1, 1) { mass 1,000.5 } | write 1000.5
          segment s: box(1, 1, 1) brain { a = sinusoidal(frequency: 1,5Hz) } | write 1.5Hz, with a point
          """)
  void aNumberInAnotherConventionGetsItsCorrectSpelling(String body, String words) {
    var loaded =
        ScriptLoader.onDisk().loadCreature(Path.of("c.creature"), "creature C { " + body + " }");
    assertThat(loaded.diagnostics()).singleElement().asString().contains(words);
  }

  @Test
  void aScriptAsLongAsTheLargestChampionsIsRead() throws IOException {
    var file = saveAndRead("// " + "x".repeat(20 << 20) + "\ncreature C" + BODY, "UTF-8");
    assertThat(file.error()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "forward, 0, 0, 1",
    "left, 0, 0, 1",
    "right, 0, 0, 1",
    "up, -1, 0, 0",
    "down, 1, 0, 0",
    "backward, 0, 0, -1",
    "'backward turned (180deg, 0, 0)', 0, 0, 1"
  })
  void aChildsTopPointsWhereTheManualSays(String facing, double x, double y, double z) {
    var text =
        "creature C { segment a: box(1, 1, 1) { joint j: fixed -> b { facing %s } } segment b: box(1, 1, 1) }";
    var genotype =
        ScriptLoader.onDisk()
            .loadCreature(Path.of("c.creature"), text.replace("%s", facing))
            .orThrow();
    var top = Phenotype.of(genotype).anatomy().solids().get(1).pose().rotation().rotate(Vec3.Z);
    assertThat(top.minus(new Vec3(x, y, z)).length()).isLessThan(1e-12);
  }

  private ScriptFile saveAndRead(String text, String charset) throws IOException {
    var file = Files.write(folder.resolve("c.creature"), text.getBytes(Charset.forName(charset)));
    return ScriptFile.read(file, ScriptFileSystem.DISK);
  }
}
