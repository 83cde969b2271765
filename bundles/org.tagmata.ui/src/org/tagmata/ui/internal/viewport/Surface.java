package org.tagmata.ui.internal.viewport;

import org.eclipse.swt.widgets.Control;
import org.tagmata.render.internal.raster.Picture;
import org.tagmata.render.internal.scene.Camera;
import org.tagmata.render.internal.scene.Scene;
import org.tagmata.render.internal.scene.Theme;

/**
 * The control inside a viewport that draws its scenes, with OpenGL or in software.
 */
interface Surface {
  Control control();

  /**
   * Schedules a frame. Of several requests in quick succession, only the last is sure to be drawn.
   */
  void draw(Take take);

  /**
   * Draws a frame at once, and returns its pixels.
   */
  Picture capture(Take take);

  /**
   * Everything that a frame depends on. The width and the height are in device pixels.
   */
  record Take(Scene scene, Camera camera, Theme theme, int width, int height, Overlay overlay) {}
}
