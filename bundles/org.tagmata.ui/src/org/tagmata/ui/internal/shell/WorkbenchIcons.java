package org.tagmata.ui.internal.shell;

import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ResourceLocator;

/** Loads icons from this bundle's {@code icons} folder. */
final class WorkbenchIcons {
  private WorkbenchIcons() {}

  static ImageDescriptor of(String name) {
    return ResourceLocator.imageDescriptorFromBundle(WorkbenchIcons.class, "icons/" + name + ".svg")
        .orElseThrow();
  }
}
