package org.tagmata.compiler.internal.growth;

import java.util.List;

/** The colours that scripts can give to segments, as 0xRRGGBB. */
final class SegmentColours {
  /** The colours of segments that have none of their own, assigned in the script's order. */
  private static final List<String> DEFAULTS =
      List.of("orange", "teal", "yellow", "blue", "green", "purple", "pink", "brown");

  private SegmentColours() {}

  static int forSegment(int index) {
    return parse(DEFAULTS.get(index % DEFAULTS.size()));
  }

  /** Returns the value of a colour's name or of "#rrggbb". The text must have been checked. */
  static int parse(String colour) {
    return switch (colour) {
      case "red" -> 0xd9534a;
      case "orange" -> 0xf0913a;
      case "yellow" -> 0xf0c94a;
      case "green" -> 0x67b356;
      case "teal" -> 0x35a7a0;
      case "blue" -> 0x4a86d4;
      case "purple" -> 0x9370c8;
      case "pink" -> 0xe88bb4;
      case "brown" -> 0x9a6b48;
      case "white" -> 0xf2f2ee;
      case "grey" -> 0x9098a0;
      case "black" -> 0x33363b;
      default -> Integer.parseInt(colour.substring(1), 16);
    };
  }
}
