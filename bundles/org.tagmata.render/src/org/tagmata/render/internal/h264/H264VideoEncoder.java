package org.tagmata.render.internal.h264;

import static org.jcodec.codecs.h264.io.write.CAVLCWriter.writeSE;
import static org.jcodec.codecs.h264.io.write.CAVLCWriter.writeTrailingBits;
import static org.jcodec.codecs.h264.io.write.CAVLCWriter.writeUE;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jcodec.codecs.h264.H264Const;
import org.jcodec.codecs.h264.io.model.PictureParameterSet;
import org.jcodec.codecs.h264.io.model.SeqParameterSet;
import org.jcodec.codecs.h264.io.model.VUIParameters;
import org.jcodec.common.io.BitWriter;
import org.jcodec.common.model.ColorSpace;
import org.tagmata.render.raster.RgbImage;

/**
 * Encodes images in H.264's Constrained Baseline profile, at one quality throughout.
 *
 * <p>JCodec's own encoder transforms and writes every block, which takes longer than drawing a
 * frame. Most of a drawn frame matches its prediction, so this encoder skips what it can. A frame
 * is one slice of 16x16 macroblocks. The deblocking filter is off, since so fine a quantiser does
 * not need it.
 */
public final class H264VideoEncoder {
  private static final int BASELINE = 66;
  private static final int BT_709 = 1;
  private static final int FRAME_NUMBER_BITS = 8;

  /**
   * This constant and the next three are the header bytes of NAL units, which hold nal_ref_idc and
   * nal_unit_type.
   */
  private static final int NAL_SPS = 0x67;

  private static final int NAL_PPS = 0x68;
  private static final int NAL_IDR_SLICE = 0x65;
  private static final int NAL_P_SLICE = 0x61;

  /**
   * This constant and the next two are the Intra 16x16 prediction modes of luma. Chroma numbers
   * them in reverse.
   */
  private static final int PREDICT_VERTICAL = 0;

  private static final int PREDICT_HORIZONTAL = 1;
  private static final int PREDICT_DC = 2;

  private final int columns;
  private final int rows;
  private final SeqParameterSet sequence = new SeqParameterSet();
  private final PictureParameterSet parameters = new PictureParameterSet();
  private final YuvFrame source;
  private final MotionSearch motion;
  private final ResidualCoder luma;
  private final ResidualCoder chromaBlue;
  private final ResidualCoder chromaRed;
  private final ByteBuffer buffer;

  /** The current frame as a decoder will reconstruct it. */
  private YuvFrame decoded;

  /** The previous frame as a decoder has reconstructed it. */
  private YuvFrame reference;

  private int framesSinceKey;
  private int skipRun;

  /** Creates an encoder for images whose sides are even and at least 32 pixels long. */
  public H264VideoEncoder(int width, int height, int framesPerSecond) {
    columns = (width + 15) / 16;
    rows = (height + 15) / 16;
    initParameterSets(width, height, framesPerSecond);
    source = new YuvFrame(columns, rows);
    decoded = new YuvFrame(columns, rows);
    reference = new YuvFrame(columns, rows);
    motion = new MotionSearch(source);
    luma = new ResidualCoder(4, sequence, parameters);
    chromaBlue = new ResidualCoder(2, sequence, parameters);
    chromaRed = new ResidualCoder(2, sequence, parameters);
    buffer = ByteBuffer.allocate(4 * source.luma.length);
  }

  private void initParameterSets(int width, int height, int framesPerSecond) {
    sequence.profileIdc = BASELINE;
    sequence.constraintSet0Flag = true;
    sequence.constraintSet1Flag = true;
    sequence.levelIdc = H264Level.lowest(columns, rows, framesPerSecond).idc();
    sequence.chromaFormatIdc = ColorSpace.YUV420J;
    sequence.log2MaxFrameNumMinus4 = FRAME_NUMBER_BITS - 4;
    // Frames are shown in the order in which they are decoded.
    sequence.picOrderCntType = 2;
    sequence.numRefFrames = 1;
    sequence.picWidthInMbsMinus1 = columns - 1;
    sequence.picHeightInMapUnitsMinus1 = rows - 1;
    sequence.frameMbsOnlyFlag = true;
    sequence.direct8x8InferenceFlag = true;
    sequence.frameCropRightOffset = (16 * columns - width) / 2;
    sequence.frameCropBottomOffset = (16 * rows - height) / 2;
    sequence.frameCroppingFlag = width % 16 != 0 || height % 16 != 0;
    var usability = new VUIParameters();
    usability.videoSignalTypePresentFlag = true;
    usability.colourDescriptionPresentFlag = true;
    usability.colourPrimaries = BT_709;
    usability.transferCharacteristics = BT_709;
    usability.matrixCoefficients = BT_709;
    sequence.vuiParams = usability;
    parameters.picInitQpMinus26 = IntegerTransform.QP - 26;
    parameters.deblockingFilterControlPresentFlag = true;
  }

