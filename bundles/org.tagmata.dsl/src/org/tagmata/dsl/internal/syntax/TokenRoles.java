package org.tagmata.dsl.internal.syntax;

import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.syntax.ParsedScript;

/**
 * Tells which grammar rule the parser assigned each token to. Tokens that the parser skipped after
 * an error have no role.
 */
public final class TokenRoles {
  private final @Nullable ILeafNode[] leaves;

  public TokenRoles(ParsedScript parsed) {
    var tokens = parsed.tokens();
    leaves = new ILeafNode[tokens.size() + 1];
    var result = parsed.result();
    if (result != null && result.getRootNode() != null) {
      for (var leaf : result.getRootNode().getLeafNodes()) {
        if (!leaf.isHidden() && leaf.getLength() > 0) {
          leaves[tokens.indexAt(leaf.getOffset())] = leaf;
        }
      }
    }
  }

  /**
   * Returns the name of the grammar rule that has a token as a keyword or symbol. It is empty for a
   * number, quoted text or a plain name.
   */
  public String rule(int index) {
    var leaf = leaves[index];
    return leaf != null && leaf.getGrammarElement() instanceof Keyword keyword
        ? GrammarUtil.containingRule(keyword).getName()
        : "";
  }

  /** Returns whether a word acts as a keyword in its place, and not as a name. */
  public boolean isKeyword(int index) {
    return !rule(index).isEmpty() && !rule(index).equals("Name");
  }
}
