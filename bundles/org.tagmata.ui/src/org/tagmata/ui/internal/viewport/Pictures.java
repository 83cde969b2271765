package org.tagmata.ui.internal.viewport;

import java.nio.ByteBuffer;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.widgets.Control;
import org.tagmata.render.internal.raster.Picture;
import org.tagmata.render.internal.scene.Theme;

/** Carries pictures and colours between the rasteriser and SWT. */
public final class Pictures {
  private Pictures() {}

  /** A copy from which to make an image. Safe on any thread. */
  public static ImageData imageData(Picture picture) {
    var bytes = ByteBuffer.allocate(4 * picture.pixels().length);
    bytes.asIntBuffer().put(picture.pixels());
    var palette = new PaletteData(0xFF0000, 0xFF00, 0xFF);
    return new ImageData(picture.width(), picture.height(), 32, palette, 4, bytes.array());
  }

  /** The theme that goes with a control's background. */
  public static Theme themeOf(Control control) {
    var colour = control.getBackground();
    return colour.getRed() + colour.getGreen() + colour.getBlue() < 3 * 128
        ? Theme.DARK
        : Theme.LIGHT;
  }

  /** The colour that is written 0xRRGGBB. */
  public static Color colour(int colour) {
    return new Color(colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF);
  }
}