  /**
   * Encodes an image, and returns it in the byte stream format of the standard's annex B.
   *
   * @param frame the frame's number in the video
   * @param key whether to make a key frame; any other is predicted from the image of the previous
   *     call
   */
  public byte[] encode(RgbImage picture, int frame, boolean key) {
    var units = new ByteArrayOutputStream();
    if (key) {
      sequence.write(buffer.clear());
      writeNalUnit(NAL_SPS, units);
      parameters.write(buffer.clear());
      writeNalUnit(NAL_PPS, units);
    }
    source.convert(picture);
    var spare = reference;
    reference = decoded;
    decoded = spare;
    framesSinceKey = key ? 0 : framesSinceKey + 1;
    var out = new BitWriter(buffer.clear());
    writeSliceHeader(out, frame, key);
    skipRun = 0;
    for (int i = 0; i < columns * rows; i++) {
      if (key) {
        encodeIntra(out, i % columns, i / columns);
      } else {
        encodeInter(out, i % columns, i / columns);
      }
    }
    if (skipRun > 0) {
      writeUE(out, skipRun);
    }
    writeTrailingBits(out);
    writeNalUnit(key ? NAL_IDR_SLICE : NAL_P_SLICE, units);
    return units.toByteArray();
  }

  /** Writes the slice header of clause 7.3.3. The comments name the standard's syntax elements. */
  private void writeSliceHeader(BitWriter out, int frame, boolean key) {
    writeUE(out, 0); // first_mb_in_slice
    writeUE(out, key ? 7 : 5); // slice_type
    writeUE(out, 0); // pic_parameter_set_id
    out.writeNBit(framesSinceKey % (1 << FRAME_NUMBER_BITS), FRAME_NUMBER_BITS); // frame_num
    if (key) {
      writeUE(out, frame % 2); // idr_pic_id
    }
    // These zero flags keep the default list of reference frames and their default marking.
    out.writeNBit(0, key ? 2 : 3);
    writeSE(out, 0); // slice_qp_delta
    writeUE(out, 1); // disable_deblocking_filter_idc
  }

  /**
   * Writes the buffer as a NAL unit, with an emulation prevention byte wherever the data would look
   * like a start code.
   */
  private void writeNalUnit(int type, ByteArrayOutputStream units) {
    units.writeBytes(new byte[] {0, 0, 0, 1, (byte) type});
    byte[] bytes = buffer.array();
    int from = 0;
    for (int i = 2; i < buffer.position(); i++) {
      if ((bytes[i] & 0xFC) == 0 && bytes[i - 1] == 0 && bytes[i - 2] == 0 && i - 2 >= from) {
        units.write(bytes, from, i - from);
        units.write(3);
        from = i;
      }
    }
    units.write(bytes, from, buffer.position() - from);
  }

  private void encodeIntra(BitWriter out, int column, int row) {
    int width = source.width;
    int at = 16 * (row * width + column);
    int mode = row == 0 ? (column == 0 ? PREDICT_DC : PREDICT_HORIZONTAL) : PREDICT_VERTICAL;
    if (row > 0
        && column > 0
        && intraCost(at, PREDICT_HORIZONTAL) < intraCost(at, PREDICT_VERTICAL)) {
      mode = PREDICT_HORIZONTAL;
    }
    predictIntra(decoded.luma, at, width, 16, mode);
    for (var plane : decoded.chroma) {
      predictIntra(plane, 8 * (row * width / 2 + column), width / 2, 8, mode);
    }
    int chroma = quantise(column, row, true);
    int quadrants = luma.codedQuadrants() == 0 ? 0 : 15;
    writeUE(out, 1 + mode + 4 * chroma + (quadrants == 0 ? 0 : 12)); // mb_type
    writeUE(out, 2 - mode); // intra_chroma_pred_mode
    writeSE(out, 0); // mb_qp_delta
    luma.writeDc(out, column, row);
    luma.write(out, column, row, quadrants, 1);
    writeChroma(out, column, row, chroma);
  }

