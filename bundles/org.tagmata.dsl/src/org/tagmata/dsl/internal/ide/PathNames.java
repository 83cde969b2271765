package org.tagmata.dsl.internal.ide;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.compile.Genotypes;
import org.tagmata.dsl.internal.syntax.Names;
import org.tagmata.dsl.internal.syntax.Syntax;
import org.tagmata.dsl.internal.syntax.Token.Kind;
import org.tagmata.dsl.internal.syntax.Tokens;
import org.tagmata.model.ModelFactory;
import org.tagmata.model.Step;

/**
 * Completes paths such as {@code hip.left.angle} in a brain, by resolving the part before the caret against the creature.
 */
final class PathNames {
  private PathNames() {}

  /**
   * Returns the names that may come next in the path at a caret; none if the caret is outside a brain or the body does not parse.
   */
  static List<String> after(Catalog catalog, Caret caret) {
    var tokens = caret.tokens();
    var syntax = Syntax.parse(withBareBrains(caret));
    var creature = syntax.script().getCreature();
    if (!caret.block().equals("brain") || syntax.error() != null || creature == null) {
      return List.of();
    }
    var steps = new ArrayList<Step>();
    int first = caret.index();
    while (tokens.get(first - 1).is(".")) {
      boolean indexed =
          tokens.get(first - 2).is("]") && tokens.get(first - 3).text().matches("[0-9]{1,9}");
      var step = ModelFactory.eINSTANCE.createStep();
      step.setIndex(indexed ? Integer.valueOf(tokens.get(first - 3).text()) : null);
      first -= indexed ? 5 : 2;
      step.setName(Names.read(tokens.get(first).text()));
      steps.add(0, step);
    }
    int owner = caret.skim().statement(caret.skim().brace(caret.skim().brace(caret.index())));
    String segment =
        tokens.get(owner).is("segment") ? Names.read(tokens.get(owner + 1).text()) : null;
    // A line starts with the target that it drives, and a signal cannot be a target.
    boolean target = first >= 0 && caret.skim().isFree(first);
    return Genotypes.complete(creature, catalog, segment, steps).stream()
        .filter(name -> !target || catalog.find(WordKind.SIGNAL, name).isEmpty())
        .toList();
  }

  /**
   * Returns the script with each brain reduced to the names of its neurons, since the line that is being typed seldom parses.
   */
  private static String withBareBrains(Caret caret) {
    var tokens = caret.tokens();
    var text = new StringBuilder();
    int open = 0;
    for (int index = 0; index < tokens.size(); index++) {
      var token = tokens.get(index);
      open += token.is("{") ? 1 : token.is("}") ? -1 : 0;
      if (token.is("}") || !caret.skim().block(index).equals("brain")) {
        text.append(token.text()).append(' ');
      } else if (namesNeuron(tokens, index)) {
        text.append(token.text()).append(" = 0 ");
      }
    }
    return text + "}".repeat(Math.max(0, open));
  }

  private static boolean namesNeuron(Tokens tokens, int index) {
    return tokens.get(index).kind() == Kind.WORD
        && tokens.get(index + 1).is("=")
        && (tokens.startsLine(index) || !tokens.get(index - 1).is("."));
  }
}
