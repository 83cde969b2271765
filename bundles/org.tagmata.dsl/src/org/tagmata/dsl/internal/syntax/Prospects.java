package org.tagmata.dsl.internal.syntax;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.xtext.AbstractElement;
import org.eclipse.xtext.Alternatives;
import org.eclipse.xtext.Assignment;
import org.eclipse.xtext.Grammar;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Group;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.RuleCall;
import org.eclipse.xtext.TerminalRule;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.internal.syntax.Token.Kind;

/**
 * The tokens that the grammar allows after a prefix of a script. It is computed by following all paths through the Xtext grammar at once, as a nondeterministic top-down recogniser. It is immutable.
 * <p>ANTLR 3 reports a failed choice at the token where the choice began, and does not say what it expected. This class finds the first token that no script can have in its place.
 */
final class Prospects {
  private final List<Way> ways = new ArrayList<>();
  private boolean complete;

  private Prospects() {}

  static Prospects atStart(Grammar grammar) {
    var start = new Prospects();
    start.expand(new Todo(grammar.getRules().get(0).getAlternatives(), false, null));
    return start;
  }

  /**
   * Returns the follow set of the prefix with one more token.
   */
  Prospects after(Token token) {
    var next = new Prospects();
    next.complete = complete && token.kind() == Kind.END;
    for (var way : ways) {
      if (way.accepts(token)) {
        next.expand(way.rest());
      }
    }
    return next;
  }

  /**
   * Returns whether no valid script starts with the prefix.
   */
  boolean isDead() {
    return ways.isEmpty() && !complete;
  }

  /**
   * Returns the keywords and symbols that may follow, in the grammar's order.
   */
  List<String> keywords() {
    return ways.stream().filter(Way::keyword).map(Way::text).distinct().toList();
  }

  /**
   * Returns whether a token of a rule may follow. The rule is one of Name, ID, NUMBER and STRING.
   */
  boolean allows(String rule) {
    return ways.stream().anyMatch(way -> !way.keyword() && way.text().equals(rule));
  }

  /**
   * Adds every token with which a continuation can start. A null continuation means that the script may end here.
   */
  private void expand(@Nullable Todo todo) {
    if (todo == null) {
      complete = true;
      return;
    }
    var element = todo.element();
    if (todo.again() || GrammarUtil.isOptionalCardinality(element)) {
      expand(todo.rest());
    }
    var rest =
        GrammarUtil.isMultipleCardinality(element)
            ? new Todo(element, true, todo.rest())
            : todo.rest();
    if (element instanceof Keyword keyword) {
      ways.add(new Way(keyword.getValue(), true, rest));
    } else if (element instanceof RuleCall call) {
      var rule = call.getRule();
      if (rule instanceof TerminalRule || rule.getName().equals("Name")) {
        ways.add(new Way(rule.getName(), false, rest));
      } else {
        expand(new Todo(rule.getAlternatives(), false, rest));
      }
    } else if (element instanceof Assignment assignment) {
      expand(new Todo(assignment.getTerminal(), false, rest));
    } else if (element instanceof Alternatives choice) {
      choice.getElements().forEach(each -> expand(new Todo(each, false, rest)));
    } else {
      expand(element instanceof Group group ? inOrder(group.getElements(), rest) : rest);
    }
  }

  private static @Nullable Todo inOrder(List<AbstractElement> elements, @Nullable Todo rest) {
    var todo = rest;
    for (int index = elements.size() - 1; index >= 0; index--) {
      todo = new Todo(elements.get(index), false, todo);
    }
    return todo;
  }

  /**
   * A linked stack of the grammar elements that remain to be matched.
   * @param repeating whether the element has matched once already, and so is optional now
   */
  private record Todo(AbstractElement element, boolean again, @Nullable Todo rest) {}

  /**
   * A token that may come next, with what remains to be matched after it.
   * @param text a keyword or symbol, or else the name of a rule
   */
  private record Way(String text, boolean keyword, @Nullable Todo rest) {
    boolean accepts(Token token) {
      if (keyword) {
        return token.text().equals(text);
      }
      return switch (text) {
        case "Name" -> token.kind() == Kind.WORD && !Names.isReserved(token.text());
        case "ID" -> token.kind() == Kind.WORD && !Names.isKeyword(token.text());
        default -> token.kind().name().equals(text);
      };
    }
  }
}
