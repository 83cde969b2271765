package org.tagmata.ui.viewport;

import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.opengl.GLCanvas;
import org.eclipse.swt.opengl.GLData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL12;
import org.lwjgl.opengl.GLCapabilities;
import org.tagmata.render.raster.RgbImage;

/**
 * A surface that draws with OpenGL 2.1, which is the newest version that SWT's canvas offers on
 * macOS.
 */
final class GlSurface implements SceneSurface {
  private final GLCanvas canvas;
  private final GLCapabilities capabilities;
  private final GlRenderer renderer;
  private final Consumer<RuntimeException> onFailure;
  private final String driver;
  private @Nullable FrameRequest pending;
  private boolean scheduled;
  private long idleUntilNanos = System.nanoTime();

  /**
   * Creates the canvas. Where OpenGL is unavailable, this throws whatever SWT or LWJGL throws.
   * Later failures go to {@code onFailure}.
   */
  GlSurface(Composite parent, Consumer<RuntimeException> onFailure) {
    this.onFailure = onFailure;
    canvas = open(parent);
    canvas.setCurrent();
    capabilities = GL.createCapabilities();
    if (!capabilities.OpenGL21) {
      throw new IllegalStateException("the driver lacks OpenGL 2.1");
    }
    driver = String.valueOf(GL11.glGetString(GL11.GL_RENDERER));
    renderer = new GlRenderer();
    canvas.addListener(SWT.Paint, event -> schedule());
  }

  private static GLCanvas open(Composite parent) {
    var data = new GLData();
    data.doubleBuffer = true;
    data.depthSize = 24;
    data.sampleBuffers = 1;
    data.samples = 4;
    try {
      return new GLCanvas(parent, SWT.NO_BACKGROUND, data);
    } catch (SWTException noAntiAliasing) {
      data.sampleBuffers = 0;
      data.samples = 0;
      return new GLCanvas(parent, SWT.NO_BACKGROUND, data);
    }
  }

  /**
   * Returns whether the OpenGL driver runs in software. Tagmata's own rasteriser is then better,
   * because it smooths edges and leaves the UI thread free.
   */
  boolean isEmulated() {
    return Stream.of("llvmpipe", "softpipe", "Software Render", "Basic Render")
        .anyMatch(driver::contains);
  }

  @Override
  public Control control() {
    return canvas;
  }

  @Override
  public void draw(FrameRequest request) {
    pending = request;
    schedule();
  }

  @Override
  public RgbImage capture(FrameRequest request) {
    render(request);
    var picture = new RgbImage(request.width(), request.height());
    var row = new int[request.width()];
    for (int y = 0; y < request.height(); y++) {
      GL11.glReadPixels(0, y, row.length, 1, GL12.GL_BGRA, GL11.GL_UNSIGNED_BYTE, row);
      for (int x = 0; x < row.length; x++) {
        picture.pixels()[(request.height() - 1 - y) * row.length + x] = row[x] & 0xFFFFFF;
      }
    }
    return picture;
  }

  private void schedule() {
    if (!scheduled) {
      scheduled = true;
      int delayMillis = (int) Math.max(0, (idleUntilNanos - System.nanoTime()) / 1_000_000);
      canvas.getDisplay().timerExec(delayMillis, this::drawPending);
    }
  }

  private void drawPending() {
    scheduled = false;
    if (canvas.isDisposed() || pending == null) {
      return;
    }
    try {
      long start = System.nanoTime();
      render(pending);
      // Idling for as long as the drawing took leaves half of the UI thread's time for typing,
      // however slow the driver is.
      idleUntilNanos = 2 * System.nanoTime() - start;
      canvas.swapBuffers();
    } catch (RuntimeException e) {
      onFailure.accept(e);
    }
  }

  private void render(FrameRequest request) {
    canvas.setCurrent();
    GL.setCapabilities(capabilities);
    renderer.draw(request);
    GL11.glFinish();
    int error = GL11.glGetError();
    if (error != GL11.GL_NO_ERROR) {
      throw new IllegalStateException("OpenGL error 0x" + Integer.toHexString(error));
    }
  }
}
