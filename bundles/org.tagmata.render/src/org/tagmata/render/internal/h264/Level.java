package org.tagmata.render.internal.h264;

import java.util.List;

/**
 * A level of H.264, which tells a player how much decoding to expect (table A-1 of the standard).
 * @param idc the level's number times ten, as the stream states it
 * @param maxMacroblockRate the greatest number of macroblocks a second
 * @param maxFrameSize the greatest number of macroblocks in a frame
 */
record Level(int idc, long rate, int size) {
  /**
   * The levels from 3.1 up. Lower ones allow too few bits a second for this encoder's quality.
   */
  private static final List<Level> ALL =
      List.of(
          new Level(31, 108_000, 3_600),
          new Level(32, 216_000, 5_120),
          new Level(40, 245_760, 8_192),
          new Level(42, 522_240, 8_704),
          new Level(50, 589_824, 22_080),
          new Level(51, 983_040, 36_864),
          new Level(52, 2_073_600, 36_864),
          new Level(60, 4_177_920, 139_264),
          new Level(61, 8_355_840, 139_264));

  /**
   * Returns the lowest level that allows a frame of the given columns and rows of macroblocks at a frame rate.
   */
  static Level lowest(int columns, int rows, int framesPerSecond) {
    int side = Math.max(columns, rows);
    return ALL.stream()
        .filter(level -> columns * rows <= level.size && side * side <= 8 * level.size)
        .filter(level -> (long) columns * rows * framesPerSecond <= level.rate)
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("no level of H.264 allows this video"));
  }
}
