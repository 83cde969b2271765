package org.tagmata.dsl.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.dsl.print.ScriptPrinter;

/** Tests the parser's reading of numbers and names, its error messages and its limits. */
class ParsedScriptTest {
  private static final String CREATURE =
      """
      creature Worm {
          param size = 0.5 in 0.2 .. 0.9
          segment body: box(1, size, 0.2) {
              density 500
              joint hip: revolute(axis: y, limits: -45deg .. 45deg) -> leg {
                  at (1, 0, 0) mirrored
                  servo(torque: 30)
              }
          }
          segment leg: sphere(0.1)
          brain {
              clock = sinusoidal(frequency: 1.5)
              lift = tanh(0.8 * clock - hip.angle)
              hip.servo = lift
          }
      }
      """;
  private static final String EXPERIMENT =
      """
      experiment Walk {
          creature "worm.creature"
          world ode4j(step: 0.01s) on flat()
          trial settle 1s, run 5s
          fitness distance() - 2 * energy()
          evolve weights with genetic()
          for 50 generations
      }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2..8 | 2 .. 8", ".5 | 0.5", "1e-5 | 0.00001", "1E+3m | 1000m", "1s/60 | 1s / 60",
        "90deg/s | 90deg/s", "90deg/2 | 90deg / 2", "1m/size | 1m / size", "15% | 15%", "5px | 5px",
        "0.01s..1min | 0.01s .. 1min", "- 3 | -3", "`a` | a", "e\u0301 | \u00e9",
            "1\u00a0+\u200b2 | 1 + 2"
      })
  void readsNumbersUnitsAndNames(String written, String meant) {
    assertThat(ScriptPrinter.print(ScriptLoader.parseExpression(written))).isEqualTo(meant);
  }

  /**
   * Each row replaces some text of a correct script, and gives the line and part of the message of
   * the resulting error.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          30)\\n        }\\n | 30)\\n | 5 | this '{' is never closed; add '}' before line 8
          }\\n    segment leg | segment leg | 3 | never closed; add '}' before line 9
          lift\\n    }\\n} | lift\\n    } | 1 | add '}' at the end
          lift\\n    }\\n} | lift\\n    }\\n}} | 16 | closes nothing
          lift\\n    }\\n} | lift\\n    }\\n} creature B {} | 16 | one creature or one experiment
          0.2) { | 0.2) | 3 | '{' is missing after ')'
          sphere(0.1) | sphere(0.1 | 10 | ')' is missing after '0.1'
          sphere(0.1) | sphere | 10 | write sphere()
          sphere(0.1) | sphere(0.1,) | 10 | nothing follows this ','
          sphere(0.1) | sphere(0.1] | 10 | expected ')' here, not ']'
          sphere(0.1) | sphere(1.) | 10 | needs a digit after it
          sphere(0.1) | sphere(1e999) | 10 | too large
          sphere(0.1) | sphere(1e9e300) | 10 | two exponents
          sphere(0.1) | sphere(1e-1E3m) | 10 | two exponents
          sphere(0.1) | sphere(0.1); | 10 | do not end in ';'
          1, size | 1 size | 3 | ',' is missing after '1'
          leg: | leg | 10 | ':' is missing after 'leg'
          leg: | leg = | 10 | expected ':' here, not '='
          leg: | in: | 10 | 'in' is a reserved word
          leg: | hind-leg: | 10 | `hind-leg`
          leg: | hind leg: | 10 | `hind leg`
          leg: | 2nd: | 10 | starts with a digit
          segment leg | segmnet leg | 10 | did you mean 'segment'?
          segment leg | Segment leg | 10 | did you mean 'segment'?
          segment leg: sphere(0.1) | joint a: fixed -> b | 10 | in a segment's block
          mirrored | mirored | 6 | did you mean 'mirrored'?
          -> leg | leg | 5 | '->' is missing
          -> leg | → leg | 5 | write '->'
          -45deg | −45deg | 5 | typographic dash
          .. 45deg | .. 45 deg | 5 | write 45deg
          axis: y | axis = y | 5 | named with ':'
          density 500 | density: 500 | 4 | a setting has no ':'
          density 500 | density 0,5 | 4 | write 0.5, with a point
          density 500 | density 5 kg | 4 | write 5kg
          density 500 | colour “#ff0000” | 4 | straight double quotes
          density 500 | colour "red | 4 | never closed
          density 500 | # heavy | 4 | a comment starts with //
          density 500 | /* heavy | 4 | this comment is never closed
          = 0.5 in | = 0,5 in | 2 | write 0.5, with a point
          0.2 .. | 0,2 .. | 2 | write 0.2, with a point
          = 0.5 in 0.2 .. 0.9 | = | 2 | a value is missing after '='
          density 500 | density 1,000 | 4 | write 1000, or 1.000 if
          density 500 | density 1,250,000 | 4 | write 1250000, without
          density 500 | density 0,125 | 4 | write 0.125, with a point
          = 0.5 in | = big in | 2 | 'in' follows a plain number
          0.8 * clock | clock * 0.8 | 13 | the weight comes first: 0.8 * clock
          0.8 * clock | size * clock | 13 | cannot multiply two names
          0.8 * clock | 0.8 clock | 13 | '*' is missing after '0.8'
          = lift | = 2 lift | 14 | '*' is missing after '2'
          0.8 * clock | 0.8s * clock | 13 | remove the unit 's'
          0.8 * clock | clock / 2 | 13 | has no '/'
          0.8 * clock | sum(clock) | 13 | a line of its own
          = lift | = 0,5 * lift | 14 | write 0.5, with a point
          = lift | = 2 * tanh(lift) | 14 | a line of its own
          clock = | off = | 12 | reserved word
          lift = | off = | 13 | reserved word
          creature Worm | tagmata 2 beast Worm | 1 | version 2 of the language
          creature Worm | creatur Worm | 1 | did you mean 'creature'?
          creature Worm | creature | 1 | a name is missing after 'creature'
          run 5s | run 5 s | 4 | write 5s
          1s, run | 1s run | 4 | ',' is missing after '1s'
          on flat() | on flat | 3 | write flat()
          with genetic | genetic | 6 | 'with' is missing
          fitness | fitnes | 5 | did you mean 'fitness'?
          "worm.creature" | 'worm.creature' | 2 | straight double quotes
          50 generations | 50 | 7 | is missing after '50'
          """)
  void aSyntaxErrorIsExplainedInPlainWordsAtItsLine(
      String good, String bad, int line, String words) {
    String old = good.replace("\\n", "\n");
    String text =
        (CREATURE.contains(old) ? CREATURE : EXPERIMENT).replace(old, bad.replace("\\n", "\n"));
    var syntax = ParsedScript.parse(text);
    assertThat(syntax.error()).isNotNull();
    assertThat(syntax.error().message()).contains(words);
    assertThat(syntax.tokens().lineAtOffset(syntax.error().span().offset())).isEqualTo(line);
  }

  @Test
  void anEmptyOrBinaryOrHugeFileIsNamedAsSuch() {
    assertThat(ParsedScript.parse("").error().message()).contains("no script in it");
    assertThat(ParsedScript.parse("// only this").error().message()).contains("no script in it");
    assertThat(ParsedScript.parse("PK\3\4\0\0").error().message()).contains("binary");
    assertThat(ParsedScript.parse(" ".repeat(65 << 20)).error().message()).contains("64 MB");
  }

  @Test
  void depthIsRefusedPastItsLimitsAndReadUpToThem() {
    assertThat(parseValue("(".repeat(99) + "1" + ")".repeat(99)).error()).isNull();
    assertThat(parseValue("(".repeat(100_000)).error().message()).contains("100 deep");
    assertThat(parseValue("1" + " + 1".repeat(500)).error()).isNull();
    assertThat(parseValue("1" + " + 1".repeat(100_000)).error().message())
        .contains("500 operators");
    assertThat(
            parseValue("(".repeat(9) + "1" + (" * a".repeat(99) + ")").repeat(9)).error().message())
        .contains("500 operators");
    assertThat(parseValue("-".repeat(100_000) + "1").error()).isNotNull();
  }

  @Test
  void aSumOfWiresMayBeOfAnyLength() {
    String sum = "a" + " + 0.5 * a".repeat(5000);
    var syntax =
        ParsedScript.parse(
            "creature C { brain(rate: 1) { a = " + sum + " b = tanh(" + sum + ") } }");
    assertThat(syntax.error()).isNull();
  }

  @Test
  void damagedTextNeverThrowsOrSpeaksOfTheParser() {
    var pieces =
        List.of(
            "", "", "{", "}", "(", ")", "[", "]", ",", ".", "*", "-", "`", "\"", "in", "1", "a",
            ":", "=");
    IntStream.range(0, Integer.getInteger("seeds", 800))
        .parallel()
        .forEach(
            seed -> {
              var random = new Random(seed * 7919L);
              var text = new StringBuilder(seed % 3 == 0 ? EXPERIMENT : CREATURE);
              for (int edit = 0; edit <= seed % 4; edit++) {
                int at = random.nextInt(text.length());
                text.replace(at, at + random.nextInt(4), pieces.get(random.nextInt(pieces.size())));
              }
              var error = ParsedScript.parse(text.toString()).error();
              if (error != null) {
                assertThat(error.message())
                    .as("%s", text)
                    .doesNotContain("RULE_", "viable", "mismatched", "EOF", "loop");
                assertThat(error.span().end()).isBetween(error.span().offset(), text.length());
              }
            });
  }

  private static ParsedScript parseValue(String text) {
    return ParsedScript.parse("creature C { param p = " + text + " }");
  }
}
