package org.tagmata.tests.fuzz;

/** Any bytes, as an MJCF file beside the tests' models, give a creature or an error in words. */
public final class MjcfFuzzer {
  private MjcfFuzzer() {}

  public static void fuzzerInitialize() {
    Imports.warmUp();
  }

  public static void fuzzerTestOneInput(byte[] bytes) {
    Imports.attempt("fuzzed.xml", bytes);
  }
}
