package org.tagmata.dsl.print;

import java.util.Set;
import org.tagmata.dsl.internal.syntax.DecimalCommas;
import org.tagmata.dsl.internal.syntax.TokenRoles;
import org.tagmata.dsl.syntax.ScriptToken.TokenKind;
import org.tagmata.dsl.syntax.TokenList;

/**
 * Decides for the formatter whether two neighbouring tokens on a line have a space between them.
 */
final class TokenSpacing {
  /** The grammar rules in which a minus is a sign and not a subtraction. */
  private static final Set<String> SIGN_RULES = Set.of("Amount", "Signed", "FirstFactor", "Unary");

  private final TokenList tokens;
  private final TokenRoles roles;
  private final Set<Integer> likelyDecimalCommas;

  TokenSpacing(TokenList tokens, TokenRoles roles) {
    this.tokens = tokens;
    this.roles = roles;
    this.likelyDecimalCommas = DecimalCommas.suspects(tokens);
  }

  boolean needsSpaceBefore(int index) {
    var previous = tokens.get(index - 1);
    var token = tokens.get(index);
    if (index == 0
        || previous.is("(", "[", ".", "@")
        || token.is(")", "]", ",", ":", ".")
        || (previous.is("{") && token.is("}"))
        || (previous.is("-") && SIGN_RULES.contains(roles.rule(index - 1)))) {
      return false;
    }
    if (token.is("(", "[")) {
      return roles.rule(index).equals("Atom");
    }
    // A space after the comma of 0,5 would hide the warning about a decimal comma.
    return !likelyDecimalCommas.contains(index - 1)
        && !isFractionSlash(index - 1)
        && !isFractionSlash(index);
  }

  /**
   * Returns whether a token is the slash of a fraction such as {@code 1s/60}, which reads as one
   * number.
   */
  private boolean isFractionSlash(int index) {
    var slash = tokens.get(index);
    var numerator = tokens.get(index - 1);
    var denominator = tokens.get(index + 1);
    return slash.is("/")
        && numerator.kind() == TokenKind.NUMBER
        && denominator.kind() == TokenKind.NUMBER
        && numerator.touches(slash)
        && slash.touches(denominator);
  }
}
