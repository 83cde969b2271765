package org.tagmata.render.internal.media;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.jcodec.codecs.h264.H264Encoder;
import org.jcodec.codecs.h264.encode.RateControl;
import org.jcodec.codecs.h264.io.model.SeqParameterSet;
import org.jcodec.codecs.h264.io.model.SliceType;
import org.jcodec.codecs.h264.io.model.VUIParameters;
import org.jcodec.common.Codec;
import org.jcodec.common.VideoCodecMeta;
import org.jcodec.common.io.NIOUtils;
import org.jcodec.common.model.ColorSpace;
import org.jcodec.common.model.Packet;
import org.jcodec.common.model.Size;
import org.jcodec.containers.mp4.muxer.MP4Muxer;
import org.tagmata.render.internal.raster.Picture;
import org.tagmata.render.internal.raster.Rasteriser;
import org.tagmata.render.internal.scene.Clip;

/** Writes H.264 video in an MP4 file. */
public final class Mp4 {
  public static final int FASTEST = 120;

  /**
   * H.264 does not deblock below 16. JCodec 0.2.5 predicts from deblocked pixels, which decoders do
   * not, so from there on the colours drift across the picture.
   */
  private static final int QUANTISER = 13;

  /** Pixels. Searching further for motion takes half as long again, and saves a tenth. */
  private static final int SEARCH_RANGE = 6;

  private static final int BT_709 = 1;

  private Mp4() {}

  /** Writes a span of a clip in real time. Both sides must be even. */
  public static void write(Clip clip, Span span, Look look, int framesPerSecond, Path file)
      throws IOException {
    if (look.width() % 2 != 0 || look.height() % 2 != 0) {
      throw new IllegalArgumentException(
          "a video's sides must be even, not " + look.width() + "x" + look.height());
    }
    var shot = new Shot(clip, span, look, Rasteriser.fine());
    var encoder = new Encoder();
    encoder.setMotionSearchRange(SEARCH_RANGE);
    encoder.setKeyInterval(framesPerSecond);
    var buffer = ByteBuffer.allocate(3 * look.width() * look.height() + 4096);
    try (var channel = NIOUtils.writableChannel(file.toFile())) {
      var muxer = MP4Muxer.createMP4MuxerToChannel(channel);
      var size = new Size(look.width(), look.height());
      var track =
          muxer.addVideoTrack(
              Codec.H264, VideoCodecMeta.createSimpleVideoCodecMeta(size, ColorSpace.YUV420J));
      for (int i = 0; i < shot.frames(framesPerSecond); i++) {
        var encoded = encoder.encodeFrame(yuv(shot.frame(i, framesPerSecond)), buffer.clear());
        var type = encoded.isKeyFrame() ? Packet.FrameType.KEY : Packet.FrameType.INTER;
        track.addFrame(
            Packet.createPacket(
                NIOUtils.clone(encoded.getData()), i, framesPerSecond, 1, i, type, null));
      }
      muxer.finish();
    }
  }

  /**
   * BT.709 in the limited range, which every player expects. JCodec's own conversion uses the full
   * range without saying so, which bleaches a light picture. Its samples are offset by -128.
   */
  private static org.jcodec.common.model.Picture yuv(Picture picture) {
    int width = picture.width();
    var yuv = org.jcodec.common.model.Picture.create(width, picture.height(), ColorSpace.YUV420J);
    for (int y = 0; y < picture.height(); y += 2) {
      for (int x = 0; x < width; x += 2) {
        double blue = 0;
        double red = 0;
        for (int corner = 0; corner < 4; corner++) {
          int at = (y + corner / 2) * width + x + corner % 2;
          int colour = picture.pixels()[at];
          double luma =
              0.2126 * (colour >> 16) + 0.7152 * (colour >> 8 & 0xFF) + 0.0722 * (colour & 0xFF);
          yuv.getPlaneData(0)[at] = (byte) Math.round(luma * 219 / 255 + 16 - 128);
          blue += (colour & 0xFF) - luma;
          red += (colour >> 16) - luma;
        }
        int at = y / 2 * (width / 2) + x / 2;
        yuv.getPlaneData(1)[at] = (byte) Math.round(blue / 4 / 1.8556 * 224 / 255);
        yuv.getPlaneData(2)[at] = (byte) Math.round(red / 4 / 1.5748 * 224 / 255);
      }
    }
    return yuv;
  }

  /** Encodes at one quality throughout, and names its colour space. */
  private static final class Encoder extends H264Encoder {
    Encoder() {
      super(new SteadyQuality());
    }

    @Override
    public SeqParameterSet initSPS(Size size) {
      var usability = new VUIParameters();
      usability.videoSignalTypePresentFlag = true;
      usability.colourDescriptionPresentFlag = true;
      usability.colourPrimaries = BT_709;
      usability.transferCharacteristics = BT_709;
      usability.matrixCoefficients = BT_709;
      var parameters = super.initSPS(size);
      parameters.vuiParams = usability;
      return parameters;
    }
  }

  private static final class SteadyQuality implements RateControl {
    @Override
    public int startPicture(Size size, int mostBytes, SliceType type) {
      return QUANTISER;
    }

    @Override
    public int initialQpDelta() {
      return 0;
    }

    @Override
    public int accept(int bits) {
      return 0;
    }
  }
}
