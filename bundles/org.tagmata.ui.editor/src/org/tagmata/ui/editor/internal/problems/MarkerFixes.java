package org.tagmata.ui.editor.internal.problems;

import org.eclipse.core.resources.IMarker;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolutionGenerator2;
import org.eclipse.ui.texteditor.MarkerUtilities;
import org.tagmata.dsl.internal.ide.Edit;
import org.tagmata.dsl.internal.ide.Fix;
import org.tagmata.dsl.internal.syntax.Span;

/**
 * Offers the quick fix that is stored in a problem marker, both in the editor and in the Problems view.
 */
public final class MarkerFixes implements IMarkerResolutionGenerator2 {
  @Override
  public boolean hasResolutions(IMarker marker) {
    return marker.getAttribute(Markers.REPLACEMENT, null) != null;
  }

  @Override
  public IMarkerResolution[] getResolutions(IMarker marker) {
    if (!hasResolutions(marker)) {
      return new IMarkerResolution[0];
    }
    var span = new Span(MarkerUtilities.getCharStart(marker), MarkerUtilities.getCharEnd(marker));
    var edit = new Edit(span, marker.getAttribute(Markers.REPLACEMENT, ""));
    return new IMarkerResolution[] {
      new Resolution(new Fix(edit, marker.getAttribute(Markers.OLD, "")))
    };
  }

  private record Resolution(Fix fix) implements IMarkerResolution {
    @Override
    public String getLabel() {
      return fix.label();
    }

    @Override
    public void run(IMarker marker) {
      Buffers.path(marker.getResource())
          .flatMap(file -> Editors.open(file, true))
          .ifPresent(editor -> Editors.apply(fix, editor));
    }
  }
}
