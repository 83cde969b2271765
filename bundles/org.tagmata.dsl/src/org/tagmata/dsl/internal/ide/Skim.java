package org.tagmata.dsl.internal.ide;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.tagmata.dsl.internal.syntax.Names;
import org.tagmata.dsl.internal.syntax.Token.Kind;
import org.tagmata.dsl.internal.syntax.Tokens;

/**
 * Tells keywords from names, and statements apart, by their neighbours alone. Unlike the parser it
 * is fast enough for every keystroke and is not thrown by half-written text.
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

  /** Whether it is the name of a property such as density, or of a trial's phase. */
  boolean isSetting(int index) {
    return index >= 0 && settings.get(index);
  }

  /** Whether all that stands before the token is complete, so that a keyword could come. */
  boolean isFree(int index) {
    return free.get(index);
  }

  /** The first token of the statement that a token is in; -1 for the token before the first. */
  int statement(int index) {
    return index < 0 ? -1 : statements[index];
  }

  /** The innermost brace that is open before a token, or -1. */
  int brace(int index) {
    int open = tokens.openBefore(index);
    while (tokens.get(open).is("(", "[")) {
      open = tokens.parent(open);
    }
    return open;
  }

  /** The keyword of the block around a token, such as "joint"; empty at the top. */
  String block(int index) {
    return tokens.get(statement(brace(index))).text();
  }

  boolean isDeclaration(int index) {
    var before = tokens.get(index - 1);
    if (isKeyword(index - 1)) {
      return before.is("segment", "joint", "muscle", "param", "stage", "experiment")
          || (before.is("creature") && tokens.parent(index) < 0);
    }
    return statement(index) == index && tokens.get(index + 1).is("=", ":");
  }

  /** The tokens that give a name after a keyword such as "param". */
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
