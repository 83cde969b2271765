package org.tagmata.ui.editor.internal.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Set;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.ITextViewerLifecycle;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.reconciler.DirtyRegion;
import org.eclipse.jface.text.reconciler.IReconcilingStrategy;
import org.eclipse.jface.text.reconciler.IReconcilingStrategyExtension;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotation;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.ide.LineRange;
import org.tagmata.dsl.syntax.TextSpan;
import org.tagmata.dsl.syntax.TokenList;

/**
 * Keeps a folding region for each block and block comment as the text changes. A region that still
 * exists stays collapsed or expanded.
 */
public final class FoldingStrategy
    implements IReconcilingStrategy, IReconcilingStrategyExtension, ITextViewerLifecycle {
  private volatile @Nullable ProjectionViewer viewer;
  private volatile @Nullable IDocument document;

  @Override
  public void install(ITextViewer target) {
    viewer = target instanceof ProjectionViewer projection ? projection : null;
  }

  @Override
  public void uninstall() {
    viewer = null;
  }

  @Override
  public void setDocument(IDocument watched) {
    document = watched;
  }

  @Override
  public void initialReconcile() {
    var source = document;
    if (source == null) {
      return;
    }
    var tokens = new TokenList(source.get());
    var wanted = new HashSet<TextSpan>();
    LineRange.folds(tokens)
        .forEach(
            each ->
                wanted.add(
                    new TextSpan(
                        tokens.lineStart(each.first()), tokens.lineStart(each.last() + 1))));
    PlatformUI.getWorkbench()
        .getDisplay()
        .asyncExec(
            () -> {
              if (source.get().equals(tokens.text())) {
                updateFolds(wanted);
              }
            });
  }

  @Override
  public void reconcile(DirtyRegion dirty, IRegion region) {
    initialReconcile();
  }

  @Override
  public void reconcile(IRegion partition) {
    initialReconcile();
  }

  @Override
  public void setProgressMonitor(IProgressMonitor monitor) {}

  private void updateFolds(Set<TextSpan> wanted) {
    var target = viewer;
    var model = target == null ? null : target.getProjectionAnnotationModel();
    if (target == null || model == null) {
      return;
    }
    var removed = new ArrayList<Annotation>();
    for (var folds = model.getAnnotationIterator(); folds.hasNext(); ) {
      var fold = folds.next();
      var position = model.getPosition(fold);
      if (position == null
          || !wanted.remove(new TextSpan(position.offset, position.offset + position.length))) {
        removed.add(fold);
      }
    }
    var added = new HashMap<Annotation, Position>();
    wanted.forEach(
        span -> added.put(new ProjectionAnnotation(), new Position(span.offset(), span.length())));
    model.modifyAnnotations(removed.toArray(Annotation[]::new), added, null);
    // The platform's ruler does not repaint folds that have only moved.
    var size = target.getControl().getSize();
    target.getControl().redraw(0, 0, target.getTextWidget().getLocation().x, size.y, true);
  }
}
