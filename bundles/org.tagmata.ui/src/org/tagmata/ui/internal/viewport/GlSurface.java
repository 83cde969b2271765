package org.tagmata.ui.internal.viewport;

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
import org.lwjgl.opengl.GLCapabilities;
import org.tagmata.render.internal.raster.Picture;

/**
 * A surface that draws with OpenGL 2.1, which is the newest version that SWT's canvas offers on macOS.
 */
final class GlSurface implements Surface {
  private final GLCanvas canvas;
  private final GLCapabilities capabilities;
  private final GlRenderer renderer;
  private final Consumer<RuntimeException> failed;
  private final String driver;
  private @Nullable Take wanted;
  private boolean scheduled;
  private long restUntil = System.nanoTime();

  /**
   * Creates the canvas. Where OpenGL is unavailable, this throws whatever SWT or LWJGL throws. Later failures go to {@code onFailure}.
   */
  GlSurface(Composite parent, Consumer<RuntimeException> failed) {
    this.failed = failed;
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
   * Returns whether the OpenGL driver runs in software. Tagmata's own rasteriser is then better, because it smooths edges and leaves the UI thread free.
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
  public void draw(Take take) {
    wanted = take;
    schedule();
  }

  @Override
  public Picture capture(Take take) {
    render(take);
    var picture = new Picture(take.width(), take.height());
    var row = new int[take.width()];
    for (int y = 0; y < take.height(); y++) {
      GL11.glReadPixels(
          0, y, row.length, 1, org.lwjgl.opengl.GL12.GL_BGRA, GL11.GL_UNSIGNED_BYTE, row);
      for (int x = 0; x < row.length; x++) {
        picture.pixels()[(take.height() - 1 - y) * row.length + x] = row[x] & 0xFFFFFF;
      }
    }
    return picture;
  }

  private void schedule() {
    if (!scheduled) {
      scheduled = true;
      int rest = (int) Math.max(0, (restUntil - System.nanoTime()) / 1_000_000);
      canvas.getDisplay().timerExec(rest, this::drawWanted);
    }
  }

  private void drawWanted() {
    scheduled = false;
    if (canvas.isDisposed() || wanted == null) {
      return;
    }
    try {
      long start = System.nanoTime();
      render(wanted);
      // Idling for as long as the drawing took leaves half of the UI thread's time for typing,
      // however slow the driver is.
      restUntil = 2 * System.nanoTime() - start;
      canvas.swapBuffers();
    } catch (RuntimeException e) {
      failed.accept(e);
    }
  }

  private void render(Take take) {
    canvas.setCurrent();
    GL.setCapabilities(capabilities);
    renderer.draw(take);
    GL11.glFinish();
    int error = GL11.glGetError();
    if (error != GL11.GL_NO_ERROR) {
      throw new IllegalStateException("OpenGL error 0x" + Integer.toHexString(error));
    }
  }
}
