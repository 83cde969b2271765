package org.tagmata.ui.editor.internal.script;

import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.hyperlink.AbstractHyperlinkDetector;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.ide.ScriptAnalysis;
import org.tagmata.dsl.ide.SourceLocation;
import org.tagmata.dsl.load.ScriptFile;
import org.tagmata.ui.editor.documents.TextEditors;
import org.tagmata.ui.editor.documents.WorkbenchScripts;

/** Links a name in a script to its declaration, for F3 and Ctrl+click. */
public final class DeclarationLinkDetector extends AbstractHyperlinkDetector {
  @Override
  public IHyperlink @Nullable [] detectHyperlinks(
      ITextViewer viewer, IRegion region, boolean allowsSeveral) {
    if (!ScriptFile.isScript(WorkbenchScripts.path(viewer.getDocument()))) {
      return null;
    }
    var analysis = WorkbenchScripts.analyse(viewer.getDocument());
    var locations = analysis.definitionsAt(region.getOffset());
    if (locations.isEmpty()) {
      return null;
    }
    var word = analysis.wordAt(region.getOffset()).orElseThrow();
    return locations.stream()
        .limit(allowsSeveral ? locations.size() : 1)
        .map(
            location ->
                new DeclarationLink(
                    new Region(word.offset(), word.length()), location, label(analysis, location)))
        .toArray(IHyperlink[]::new);
  }

  private static String label(ScriptAnalysis analysis, SourceLocation location) {
    var currentFile = analysis.loaded().file();
    return currentFile.path().equals(location.file())
        ? "Line " + currentFile.syntax().tokens().lineAtOffset(location.span().offset())
        : String.valueOf(location.file().getFileName());
  }

  private record DeclarationLink(IRegion region, SourceLocation location, String label)
      implements IHyperlink {
    @Override
    public IRegion getHyperlinkRegion() {
      return region;
    }

    @Override
    public String getTypeLabel() {
      return "Definition";
    }

    @Override
    public String getHyperlinkText() {
      return label;
    }

    @Override
    public void open() {
      TextEditors.open(location.file(), true)
          .ifPresent(
              editor -> editor.selectAndReveal(location.span().offset(), location.span().length()));
    }
  }
}
