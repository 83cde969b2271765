package org.tagmata.ui.internal.viewport;

import org.eclipse.swt.widgets.Control;
import org.tagmata.render.internal.raster.Picture;
import org.tagmata.render.internal.scene.Camera;
import org.tagmata.render.internal.scene.Scene;
import org.tagmata.render.internal.scene.Theme;

/** A control that draws scenes. */
interface Surface {
  Control control();

  /** Draws soon. Of several requests in quick succession, only the last is sure to be drawn. */
  void draw(Take take);

  /** Draws now, and returns what the screen shows. */
  Picture capture(Take take);

  /** All that a picture depends on. Sizes are in the screen's own pixels. */
  record Take(Scene scene, Camera camera, Theme theme, int width, int height, Overlay overlay) {}
}
