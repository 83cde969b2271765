package org.tagmata.dsl.syntax;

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
import org.tagmata.dsl.syntax.ScriptToken.TokenKind;

/**
 * The tokens that the grammar allows after a prefix of a script. It is computed by following all
 * paths through the Xtext grammar at once, as a nondeterministic top-down recogniser. It is
 * immutable.
 *
 * <p>ANTLR 3 reports a failed choice at the token where the choice began, and does not say what it
 * expected. This class finds the first token that no script can have in its place.
 */
final class FollowSet {
  private final List<ExpectedToken> expected = new ArrayList<>();
  private boolean mayEnd;

  private FollowSet() {}

  static FollowSet atStart(Grammar grammar) {
    var start = new FollowSet();
    start.expand(new Continuation(grammar.getRules().get(0).getAlternatives(), false, null));
    return start;
  }

  /** Returns the follow set of the prefix with one more token. */
  FollowSet after(ScriptToken token) {
    var next = new FollowSet();
    next.mayEnd = mayEnd && token.kind() == TokenKind.END;
    for (var candidate : expected) {
      if (candidate.accepts(token)) {
        next.expand(candidate.rest());
      }
    }
    return next;
  }

  /** Returns whether no valid script starts with the prefix. */
  boolean isEmpty() {
    return expected.isEmpty() && !mayEnd;
  }

  /** Returns the keywords and symbols that may follow, in the grammar's order. */
  List<String> keywords() {
    return expected.stream()
        .filter(ExpectedToken::keyword)
        .map(ExpectedToken::text)
        .distinct()
        .toList();
  }

  /**
   * Returns whether a token of a rule may follow. The rule is one of Name, ID, NUMBER and STRING.
   */
  boolean allows(String rule) {
    return expected.stream()
        .anyMatch(candidate -> !candidate.keyword() && candidate.text().equals(rule));
  }

  /**
   * Adds every token with which a continuation can start. A null continuation means that the script
   * may end here.
   */
  private void expand(@Nullable Continuation continuation) {
    if (continuation == null) {
      mayEnd = true;
      return;
    }
    var element = continuation.element();
    if (continuation.repeating() || GrammarUtil.isOptionalCardinality(element)) {
      expand(continuation.rest());
    }
    var rest =
        GrammarUtil.isMultipleCardinality(element)
            ? new Continuation(element, true, continuation.rest())
            : continuation.rest();
    if (element instanceof Keyword keyword) {
      expected.add(new ExpectedToken(keyword.getValue(), true, rest));
    } else if (element instanceof RuleCall call) {
      var rule = call.getRule();
      if (rule instanceof TerminalRule || rule.getName().equals("Name")) {
        expected.add(new ExpectedToken(rule.getName(), false, rest));
      } else {
        expand(new Continuation(rule.getAlternatives(), false, rest));
      }
    } else if (element instanceof Assignment assignment) {
      expand(new Continuation(assignment.getTerminal(), false, rest));
    } else if (element instanceof Alternatives choice) {
      choice.getElements().forEach(each -> expand(new Continuation(each, false, rest)));
    } else {
      expand(element instanceof Group group ? prepend(group.getElements(), rest) : rest);
    }
  }

  private static @Nullable Continuation prepend(
      List<AbstractElement> elements, @Nullable Continuation rest) {
    var continuation = rest;
    for (int index = elements.size() - 1; index >= 0; index--) {
      continuation = new Continuation(elements.get(index), false, continuation);
    }
    return continuation;
  }

  /**
   * A linked stack of the grammar elements that remain to be matched.
   *
   * @param repeating whether the element has matched once already, and so is optional now
   */
  private record Continuation(
      AbstractElement element, boolean repeating, @Nullable Continuation rest) {}

  /**
   * A token that may come next, with what remains to be matched after it.
   *
   * @param text a keyword or symbol, or else the name of a rule
   */
  private record ExpectedToken(String text, boolean keyword, @Nullable Continuation rest) {
    boolean accepts(ScriptToken token) {
      if (keyword) {
        return token.text().equals(text);
      }
      return switch (text) {
        case "Name" -> token.kind() == TokenKind.WORD && !Identifiers.isReserved(token.text());
        case "ID" -> token.kind() == TokenKind.WORD && !Identifiers.isKeyword(token.text());
        default -> token.kind().name().equals(text);
      };
    }
  }
}
