package org.tagmata.ui.internal.viewport;

import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;
import org.tagmata.render.internal.raster.Picture;
import org.tagmata.render.internal.raster.Rasteriser;

/**
 * A surface that draws with the software rasteriser, off the UI thread.
 */
final class SoftwareSurface implements Surface {
  /**
   * The most pixels that are rendered. A larger picture is rendered at this size and stretched, to keep the animation smooth.
   */
  private static final double MOST_PIXELS = 1_500_000;

  private final Canvas canvas;
  private final Display display;
  private final Rasteriser rasteriser = Rasteriser.quick();
  private final Job job =
      Job.createSystem("Draw the creature", (ICoreRunnable) monitor -> drawWanted());
  private volatile @Nullable Take wanted;
  private @Nullable Take shown;
  private @Nullable Image image;

  SoftwareSurface(Composite parent) {
    canvas = new Canvas(parent, SWT.NO_BACKGROUND);
    display = parent.getDisplay();
    job.setPriority(Job.INTERACTIVE);
    canvas.addListener(SWT.Paint, event -> paint(event.gc));
    canvas.addListener(SWT.Dispose, event -> replace(null));
  }

  @Override
  public Control control() {
    return canvas;
  }

  @Override
  public void draw(Take take) {
    wanted = take;
    job.schedule();
  }

  @Override
  public Picture capture(Take take) {
    return Rasteriser.quick()
        .draw(take.scene(), take.camera(), take.theme(), take.width(), take.height());
  }

  private void drawWanted() {
    var take = wanted;
    if (take == null) {
      return;
    }
    double scale = Math.min(1, Math.sqrt(MOST_PIXELS / take.width() / take.height()));
    int width = (int) Math.ceil(take.width() * scale);
    int height = (int) Math.ceil(take.height() * scale);
    var data =
        Pictures.imageData(
            rasteriser.draw(take.scene(), take.camera(), take.theme(), width, height));
    if (!display.isDisposed()) {
      display.asyncExec(
          () -> {
            if (!canvas.isDisposed()) {
              replace(new Image(display, data));
              shown = take;
              canvas.redraw();
            }
          });
    }
  }

  private void replace(@Nullable Image other) {
    if (image != null) {
      image.dispose();
    }
    image = other;
  }

  private void paint(GC gc) {
    var size = canvas.getSize();
    if (image == null) {
      gc.fillRectangle(0, 0, size.x, size.y);
    } else {
      var bounds = image.getBounds();
      gc.drawImage(image, 0, 0, bounds.width, bounds.height, 0, 0, size.x, size.y);
    }
    if (shown != null) {
      shown.overlay().paint(gc, shown.camera());
    }
  }
}
