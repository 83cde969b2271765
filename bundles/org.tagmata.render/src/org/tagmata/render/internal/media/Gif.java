package org.tagmata.render.internal.media;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.tagmata.render.internal.raster.Rasteriser;
import org.tagmata.render.internal.scene.Clip;

/** Writes a GIF that loops. All frames share one palette, and each holds only what has changed. */
public final class Gif {
  /** Delays are hundredths of a second, and browsers slow down those under two. */
  public static final int FASTEST = 50;

  private static final int UNCHANGED = 255;
  private static final int PALETTE_FRAMES = 6;

  /** The square of a change in colour that nobody sees. */
  private static final int UNSEEN = 14;

  private Gif() {}

  /** Writes a span of a clip in real time. */
  public static void write(Clip clip, Span span, Look look, int framesPerSecond, OutputStream out)
      throws IOException {
    var shot = new Shot(clip, span, look, Rasteriser.fine());
    write(shot, look, framesPerSecond, out);
  }

  /** The same, drawn more quickly and less finely. */
  public static void preview(Clip clip, Span span, Look look, int framesPerSecond, OutputStream out)
      throws IOException {
    var shot = new Shot(clip, span, look, Rasteriser.quick());
    write(shot, look, framesPerSecond, out);
  }

  private static void write(Shot shot, Look look, int framesPerSecond, OutputStream out)
      throws IOException {
    int frames = shot.frames(framesPerSecond);
    var samples =
        IntStream.range(0, PALETTE_FRAMES)
            .mapToObj(i -> shot.frame(i * (frames - 1) / (PALETTE_FRAMES - 1), framesPerSecond))
            .toList();
    var palette = new Palette(samples, UNCHANGED);
    int[] colours = Arrays.copyOf(palette.colours(), 256);
    var model = new IndexColorModel(8, 256, colours, 0, false, UNCHANGED, DataBuffer.TYPE_BYTE);
    var image =
        new BufferedImage(look.width(), look.height(), BufferedImage.TYPE_BYTE_INDEXED, model);
    byte[] indices = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    var shown = new int[indices.length];
    var writer = ImageIO.getImageWritersByFormatName("gif").next();
    var settings = writer.getDefaultWriteParam();
    settings.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
    try (var stream = new MemoryCacheImageOutputStream(out)) {
      writer.setOutput(stream);
      writer.prepareWriteSequence(null);
      for (int frame = 0; frame < frames; frame++) {
        int[] pixels = shot.frame(frame, framesPerSecond).pixels();
        for (int i = 0; i < pixels.length; i++) {
          byte index = palette.indexOf(pixels[i]);
          int colour = colours[index & 0xFF];
          boolean same =
              frame > 0 && (colour == shown[i] || Palette.distance(pixels[i], shown[i]) <= UNSEEN);
          // Carrying on a run of one colour packs better than breaking it.
          if (same && !(i > 0 && indices[i - 1] == index)) {
            indices[i] = (byte) UNCHANGED;
          } else {
            indices[i] = index;
            shown[i] = colour;
          }
        }
        long delay =
            Math.round(100.0 * (frame + 1) / framesPerSecond)
                - Math.round(100.0 * frame / framesPerSecond);
        writer.writeToSequence(
            new IIOImage(image, null, metadata(writer, image, frame, delay)), settings);
      }
      writer.endWriteSequence();
    } finally {
      writer.dispose();
    }
  }

  private static IIOMetadata metadata(
      ImageWriter writer, BufferedImage image, int frame, long delay) throws IOException {
    var metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
    var root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
    // Without a descriptor, the writer silently drops all that follows.
    var place = new IIOMetadataNode("ImageDescriptor");
    place.setAttribute("imageLeftPosition", "0");
    place.setAttribute("imageTopPosition", "0");
    place.setAttribute("imageWidth", Integer.toString(image.getWidth()));
    place.setAttribute("imageHeight", Integer.toString(image.getHeight()));
    place.setAttribute("interlaceFlag", "FALSE");
    root.appendChild(place);
    var control = new IIOMetadataNode("GraphicControlExtension");
    control.setAttribute("disposalMethod", "doNotDispose");
    control.setAttribute("userInputFlag", "FALSE");
    control.setAttribute("transparentColorFlag", "TRUE");
    control.setAttribute("transparentColorIndex", Integer.toString(UNCHANGED));
    control.setAttribute("delayTime", Long.toString(delay));
    root.appendChild(control);
    if (frame == 0) {
      var loop = new IIOMetadataNode("ApplicationExtension");
      loop.setAttribute("applicationID", "NETSCAPE");
      loop.setAttribute("authenticationCode", "2.0");
      loop.setUserObject(new byte[] {1, 0, 0});
      root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
    }
    metadata.setFromTree(metadata.getNativeMetadataFormatName(), root);
    return metadata;
  }
}
