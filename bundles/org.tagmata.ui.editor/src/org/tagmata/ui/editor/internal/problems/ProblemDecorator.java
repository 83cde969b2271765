package org.tagmata.ui.editor.internal.problems;

import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.viewers.BaseLabelProvider;
import org.eclipse.jface.viewers.IDecoration;
import org.eclipse.jface.viewers.ILightweightLabelDecorator;
import org.eclipse.jface.viewers.LabelProviderChangedEvent;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;

/**
 * Overlays an error or warning symbol on the icon of a file that has a problem, and on the icons of
 * its folders.
 */
public final class ProblemDecorator extends BaseLabelProvider
    implements ILightweightLabelDecorator {
  private final IResourceChangeListener markerListener = this::resourcesChanged;

  /** Creates the decorator, and starts to listen for changes of problem markers. */
  public ProblemDecorator() {
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(markerListener, IResourceChangeEvent.POST_CHANGE);
  }

  @Override
  public void decorate(Object element, IDecoration decoration) {
    int severity = element instanceof IResource resource ? severity(resource) : -1;
    if (severity >= IMarker.SEVERITY_WARNING) {
      var overlay =
          severity == IMarker.SEVERITY_ERROR
              ? ISharedImages.IMG_DEC_FIELD_ERROR
              : ISharedImages.IMG_DEC_FIELD_WARNING;
      decoration.addOverlay(
          PlatformUI.getWorkbench().getSharedImages().getImageDescriptor(overlay),
          IDecoration.BOTTOM_LEFT);
    }
  }

  @Override
  public void dispose() {
    ResourcesPlugin.getWorkspace().removeResourceChangeListener(markerListener);
    super.dispose();
  }

  private static int severity(IResource resource) {
    try {
      return resource.findMaxProblemSeverity(IMarker.PROBLEM, true, IResource.DEPTH_INFINITE);
    } catch (CoreException closedOrDeleted) {
      return -1;
    }
  }

  private void resourcesChanged(IResourceChangeEvent event) {
    if (event.findMarkerDeltas(IMarker.PROBLEM, true).length > 0) {
      PlatformUI.getWorkbench()
          .getDisplay()
          .asyncExec(() -> fireLabelProviderChanged(new LabelProviderChangedEvent(this)));
    }
  }
}
