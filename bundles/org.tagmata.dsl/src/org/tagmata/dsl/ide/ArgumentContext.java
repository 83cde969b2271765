package org.tagmata.dsl.ide;

import java.util.HashSet;
import java.util.Set;

/**
 * The position of the caret in the argument list of a call.
 *
 * @param index the index of the argument that the caret is in, counted from 0
 * @param currentName the name of that argument; empty if none stands before the caret
 * @param usedNames the names of the call's named arguments, without one that is being typed
 */
record ArgumentContext(int index, String currentName, Set<String> usedNames) {
  /** Reads the arguments after the parenthesis with the token index {@code open}. */
  static ArgumentContext of(CaretContext caret, int open) {
    var tokens = caret.tokens();
    var usedNames = new HashSet<String>();
    String currentName = "";
    int argumentIndex = 0;
    int end = Math.max(caret.index(), tokens.matchingBracket(open));
    for (int index = open + 1; index < end; index++) {
      if (tokens.enclosingBracket(index) != open) {
        continue;
      }
      boolean beforeCaret = index < caret.index();
      if (tokens.get(index).is(":") && index != caret.index() + 1) {
        String name = tokens.get(index - 1).text();
        usedNames.add(name);
        currentName = beforeCaret ? name : currentName;
      } else if (tokens.get(index).is(",") && beforeCaret) {
        argumentIndex++;
        currentName = "";
      }
    }
    return new ArgumentContext(argumentIndex, currentName, usedNames);
  }
}
