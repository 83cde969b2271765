package org.tagmata.ui.editor.internal.script;

import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.source.ICharacterPairMatcher;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.syntax.TextSpan;
import org.tagmata.dsl.syntax.TokenList;

/**
 * Finds the bracket that matches the one at the caret. It ignores brackets in comments and quotes.
 */
public final class BracketMatcher implements ICharacterPairMatcher {
  private int anchor = LEFT;

  @Override
  public @Nullable IRegion match(IDocument document, int offset) {
    String text = document.get();
    String aroundCaret =
        text.substring(
            Math.max(0, Math.min(offset, text.length()) - 1), Math.min(offset + 1, text.length()));
    if (aroundCaret.chars().noneMatch(each -> "()[]{}".indexOf(each) >= 0)) {
      return null;
    }
    var tokens = new TokenList(text);
    for (int at = offset - 1; at <= offset; at++) {
      int index = tokens.indexAt(at);
      int partner = tokens.matchingBracket(index);
      if (tokens.get(index).offset() == at && partner >= 0) {
        anchor = partner > index ? LEFT : RIGHT;
        var span =
            TextSpan.of(tokens.get(Math.min(index, partner)), tokens.get(Math.max(index, partner)));
        return new Region(span.offset(), span.length());
      }
    }
    return null;
  }

  @Override
  public int getAnchor() {
    return anchor;
  }

  @Override
  public void clear() {
    anchor = LEFT;
  }

  @Override
  public void dispose() {}
}
