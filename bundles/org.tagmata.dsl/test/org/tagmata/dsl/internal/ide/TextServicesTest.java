package org.tagmata.dsl.internal.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tagmata.dsl.internal.print.ArbitraryScripts;
import org.tagmata.dsl.internal.print.Formatter;
import org.tagmata.dsl.internal.print.Printer;
import org.tagmata.dsl.internal.syntax.Roles;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.dsl.internal.syntax.Syntax;
import org.tagmata.dsl.internal.syntax.Token.Kind;
import org.tagmata.dsl.internal.syntax.Tokens;

/**
 * Tests the editor services that need only a script's text: highlighting, outline, folding, commenting, formatting and indentation.
 */
class TextServicesTest {
  private static final String WORM =
      """
      /* A worm,
         short. */
      creature Worm {
          param size = 1
          segment joint: box(size, 1, 1) repeat 2 {
              density 3
              joint at: revolute -> joint { at (1, 0, 0) servo() }
          }
          brain {
              scale = tanh(at.angle)
              at.servo = scale
          }
      }
      """;

  @Test
  void highlightingAgreesWithTheParserOnWhatIsAKeyword() {
    for (int seed = 0; seed < Integer.getInteger("seeds", 80); seed++) {
      var syntax = Syntax.parse(Printer.print(new ArbitraryScripts(seed).next()));
      var tokens = syntax.tokens();
      var roles = new Roles(syntax);
      var skim = new Skim(tokens);
      for (int index = 0; index < tokens.size(); index++) {
        if (tokens.get(index).kind() == Kind.WORD) {
          assertThat(skim.isKeyword(index))
              .as("seed %s, line %s: %s", seed, tokens.lineOf(index), tokens.get(index))
              .isEqualTo(roles.isKeyword(index));
        }
      }
    }
  }

  @Test
  void theOutlineListsDeclarationsEvenInHalfWrittenText() {
    assertThat(sketch(OutlineItem.of(new Tokens(WORM))))
        .isEqualTo(
            "creature Worm(param size, segment joint(joint at(actuator servo)), brain brain(neuron scale, output at.servo))");
    for (int end = 0; end < WORM.length(); end++) {
      var outline = OutlineItem.of(new Tokens(WORM.substring(0, end)));
      assertThat(outline).hasSize(end < WORM.indexOf(" Worm {") ? 0 : 1);
    }
  }

  @Test
  void blocksAndCommentsOverSeveralLinesFold() {
    assertThat(Lines.folds(new Tokens(WORM)))
        .containsExactly(new Lines(1, 2), new Lines(3, 13), new Lines(5, 8), new Lines(9, 12));
  }

  @Test
  void togglingACommentTwiceRestoresTheText() {
    var lines = new Lines(5, 8);
    String once = Edit.apply(lines.toggleComment(new Tokens(WORM)), WORM);
    assertThat(once).contains("    // segment joint", "    //     density 3");
    assertThat(Edit.apply(lines.toggleComment(new Tokens(once)), once)).isEqualTo(WORM);
  }

  @Test
  void formattingEditsGiveTheFormattersText() {
    var syntax = Syntax.parse(WORM.replace("    ", "\t").replace(": ", ":"));
    assertThat(Edit.apply(Edit.formatting(syntax), syntax.tokens().text()))
        .isEqualTo(Formatter.format(syntax));
  }

  /**
   * In each row, ^ stands for the caret and $ for a line end.
   */
  @ParameterizedTest
  @CsvSource({
    "'creature A {^', $, 'creature A {$    ^'",
    "'creature A {^}', $, 'creature A {$    ^$}'",
    "'creature A {$    brain {} // {^$}', $, 'creature A {$    brain {} // {$    ^$}'",
    "'creature A {$    param a = f(1,^ 2)$}', $, 'creature A {$    param a = f(1,$        ^2)$}'",
    "'creature A {$    brain {$        ^$}', }, 'creature A {$    brain {$    }^$}'"
  })
  void typingIndents(String before, String key, String after) {
    int caret = before.indexOf('^');
    String text = before.replace("^", "").replace('$', '\n');
    var typed =
        Indents.afterTyping(text, new Span(caret, caret), key.replace('$', '\n')).orElseThrow();
    var result = new StringBuilder(Edit.apply(List.of(typed.edit()), text));
    assertThat(result.insert(typed.edit().span().offset() + typed.caret(), '^'))
        .hasToString(after.replace('$', '\n'));
  }

  private static String sketch(List<OutlineItem> items) {
    return items.stream()
        .map(
            each ->
                each.kind()
                    + " "
                    + each.name()
                    + (each.children().isEmpty() ? "" : "(" + sketch(each.children()) + ")"))
        .collect(Collectors.joining(", "));
  }
}
