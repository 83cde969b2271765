package org.tagmata.tests.fuzz;

/**
 * A fuzz target that imports any bytes as an MJCF file. They must give a creature or an error in
 * plain words.
 */
public final class MjcfFuzzer {
  private MjcfFuzzer() {}

  public static void fuzzerInitialize() {
    ImportInvariants.warmUp();
  }

  public static void fuzzerTestOneInput(byte[] bytes) {
    ImportInvariants.check("fuzzed.xml", bytes);
  }
}
