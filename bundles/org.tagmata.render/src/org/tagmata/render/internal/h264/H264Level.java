package org.tagmata.render.internal.h264;

import java.util.List;

/**
 * A level of H.264, which tells a player how much decoding to expect (table A-1 of the standard).
 *
 * @param idc the level's number times ten, as the stream states it
 * @param maxMacroblockRate the greatest number of macroblocks a second
 * @param maxFrameSize the greatest number of macroblocks in a frame
 */
record H264Level(int idc, long maxMacroblockRate, int maxFrameSize) {
  /** The levels from 3.1 up. Lower ones allow too few bits a second for this encoder's quality. */
  private static final List<H264Level> ALL =
      List.of(
          new H264Level(31, 108_000, 3_600),
          new H264Level(32, 216_000, 5_120),
          new H264Level(40, 245_760, 8_192),
          new H264Level(42, 522_240, 8_704),
          new H264Level(50, 589_824, 22_080),
          new H264Level(51, 983_040, 36_864),
          new H264Level(52, 2_073_600, 36_864),
          new H264Level(60, 4_177_920, 139_264),
          new H264Level(61, 8_355_840, 139_264));

  /**
   * Returns the lowest level that allows a frame of the given columns and rows of macroblocks at a
   * frame rate.
   */
  static H264Level lowest(int columns, int rows, int framesPerSecond) {
    int side = Math.max(columns, rows);
    return ALL.stream()
        .filter(
            level -> columns * rows <= level.maxFrameSize && side * side <= 8 * level.maxFrameSize)
        .filter(level -> (long) columns * rows * framesPerSecond <= level.maxMacroblockRate)
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("no level of H.264 allows this video"));
  }
}
