package org.tagmata.ui.internal.viewport;

import org.eclipse.swt.graphics.GC;
import org.tagmata.render.internal.scene.Camera;

/**
 * Paints over the rendered picture of a scene, for example to label a creature.
 */
public interface Overlay {
  Overlay NONE = (gc, camera) -> {};

  /**
   * Paints the overlay.
   * @param camera the camera with which the picture was rendered, which may lag behind the viewport's current camera
   */
  void paint(GC gc, Camera camera);
}
