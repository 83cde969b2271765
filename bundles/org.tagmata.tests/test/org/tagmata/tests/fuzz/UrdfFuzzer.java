package org.tagmata.tests.fuzz;

/**
 * A fuzz target that imports any bytes as a URDF file. They must give a creature or an error in
 * plain words.
 */
public final class UrdfFuzzer {
  private UrdfFuzzer() {}

  public static void fuzzerInitialize() {
    ImportInvariants.warmUp();
  }

  public static void fuzzerTestOneInput(byte[] bytes) {
    ImportInvariants.check("fuzzed.urdf", bytes);
  }
}
