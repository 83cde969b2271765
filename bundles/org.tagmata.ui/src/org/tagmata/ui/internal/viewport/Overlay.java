package org.tagmata.ui.internal.viewport;

import org.eclipse.swt.graphics.GC;
import org.tagmata.render.internal.scene.Camera;

/** What is painted over one picture of a scene. */
public interface Overlay {
  Overlay NONE = (gc, camera) -> {};

  /** Paints, given the camera that took the picture, which may be older than the rig's. */
  void paint(GC gc, Camera camera);
}
