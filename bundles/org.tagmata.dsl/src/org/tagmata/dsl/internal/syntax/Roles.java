package org.tagmata.dsl.internal.syntax;

import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.jspecify.annotations.Nullable;

/** What the parser took each token for. Tokens that it skipped after an error have no role. */
public final class Roles {
  private final @Nullable ILeafNode[] leaves;

  public Roles(Syntax syntax) {
    var tokens = syntax.tokens();
    leaves = new ILeafNode[tokens.size() + 1];
    var result = syntax.result();
    if (result != null && result.getRootNode() != null) {
      for (var leaf : result.getRootNode().getLeafNodes()) {
        if (!leaf.isHidden() && leaf.getLength() > 0) {
          leaves[tokens.indexAt(leaf.getOffset())] = leaf;
        }
      }
    }
  }

  /**
   * The grammar rule that spells out a token, or empty if it is a number, a text or a plain name.
   */
  public String rule(int index) {
    var leaf = leaves[index];
    return leaf != null && leaf.getGrammarElement() instanceof Keyword keyword
        ? GrammarUtil.containingRule(keyword).getName()
        : "";
  }

  /** Whether a word acts as a keyword here, and not as a name. */
  public boolean isKeyword(int index) {
    return !rule(index).isEmpty() && !rule(index).equals("Name");
  }

  public boolean isKnown(int index) {
    var leaf = leaves[index];
    return leaf != null && leaf.getGrammarElement() != null;
  }

  /** The innermost element that a token belongs to. */
  public @Nullable EObject element(int index) {
    var leaf = leaves[index];
    return leaf == null ? null : leaf.getSemanticElement();
  }
}
