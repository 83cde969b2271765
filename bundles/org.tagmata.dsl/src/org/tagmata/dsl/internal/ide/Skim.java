package org.tagmata.dsl.internal.ide;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.tagmata.dsl.internal.syntax.Names;
import org.tagmata.dsl.internal.syntax.Token.Kind;
import org.tagmata.dsl.internal.syntax.Tokens;

/**
 * Classifies tokens as keywords, settings or names, and groups them into statements, from their neighbours alone. Most keywords of the language are also valid names, so the lexer cannot do this. Unlike the parser, it is fast enough for every keystroke and copes with half-written text.
 * <p>Methods take and return indices into the {@link TokenList}.
 */
final class Skim {
  private static final String[] STANDING_ALONE = {
    "mirrored", "terminal", "steps", "stagnate", "those", "off"
  };
  private static final String[] CONTINUING = {
    "in", "if", "off", "with", "on", "from", "to", "reach", "stagnate", "best", "those", "steps"
  };

  private final Tokens tokens;
  private final BitSet keywords = new BitSet();
  private final BitSet settings = new BitSet();
  private final BitSet free = new BitSet();
  private final int[] statements;

  Skim(Tokens tokens) {
    this.tokens = tokens;
    statements = new int[tokens.size() + 1];
    for (int index = 0; index <= tokens.size(); index++) {
      read(index);
    }
  }

  Tokens tokens() {
    return tokens;
  }

  boolean isKeyword(int index) {
    return index >= 0 && keywords.get(index);
  }

  /**
   * Returns whether a token names a property such as {@code density}, or a phase of a trial.
   */
  boolean isSetting(int index) {
    return index >= 0 && settings.get(index);
  }

  /**
   * Returns whether the text before a token is complete, so that a keyword could stand at the token.
   */
  boolean isFree(int index) {
    return free.get(index);
  }

  /**
   * Returns the first token of the statement that a token is in; -1 for a negative index.
   */
  int statement(int index) {
    return index < 0 ? -1 : statements[index];
  }

  /**
   * Returns the innermost brace that is open before a token, or -1.
   */
  int brace(int index) {
    int open = tokens.openBefore(index);
    while (tokens.get(open).is("(", "[")) {
      open = tokens.parent(open);
    }
    return open;
  }

  /**
   * Returns the keyword of the block around a token, such as "joint"; empty at the top level.
   */
  String block(int index) {
    return tokens.get(statement(brace(index))).text();
  }

  /**
   * Returns whether a token is the name that its statement declares.
   */
  boolean isDeclaration(int index) {
    var before = tokens.get(index - 1);
    if (isKeyword(index - 1)) {
      return before.is("segment", "joint", "muscle", "param", "stage", "experiment")
          || (before.is("creature") && tokens.parent(index) < 0);
    }
    return statement(index) == index && tokens.get(index + 1).is("=", ":");
  }

  /**
   * Returns the tokens that are declared as names after a keyword such as "param".
   */
  List<Integer> declared(String keyword) {
    var names = new ArrayList<Integer>();
    keywords.stream()
        .filter(index -> tokens.get(index).is(keyword) && tokens.get(index + 1).kind() == Kind.WORD)
        .forEach(index -> names.add(index + 1));
    return names;
  }

  private void read(int index) {
    var token = tokens.get(index);
    var last = tokens.get(index - 1);
    int previous =
        last.closes() && tokens.partner(index - 1) >= 0 ? tokens.partner(index - 1) : index - 1;
    statements[index] = last.is("{") || index == 0 ? index : statements[previous];
    boolean bracketed = tokens.get(tokens.openBefore(index)).is("(", "[");
    String clause = tokens.get(statements[index]).text();
    String block = block(index);
    free.set(index, !bracketed && endsSomething(index - 1, block, clause));
    if (token.kind() != Kind.WORD) {
      return;
    }
    boolean named =
        block.equals("brain") || (block.equals("joint") && tokens.get(index + 1).is(":"));
    if (Names.isReserved(token.text())
        || (isFree(index) && !named && Names.isKeyword(token.text()))) {
      keywords.set(index);
      boolean continues =
          token.is(CONTINUING)
              || (token.is("at", "facing", "turned", "repeat") && !block.equals("joint"));
      statements[index] = continues ? statements[index] : index;
    } else if (isFree(index) && !isExperiment(block)) {
      statements[index] = index;
      settings.set(index, block.equals("creature") || block.equals("segment"));
    } else if (isExperiment(block) && clause.equals("trial") && !bracketed) {
      settings.set(index, last.is(",") || index - 1 == statements[index]);
    }
  }

  /**
   * Returns whether a token completes a phrase, so that it needs nothing after it.
   */
  private boolean endsSomething(int index, String block, String clause) {
    var token = tokens.get(index);
    if (token.kind() == Kind.SYMBOL) {
      return token.closes()
          || token.is("{")
          || (token.is(",")
              && isExperiment(block)
              && (clause.equals("for") || clause.equals("until")));
    }
    return isKeyword(index)
        ? token.is(STANDING_ALONE) || token.is("keep", "planar")
        : !isSetting(index);
  }

  static boolean standsAlone(String keyword) {
    return List.of(STANDING_ALONE).contains(keyword);
  }

  static boolean isExperiment(String block) {
    return block.equals("experiment") || block.equals("stage");
  }
}
