package org.tagmata.dsl.internal.print;

import java.util.Set;
import org.tagmata.dsl.internal.syntax.DecimalCommas;
import org.tagmata.dsl.internal.syntax.Roles;
import org.tagmata.dsl.internal.syntax.Token.Kind;
import org.tagmata.dsl.internal.syntax.Tokens;

/**
 * Decides for the formatter whether two neighbouring tokens on a line have a space between them.
 */
final class Spacing {
  /**
   * The grammar rules in which a minus is a sign and not a subtraction.
   */
  private static final Set<String> SIGNS = Set.of("Amount", "Signed", "FirstFactor", "Unary");

  private final Tokens tokens;
  private final Roles roles;
  private final Set<Integer> suspects;

  Spacing(Tokens tokens, Roles roles) {
    this.tokens = tokens;
    this.roles = roles;
    this.suspects = DecimalCommas.suspects(tokens);
  }

  boolean before(int index) {
    var last = tokens.get(index - 1);
    var token = tokens.get(index);
    if (index == 0
        || last.is("(", "[", ".", "@")
        || token.is(")", "]", ",", ":", ".")
        || (last.is("{") && token.is("}"))
        || (last.is("-") && SIGNS.contains(roles.rule(index - 1)))) {
      return false;
    }
    if (token.is("(", "[")) {
      return roles.rule(index).equals("Atom");
    }
    // A space after the comma of 0,5 would hide the warning about a decimal comma.
    return !suspects.contains(index - 1) && !isFraction(index - 1) && !isFraction(index);
  }

  /**
   * Returns whether a token is the slash of a fraction such as {@code 1s/60}, which reads as one number.
   */
  private boolean isFraction(int index) {
    var slash = tokens.get(index);
    var above = tokens.get(index - 1);
    var below = tokens.get(index + 1);
    return slash.is("/")
        && above.kind() == Kind.NUMBER
        && below.kind() == Kind.NUMBER
        && above.touches(slash)
        && slash.touches(below);
  }
}