  private int intraCost(int at, int mode) {
    predictIntra(decoded.luma, at, source.width, 16, mode);
    int sum = 0;
    for (int row = at + source.width; row < at + 16 * source.width; row += 2 * source.width) {
      sum += MotionSearch.squaredError(source.luma, row, decoded.luma, row);
    }
    return sum;
  }

  /**
   * Predicts a square of samples from those above it or to its left. The DC mode is used only where
   * there are neither, and so gives mid-grey.
   */
  private static void predictIntra(byte[] plane, int at, int stride, int side, int mode) {
    for (int row = at; row < at + side * stride; row += stride) {
      if (mode == PREDICT_VERTICAL) {
        System.arraycopy(plane, at - stride, plane, row, side);
      } else {
        Arrays.fill(
            plane, row, row + side, mode == PREDICT_HORIZONTAL ? plane[row - 1] : (byte) 128);
      }
    }
  }

  private void encodeInter(BitWriter out, int column, int row) {
    int width = source.width;
    motion.search(source, reference, column, row);
    compensateMotion(
        reference.luma,
        decoded.luma,
        16 * (row * width + column),
        width,
        16,
        2 * motion.x,
        2 * motion.y);
    for (int plane = 0; plane < 2; plane++) {
      int at = 8 * (row * width / 2 + column);
      compensateMotion(
          reference.chroma[plane], decoded.chroma[plane], at, width / 2, 8, motion.x, motion.y);
    }
    int chroma = quantise(column, row, false);
    int quadrants = luma.codedQuadrants();
    int pattern = quadrants | chroma << 4;
    if (pattern == 0 && motion.skippable) {
      skipRun++;
    } else {
      writeUE(out, skipRun); // mb_skip_run
      skipRun = 0;
      writeUE(out, 0); // mb_type
      writeSE(out, 4 * (motion.x - motion.predictedX)); // mvd_l0, in quarters of a pixel
      writeSE(out, 4 * (motion.y - motion.predictedY));
      writeUE(out, H264Const.CODED_BLOCK_PATTERN_INTER_COLOR_INV[pattern]);
      if (pattern != 0) {
        writeSE(out, 0); // mb_qp_delta
      }
    }
    luma.write(out, column, row, quadrants, 0);
    writeChroma(out, column, row, chroma);
  }

  /** Predicts a square of samples from another frame, with a motion vector in half samples. */
  private static void compensateMotion(
      byte[] from, byte[] to, int at, int stride, int side, int x, int y) {
    int offset = (y >> 1) * stride + (x >> 1);
    int across = x & 1;
    int down = (y & 1) * stride;
    for (int row = at; row < at + side * stride; row += stride) {
      if (across + down == 0) {
        System.arraycopy(from, row + offset, to, row, side);
        continue;
      }
      for (int i = row + offset; i != row + offset + side; i++) {
        int upper = (from[i] & 0xFF) + (from[i + across] & 0xFF);
        int lower = (from[i + down] & 0xFF) + (from[i + down + across] & 0xFF);
        to[i - offset] = (byte) (upper + lower + 2 >> 2);
      }
    }
  }

  /**
   * Quantises a macroblock in all three planes. Returns the coded block pattern of its chroma: 0
   * for no levels, 1 for DC levels alone, and otherwise 2.
   */
  private int quantise(int column, int row, boolean intra) {
    int width = source.width;
    luma.quantise(source.luma, decoded.luma, 16 * (row * width + column), width, intra);
    int at = 8 * (row * width / 2 + column);
    chromaBlue.quantise(source.chroma[0], decoded.chroma[0], at, width / 2, intra);
    chromaRed.quantise(source.chroma[1], decoded.chroma[1], at, width / 2, intra);
    return (chromaBlue.codedQuadrants() | chromaRed.codedQuadrants()) != 0
        ? 2
        : chromaBlue.hasDc() || chromaRed.hasDc() ? 1 : 0;
  }

  private void writeChroma(BitWriter out, int column, int row, int pattern) {
    if (pattern > 0) {
      chromaBlue.writeDc(out, column, row);
      chromaRed.writeDc(out, column, row);
    }
    chromaBlue.write(out, column, row, pattern / 2, 1);
    chromaRed.write(out, column, row, pattern / 2, 1);
  }
}
