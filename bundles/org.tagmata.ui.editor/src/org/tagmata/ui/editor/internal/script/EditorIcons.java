package org.tagmata.ui.editor.internal.script;

import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.graphics.Image;

/** Supplies the icons of the outline and the completion list. Call its methods on the UI thread. */
public final class EditorIcons {
  private EditorIcons() {}

  /** Returns the image of that name from {@code icons/}. The workbench disposes of it. */
  public static Image of(String name) {
    var registry = JFaceResources.getImageRegistry();
    String key = "org.tagmata.ui.editor." + name;
    if (registry.getDescriptor(key) == null) {
      registry.put(key, descriptor(name));
    }
    return registry.get(key);
  }

  static ImageDescriptor descriptor(String name) {
    return ResourceLocator.imageDescriptorFromBundle(EditorIcons.class, "icons/" + name + ".svg")
        .orElseGet(ImageDescriptor::getMissingImageDescriptor);
  }
}
