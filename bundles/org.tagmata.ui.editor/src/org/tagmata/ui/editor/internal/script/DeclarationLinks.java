package org.tagmata.ui.editor.internal.script;

import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.hyperlink.AbstractHyperlinkDetector;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.internal.ide.Analysis;
import org.tagmata.dsl.internal.ide.Place;
import org.tagmata.ui.editor.internal.problems.Buffers;
import org.tagmata.ui.editor.internal.problems.Editors;

/**
 * Links a name in a script to its declaration, for F3 and Ctrl+click.
 */
public final class DeclarationLinks extends AbstractHyperlinkDetector {
  @Override
  public IHyperlink @Nullable [] detectHyperlinks(
      ITextViewer viewer, IRegion region, boolean several) {
    if (!Buffers.isScript(Buffers.path(viewer.getDocument()).toString())) {
      return null;
    }
    var analysis = Buffers.analyse(viewer.getDocument());
    var places = analysis.definitions(region.getOffset());
    if (places.isEmpty()) {
      return null;
    }
    var word = analysis.wordAt(region.getOffset()).orElseThrow();
    return places.stream()
        .limit(several ? places.size() : 1)
        .map(
            place ->
                new Link(new Region(word.offset(), word.length()), place, label(analysis, place)))
        .toArray(IHyperlink[]::new);
  }

  private static String label(Analysis analysis, Place place) {
    var own = analysis.loaded().file();
    return own.path().equals(place.file())
        ? "Line " + own.syntax().tokens().line(place.span().offset())
        : String.valueOf(place.file().getFileName());
  }

  private record Link(IRegion region, Place place, String label) implements IHyperlink {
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
      Editors.open(place.file(), true)
          .ifPresent(
              editor -> editor.selectAndReveal(place.span().offset(), place.span().length()));
    }
  }
}
