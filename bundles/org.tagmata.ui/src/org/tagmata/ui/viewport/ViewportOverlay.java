package org.tagmata.ui.viewport;

import org.eclipse.swt.graphics.GC;
import org.tagmata.render.scene.OrbitCamera;

/** Paints over the rendered picture of a scene, for example to label a creature. */
public interface ViewportOverlay {
  ViewportOverlay NONE = (gc, camera) -> {};

  /**
   * Paints the overlay.
   *
   * @param camera the camera with which the picture was rendered, which may lag behind the
   *     viewport's current camera
   */
  void paint(GC gc, OrbitCamera camera);
}
