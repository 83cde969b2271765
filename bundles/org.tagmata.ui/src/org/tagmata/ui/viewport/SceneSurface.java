package org.tagmata.ui.viewport;

import org.eclipse.swt.widgets.Control;
import org.tagmata.render.raster.RgbImage;
import org.tagmata.render.scene.OrbitCamera;
import org.tagmata.render.scene.RenderScene;
import org.tagmata.render.scene.SceneTheme;

/** The control inside a viewport that draws its scenes, with OpenGL or in software. */
interface SceneSurface {
  Control control();

  /**
   * Schedules a frame. Of several requests in quick succession, only the last is sure to be drawn.
   */
  void draw(FrameRequest request);

  /** Draws a frame at once, and returns its pixels. */
  RgbImage capture(FrameRequest request);

  /** Everything that a frame depends on. The width and the height are in device pixels. */
  record FrameRequest(
      RenderScene scene,
      OrbitCamera camera,
      SceneTheme theme,
      int width,
      int height,
      ViewportOverlay overlay) {}
}
