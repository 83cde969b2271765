package org.tagmata.ui.editor.internal.problems;

import org.eclipse.core.resources.IMarker;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolutionGenerator2;
import org.eclipse.ui.texteditor.MarkerUtilities;
import org.tagmata.dsl.ide.QuickFix;
import org.tagmata.dsl.ide.ScriptEdit;
import org.tagmata.dsl.syntax.TextSpan;
import org.tagmata.ui.editor.documents.TextEditors;
import org.tagmata.ui.editor.documents.WorkbenchScripts;

/**
 * Offers the quick fix that is stored in a problem marker, both in the editor and in the Problems
 * view.
 */
public final class MarkerQuickFixes implements IMarkerResolutionGenerator2 {
  @Override
  public boolean hasResolutions(IMarker marker) {
    return marker.getAttribute(MarkerDisplay.REPLACEMENT, null) != null;
  }

  @Override
  public IMarkerResolution[] getResolutions(IMarker marker) {
    if (!hasResolutions(marker)) {
      return new IMarkerResolution[0];
    }
    var span =
        new TextSpan(MarkerUtilities.getCharStart(marker), MarkerUtilities.getCharEnd(marker));
    var edit = new ScriptEdit(span, marker.getAttribute(MarkerDisplay.REPLACEMENT, ""));
    return new IMarkerResolution[] {
      new QuickFixResolution(
          new QuickFix(edit, marker.getAttribute(MarkerDisplay.REPLACED_TEXT, "")))
    };
  }

  private record QuickFixResolution(QuickFix fix) implements IMarkerResolution {
    @Override
    public String getLabel() {
      return fix.label();
    }

    @Override
    public void run(IMarker marker) {
      WorkbenchScripts.path(marker.getResource())
          .flatMap(file -> TextEditors.open(file, true))
          .ifPresent(editor -> TextEditors.apply(fix, editor));
    }
  }
}
