package org.tagmata.ui.internal.creature;

import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ResourceLocator;

/**
 * Loads the Creature view's icons from the bundle's {@code icons/creature} folder.
 */
final class Icons {
  private Icons() {}

  static ImageDescriptor of(String name) {
    return ResourceLocator.imageDescriptorFromBundle(Icons.class, "icons/creature/" + name + ".svg")
        .orElseThrow();
  }
}
