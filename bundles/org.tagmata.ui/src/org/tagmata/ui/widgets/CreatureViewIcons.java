package org.tagmata.ui.widgets;

import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ResourceLocator;

/** Loads the Creature view's icons from the bundle's {@code icons/creature} folder. */
public final class CreatureViewIcons {
  private CreatureViewIcons() {}

  public static ImageDescriptor of(String name) {
    return ResourceLocator.imageDescriptorFromBundle(
            CreatureViewIcons.class, "icons/creature/" + name + ".svg")
        .orElseThrow();
  }
}
