package org.tagmata.render.internal.media;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.function.DoubleConsumer;
import org.jcodec.common.Codec;
import org.jcodec.common.VideoCodecMeta;
import org.jcodec.common.io.NIOUtils;
import org.jcodec.common.model.ColorSpace;
import org.jcodec.common.model.Packet;
import org.jcodec.common.model.Size;
import org.jcodec.containers.mp4.muxer.MP4Muxer;
import org.tagmata.render.internal.h264.VideoEncoder;
import org.tagmata.render.internal.raster.Rasteriser;
import org.tagmata.render.internal.scene.Clip;

/**
 * Writes a clip as H.264 video in an MP4 container, which JCodec's muxer provides.
 */
public final class Mp4 {
  public static final int FASTEST = 120;

  private Mp4() {}

  /**
   * Writes a span of a clip as a video that plays in real time, with a key frame each second. The width and the height must be even.
   */
  public static void write(
      Clip clip, Span span, Look look, int framesPerSecond, Path file, DoubleConsumer progress)
      throws IOException {
    if (look.width() % 2 != 0 || look.height() % 2 != 0) {
      throw new IllegalArgumentException(
          "a video's sides must be even, not " + look.width() + "x" + look.height());
    }
    var shot = new Shot(clip, span, look);
    var film =
        new Film(shot, framesPerSecond, () -> Rasteriser.fine(look.height()), framesPerSecond);
    try (var channel = NIOUtils.writableChannel(file.toFile())) {
      var muxer = MP4Muxer.createMP4MuxerToChannel(channel);
      var size = new Size(look.width(), look.height());
      var track =
          muxer.addVideoTrack(
              Codec.H264, VideoCodecMeta.createSimpleVideoCodecMeta(size, ColorSpace.YUV420J));
      film.encode(
          () -> new VideoEncoder(look.width(), look.height(), framesPerSecond)::encode,
          (bytes, frame, key) -> {
            var type = key ? Packet.FrameType.KEY : Packet.FrameType.INTER;
            track.addFrame(
                Packet.createPacket(
                    ByteBuffer.wrap(bytes), frame, framesPerSecond, 1, frame, type, null));
          },
          progress);
      muxer.finish();
    }
  }
}
