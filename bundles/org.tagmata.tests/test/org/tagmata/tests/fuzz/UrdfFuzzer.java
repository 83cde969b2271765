package org.tagmata.tests.fuzz;

/** Any bytes, as a URDF file, give a creature or an error in words. */
public final class UrdfFuzzer {
  private UrdfFuzzer() {}

  public static void fuzzerInitialize() {
    Imports.warmUp();
  }

  public static void fuzzerTestOneInput(byte[] bytes) {
    Imports.attempt("fuzzed.urdf", bytes);
  }
}
