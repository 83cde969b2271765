package org.tagmata.ui.editor.internal.script;

import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Image;
import org.tagmata.ui.widgets.BundleIcons;

/** Supplies the icons of the outline and the completion list. Call its methods on the UI thread. */
public final class EditorIcons {
  private static final BundleIcons ICONS = new BundleIcons(EditorIcons.class, "icons");

  private EditorIcons() {}

  /** Returns the image of that name from {@code icons/}. The workbench disposes of it. */
  public static Image of(String name) {
    var registry = JFaceResources.getImageRegistry();
    String key = "org.tagmata.ui.editor." + name;
    if (registry.getDescriptor(key) == null) {
      registry.put(key, ICONS.get(name));
    }
    return registry.get(key);
  }
}
