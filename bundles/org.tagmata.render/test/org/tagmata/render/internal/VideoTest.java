package org.tagmata.render.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Random;
import java.util.concurrent.CancellationException;
import javax.imageio.ImageIO;
import org.jcodec.codecs.h264.H264Decoder;
import org.jcodec.common.model.ColorSpace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tagmata.render.internal.h264.VideoEncoder;
import org.tagmata.render.internal.media.Gif;
import org.tagmata.render.internal.media.Look;
import org.tagmata.render.internal.media.Span;
import org.tagmata.render.internal.raster.Picture;
import org.tagmata.render.internal.raster.Rasteriser;
import org.tagmata.render.internal.scene.Camera;
import org.tagmata.render.internal.scene.Theme;

/**
 * Checks the H.264 and GIF encoders against the decoders of JCodec and the JDK.
 */
class VideoTest {
  /**
   * The expected levels are those of table A-1 of H.264.
   */
  @ParameterizedTest
  @CsvSource({
    "960, 540, 30, 31",
    "960, 540, 60, 32",
    "1920, 1080, 30, 40",
    "1920, 1080, 60, 42",
    "1920, 1080, 120, 51",
    "3840, 2160, 60, 52",
    "4096, 32, 1, 40"
  })
  void aVideoDeclaresTheLevelThatItNeeds(int width, int height, int rate, int level) {
    var bytes = new VideoEncoder(width, height, rate).encode(new Picture(width, height), 0, true);
    // The start code, the unit's type, the profile and its constraints come first.
    assertThat(bytes[7]).isEqualTo((byte) level);
  }

  @Test
  void sharpBlocksThatDriftAreDecodedWithoutErrorsBuildingUp() {
    int side = 64;
    int[] blocks = new Random(1).ints(32 * 32, 0, 1 << 24).toArray();
    var encoder = new VideoEncoder(side, side, 30);
    var decoder = new H264Decoder();
    for (int frame = 0; frame < 20; frame++) {
      var picture = new Picture(side, side);
      for (int i = 0; i < side * side; i++) {
        picture.pixels()[i] = blocks[(i / side + frame) / 6 * 32 + (i % side + 3 * frame) / 6];
      }
      var planes = org.jcodec.common.model.Picture.create(side, side, ColorSpace.YUV420J).getData();
      var decoded =
          decoder.decodeFrame(ByteBuffer.wrap(encoder.encode(picture, frame, frame == 0)), planes);
      for (int i = 0; i < side * side; i++) {
        assertThat(
                Math.abs(decoded.getPlaneData(0)[i] + 128 - 16 - 219 * luma(picture.pixels()[i])))
            .isLessThan(8);
      }
      for (int i = 0; i < side * side / 4; i++) {
        double red = 0;
        for (int corner = 0; corner < 4; corner++) {
          int colour = picture.at(i % 32 * 2 + corner % 2, i / 32 * 2 + corner / 2);
          red += ((colour >> 16) / 255.0 - luma(colour)) / 1.5748 / 4;
        }
        assertThat(Math.abs(decoded.getPlaneData(2)[i] - 224 * red)).isLessThan(8);
      }
    }
  }

  @Test
  void aGifFrameThatFillsTheCodeTableIsReadBack() throws IOException {
    var clip = Samples.in(Samples.FLAT);
    var bytes = new ByteArrayOutputStream();
    Gif.write(clip, new Span(0, 0), new Look(800, 600, Theme.DARK), 10, bytes, done -> {});
    // A table of 4,096 codes is full after about 5.4 kB.
    assertThat(bytes.size()).isGreaterThan(15_000);
    var camera = clip.fit(Camera.OBLIQUE, 800.0 / 600).at(clip.focusAt(1));
    var drawn = Rasteriser.fine().draw(clip.sceneAt(1), camera, Theme.DARK, 800, 600);
    var read = ImageIO.read(new ByteArrayInputStream(bytes.toByteArray()));
    assertThat(Samples.difference(read.getRGB(0, 0, 800, 600, null, 0, 800), drawn.pixels()))
        .isLessThan(1);
  }

  @Test
  void aFilmReportsItsProgressAndCanBeCancelled() throws IOException {
    var clip = Samples.in(Samples.FLAT);
    var look = new Look(32, 32, Theme.LIGHT);
    var shares = new ArrayList<Double>();
    Gif.write(clip, Span.WHOLE, look, 50, OutputStream.nullOutputStream(), shares::add);
    assertThat(shares).isSorted().endsWith(1.0);
    assertThatThrownBy(
            () ->
                Gif.write(
                    clip,
                    Span.WHOLE,
                    look,
                    50,
                    OutputStream.nullOutputStream(),
                    done -> {
                      throw new CancellationException();
                    }))
        .isInstanceOf(CancellationException.class);
  }

  /**
   * Returns the BT.709 luma of a colour, from 0 to 1.
   */
  private static double luma(int colour) {
    return (0.2126 * (colour >> 16) + 0.7152 * (colour >> 8 & 0xFF) + 0.0722 * (colour & 0xFF))
        / 255;
  }
}
