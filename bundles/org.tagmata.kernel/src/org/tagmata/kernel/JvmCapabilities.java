package org.tagmata.kernel;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/**
 * Reports what the running JVM can do. These capabilities choose which code computes a result, but
 * never change the result.
 */
final class JvmCapabilities {
  /** Whether hot methods reach HotSpot's optimising compiler, C2. */
  static final boolean HAS_OPTIMISING_COMPILER =
      hasOption("TieredStopAtLevel", "4") && hasOption("UseCompiler", "true");

  /**
   * Whether {@link Math#fma} is one instruction. Otherwise it computes with BigDecimal, which is
   * very slow.
   */
  static final boolean HAS_FMA = hasOption("UseFMA", "true");

  private JvmCapabilities() {}

  private static boolean hasOption(String option, String value) {
    try {
      var machine = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      return machine != null && machine.getVMOption(option).getValue().equals(value);
    } catch (IllegalArgumentException | LinkageError notHotSpot) {
      return false;
    }
  }
}
