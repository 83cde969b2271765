package org.tagmata.ui.editor.internal.script;

import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.syntax.TokenList;
import org.tagmata.ui.editor.documents.WorkbenchScripts;

/** Shows the help for the word or name under the mouse pointer. */
public final class HelpHover implements ITextHover, ITextHoverExtension {
  @Override
  public @Nullable String getHoverInfo(ITextViewer viewer, IRegion region) {
    return WorkbenchScripts.analyse(viewer.getDocument())
        .helpAt(region.getOffset())
        .map(HelpPopup::markUp)
        .orElse(null);
  }

  @Override
  public @Nullable IRegion getHoverRegion(ITextViewer viewer, int offset) {
    var tokens = new TokenList(viewer.getDocument().get());
    var token = tokens.get(tokens.indexAt(offset));
    return token.offset() <= offset ? new Region(token.offset(), token.text().length()) : null;
  }

  @Override
  public IInformationControlCreator getHoverControlCreator() {
    return HelpPopup.CREATOR;
  }
}
