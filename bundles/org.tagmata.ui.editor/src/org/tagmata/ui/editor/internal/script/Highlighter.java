package org.tagmata.ui.editor.internal.script;

import java.util.List;
import java.util.Locale;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.ITypedRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.presentation.IPresentationDamager;
import org.eclipse.jface.text.presentation.IPresentationRepairer;
import org.eclipse.jface.text.presentation.PresentationReconciler;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.jface.util.PropertyChangeEvent;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.internal.ide.Highlight;
import org.tagmata.dsl.internal.syntax.Tokens;

/**
 * Colours a script with the colours of the workbench's theme. After an edit it scans the whole text again, and repaints only the region whose highlights changed.
 */
public final class Highlighter extends PresentationReconciler
    implements IPresentationDamager, IPresentationRepairer {
  private static final String COLOURS = "org.tagmata.ui.editor.";

  private final IPropertyChangeListener themeListener = this::themeChanged;
  private List<Highlight> highlights = List.of();
  private @Nullable ITextViewer viewer;

  /**
   * Creates a highlighter that treats the whole text as one partition.
   */
  public Highlighter() {
    setDamager(this, IDocument.DEFAULT_CONTENT_TYPE);
    setRepairer(this, IDocument.DEFAULT_CONTENT_TYPE);
  }

  @Override
  public void install(ITextViewer target) {
    viewer = target;
    PlatformUI.getWorkbench().getThemeManager().addPropertyChangeListener(themeListener);
    super.install(target);
  }

  @Override
  public void uninstall() {
    PlatformUI.getWorkbench().getThemeManager().removePropertyChangeListener(themeListener);
    viewer = null;
    super.uninstall();
  }

  @Override
  public void setDocument(@Nullable IDocument document) {
    highlights = document == null ? List.of() : Highlight.of(new Tokens(document.get()));
  }

  @Override
  public IRegion getDamageRegion(
      ITypedRegion partition, DocumentEvent event, boolean repartitioned) {
    var old = highlights;
    setDocument(event.getDocument());
    int added = event.getText() == null ? 0 : event.getText().length();
    int shift = added - event.getLength();
    int common = Math.min(old.size(), highlights.size());
    int head = 0;
    while (head < common
        && isSame(old.get(head), highlights.get(head), 0)
        && old.get(head).span().end() < event.getOffset()) {
      head++;
    }
    int tail = 0;
    while (head + tail < common
        && isSame(
            old.get(old.size() - 1 - tail), highlights.get(highlights.size() - 1 - tail), shift)
        && old.get(old.size() - 1 - tail).span().offset() > event.getOffset() + event.getLength()) {
      tail++;
    }
    int start = head == 0 ? 0 : highlights.get(head - 1).span().end();
    int end =
        tail == 0
            ? event.getDocument().getLength()
            : highlights.get(highlights.size() - tail).span().offset();
    return new Region(start, end - start);
  }

  @Override
  public void createPresentation(TextPresentation presentation, ITypedRegion region) {
    var colours = PlatformUI.getWorkbench().getThemeManager().getCurrentTheme().getColorRegistry();
    int end = region.getOffset() + region.getLength();
    presentation.setDefaultStyleRange(
        new StyleRange(region.getOffset(), region.getLength(), null, null));
    for (var each : highlights) {
      int from = Math.max(region.getOffset(), each.span().offset());
      int to = Math.min(end, each.span().end());
      if (from < to) {
        var colour = colours.get(COLOURS + each.style().name().toLowerCase(Locale.ROOT));
        int font = each.style() == Highlight.Style.DECLARATION ? SWT.BOLD : SWT.NORMAL;
        presentation.addStyleRange(new StyleRange(from, to - from, colour, null, font));
      }
    }
  }

  private static boolean isSame(Highlight old, Highlight fresh, int shift) {
    return old.style() == fresh.style()
        && old.span().offset() + shift == fresh.span().offset()
        && old.span().length() == fresh.span().length();
  }

  private void themeChanged(PropertyChangeEvent event) {
    if (event.getProperty().startsWith(COLOURS)) {
      PlatformUI.getWorkbench()
          .getDisplay()
          .asyncExec(
              () -> {
                if (viewer != null) {
                  viewer.invalidateTextPresentation();
                }
              });
    }
  }
}
