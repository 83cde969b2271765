package org.tagmata.dsl.print;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tagmata.dsl.load.ScriptFile;
import org.tagmata.dsl.load.ScriptFileSystem;
import org.tagmata.dsl.syntax.ParsedScript;

/** Tests the layout that the formatter and the printer give to sample scripts. */
class ScriptFormatterTest {
  private static String format(String text) {
    return ScriptFormatter.format(ParsedScript.parse(text));
  }

  @Test
  void tidiesSpacesAndKeepsCommentsAndLineBreaks() {
    assertThat(
            format(
                """
                creature  A
                {


                // The root.
                segment a:box( 1,2,3 ){   // trailing
                joint j:revolute(limits:-45deg..45deg,
                axis:y)->a{at(1,0,0)mirrored}
                  // last
                }


                brain{b=tanh(-0.5*a.x[1]-1) c=b
                +1}}"""))
        .isEqualTo(
            """
            creature A {
                // The root.
                segment a: box(1, 2, 3) { // trailing
                    joint j: revolute(limits: -45deg .. 45deg,
                        axis: y) -> a { at (1, 0, 0) mirrored }
                    // last
                }

                brain {
                    b = tanh(-0.5 * a.x[1] - 1)
                    c = b
                        + 1
                }
            }
            """);
  }

  @Test
  void leavesFractionsAndLikelyDecimalCommasTight() {
    String text = "experiment E { param a = 1s/60 param b = (0,5, 1) }\n";
    assertThat(format(text)).isEqualTo(text);
  }

  @Test
  void leavesTextWithASyntaxErrorAlone() {
    assertThat(format("creature   A {")).isEqualTo("creature   A {");
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8,true",
    "UTF-8,false",
    "UTF-16LE,true",
    "UTF-16BE,false",
    "UTF-32LE,true",
    "windows-1252,false"
  })
  void keepsTheEncodingAndTheLineEnds(String name, boolean marked) {
    var charset = Charset.forName(name);
    String mark = marked ? "\ufeff" : "";
    byte[] bytes = (mark + "creature Été{\r\n/* é\r\n */\r\n}").getBytes(charset);
    var file = ScriptFile.read(Path.of("a"), ScriptFileSystem.inMemory(Map.of("a", bytes)));
    assertThat(ScriptFormatter.format(file))
        .isEqualTo((mark + "creature Été {\r\n    /* é\r\n     */\r\n}\r\n").getBytes(charset));
  }

  @Test
  void thePrinterWrapsLongSumsAndListsAtAHundredColumns() {
    String text =
        "creature A { brain { n = tanh(a%s) g = network(hidden: 8, weights: [1%s]) } }"
            .formatted(" - 0.125 * front.left.angle".repeat(5), ", -0.4321".repeat(12));
    assertThat(
            ScriptPrinter.printFile(ParsedScript.parse(text).script().getCreature(), "A champion."))
        .isEqualTo(
            """
            // A champion.
            tagmata 1

            creature A {
                brain {
                    n = tanh(a - 0.125 * front.left.angle - 0.125 * front.left.angle - 0.125 * front.left.angle
                        - 0.125 * front.left.angle - 0.125 * front.left.angle)
                    g = network(hidden: 8,
                        weights: [1, -0.4321, -0.4321, -0.4321, -0.4321, -0.4321, -0.4321, -0.4321, -0.4321,
                            -0.4321, -0.4321, -0.4321, -0.4321])
                }
            }
            """);
  }
}
