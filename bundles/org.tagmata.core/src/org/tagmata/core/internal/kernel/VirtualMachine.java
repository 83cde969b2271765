package org.tagmata.core.internal.kernel;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/**
 * Reports what the running JVM can do. These capabilities choose which code computes a result, but never change the result.
 */
final class VirtualMachine {
  /**
   * Whether hot methods reach HotSpot's optimising compiler, C2.
   */
  static final boolean OPTIMISES = has("TieredStopAtLevel", "4") && has("UseCompiler", "true");

  /**
   * Whether {@link Math#fma} is one instruction. Otherwise it computes with BigDecimal, which is very slow.
   */
  static final boolean FUSES = has("UseFMA", "true");

  private VirtualMachine() {}

  private static boolean has(String option, String value) {
    try {
      var machine = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      return machine != null && machine.getVMOption(option).getValue().equals(value);
    } catch (IllegalArgumentException | LinkageError notHotSpot) {
      return false;
    }
  }
}
