package org.tagmata.ui.editor.internal.script;

import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.graphics.Image;

/** The small pictures of the outline and the completion list. For the UI thread. */
final class Icons {
  private Icons() {}

  /** The picture in {@code icons/} of that name; the workbench disposes of it. */
  static Image of(String name) {
    var registry = JFaceResources.getImageRegistry();
    String key = "org.tagmata.ui.editor." + name;
    if (registry.getDescriptor(key) == null) {
      registry.put(key, descriptor(name));
    }
    return registry.get(key);
  }

  static ImageDescriptor descriptor(String name) {
    return ResourceLocator.imageDescriptorFromBundle(Icons.class, "icons/" + name + ".svg")
        .orElseGet(ImageDescriptor::getMissingImageDescriptor);
  }
}
