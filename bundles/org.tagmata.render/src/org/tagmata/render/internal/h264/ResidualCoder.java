package org.tagmata.render.internal.h264;

import java.util.Arrays;
import org.jcodec.codecs.h264.H264Const;
import org.jcodec.codecs.h264.decode.CoeffTransformer;
import org.jcodec.codecs.h264.io.CAVLC;
import org.jcodec.codecs.h264.io.model.MBType;
import org.jcodec.codecs.h264.io.model.PictureParameterSet;
import org.jcodec.codecs.h264.io.model.SeqParameterSet;
import org.jcodec.common.io.BitWriter;
import org.jspecify.annotations.Nullable;

/**
 * Codes the residual of a macroblock in one plane, which is its difference from its prediction. The
 * residual is transformed and quantised, added back to the prediction as a decoder would add it,
 * and written with JCodec's CAVLC entropy coder. A "level" is a quantised coefficient.
 */
final class ResidualCoder {
  /** The sum of a block's squared differences below which the block is not worth transforming. */
  private static final int NEGLIGIBLE_ERROR = 16;

  private static final int[] IN_ORDER = {0, 1, 2, 3};

  /** The number of 4x4 blocks along a macroblock's side: 4 for luma and 2 for chroma. */
  private final int blocksPerSide;

  private final CAVLC coder;

  /**
   * The levels of each block. The blocks are in the standard's order, which goes through one 8x8
   * quadrant after another.
   */
  private final int[][] levels;

  /** The blocks' DC levels, row by row, for when they are coded separately from the others. */
  private final int[] dc;

  private final int[] dequantisedDc;
  private final int[] scratch = new int[16];

  /** A mask with a bit for each block that has a level other than 0. */
  private int codedBlockMask;

  private boolean dcCoded;

  ResidualCoder(int blocksPerSide, SeqParameterSet sequence, PictureParameterSet picture) {
    this.blocksPerSide = blocksPerSide;
    coder = new CAVLC(sequence, picture, blocksPerSide / 2, blocksPerSide / 2);
    levels = new int[blocksPerSide * blocksPerSide][16];
    dc = new int[blocksPerSide * blocksPerSide];
    dequantisedDc = new int[blocksPerSide * blocksPerSide];
  }

  private static int column(int block) {
    return (block & 1) | (block >> 1 & 2);
  }

  private static int row(int block) {
    return (block >> 1 & 1) | (block >> 2 & 2);
  }

  /**
   * Quantises the residual of the macroblock at an offset, and overwrites its prediction with its
   * reconstruction.
   */
  void quantise(byte[] source, byte[] predicted, int at, int stride, boolean intra) {
    boolean separateDc = intra || blocksPerSide == 2;
    int rounding = intra ? IntegerTransform.INTRA_ROUNDING : IntegerTransform.INTER_ROUNDING;
    codedBlockMask = 0;
    for (int block = 0; block < levels.length; block++) {
      int[] values = levels[block];
      int corner = at + 4 * (row(block) * stride + column(block));
      int sum = 0;
      int error = IntegerTransform.subtract(source, predicted, corner, stride, values);
      if (error >= NEGLIGIBLE_ERROR) {
        IntegerTransform.forward(values);
        sum = values[0];
        values[0] = separateDc ? 0 : sum;
        codedBlockMask |= IntegerTransform.quantise(values, rounding) ? 1 << block : 0;
      } else if (separateDc && error > 0) {
        for (int value : values) {
          sum += value;
        }
      }
      dc[row(block) * blocksPerSide + column(block)] = sum;
    }
    dcCoded = separateDc && quantiseDc(rounding);
    for (int block = 0; block < levels.length; block++) {
      int blockDc = dcCoded ? dequantisedDc[row(block) * blocksPerSide + column(block)] : 0;
      if ((codedBlockMask >> block & 1) != 0 || blockDc != 0) {
        int corner = at + 4 * (row(block) * stride + column(block));
        IntegerTransform.reconstruct(levelsOf(block), blockDc, scratch, predicted, corner, stride);
      }
    }
  }

  private boolean quantiseDc(int rounding) {
    IntegerTransform.hadamard(dc);
    int any = 0;
    for (int i = 0; i < dc.length; i++) {
      dc[i] = IntegerTransform.quantiseDc(blocksPerSide == 4 ? dc[i] / 2 : dc[i], rounding);
      dequantisedDc[i] = dc[i] * IntegerTransform.DC_STEP / blocksPerSide;
      any |= dc[i];
    }
    IntegerTransform.hadamard(dequantisedDc);
    return any != 0;
  }

  private int[] levelsOf(int block) {
    if ((codedBlockMask >> block & 1) == 0) {
      Arrays.fill(levels[block], 0);
    }
    return levels[block];
  }

  /**
   * Returns a mask with a bit for each 8x8 quadrant that has a level other than 0. Separately coded
   * DC levels do not count.
   */
  int codedQuadrants() {
    int quadrants = 0;
    for (int quadrant = 0; quadrant < 4; quadrant++) {
      quadrants |= (codedBlockMask >> 4 * quadrant & 15) == 0 ? 0 : 1 << quadrant;
    }
    return quadrants;
  }

  boolean hasDc() {
    return dcCoded;
  }

  /** Writes the DC levels of the macroblock in a column and a row. */
  void writeDc(BitWriter out, int column, int row) {
    if (blocksPerSide == 2) {
      coder.writeChrDCBlock(out, dc, H264Const.totalZeros4, 0, 4, IN_ORDER);
    } else {
      coder.writeLumaDCBlock(
          out,
          4 * column,
          4 * row,
          neighbourType(column),
          neighbourType(row),
          dc,
          H264Const.totalZeros16,
          0,
          16,
          CoeffTransformer.zigzag4x4);
    }
  }

  /**
   * Writes the levels of the blocks in some quadrants. It must be called for every macroblock,
   * since each block's code depends on how many levels its neighbours have.
   *
   * @param firstCoefficient 1 if the DC levels are coded separately, and otherwise 0
   */
  void write(BitWriter out, int column, int row, int quadrants, int firstCoefficient) {
    for (int block = 0; block < levels.length; block++) {
      int x = blocksPerSide * column + column(block);
      int y = blocksPerSide * row + row(block);
      if ((quadrants >> block / 4 & 1) == 0) {
        coder.setZeroCoeff(x, y);
      } else {
        coder.writeACBlock(
            out,
            x,
            y,
            neighbourType(x),
            neighbourType(y),
            levelsOf(block),
            H264Const.totalZeros16,
            firstCoefficient,
            16 - firstCoefficient,
            CoeffTransformer.zigzag4x4);
      }
    }
  }

  /**
   * Returns a type for the neighbour before a column or row, or null if there is none. JCodec asks
   * for the type only to see whether the neighbour exists.
   */
  private static @Nullable MBType neighbourType(int position) {
    return position == 0 ? null : MBType.P_16x16;
  }
}
