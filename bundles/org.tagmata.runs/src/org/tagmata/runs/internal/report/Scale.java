package org.tagmata.runs.internal.report;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * The label and range of one axis of an {@link SvgChart}.
 * @param integral whether the axis counts something, and so has no ticks between whole numbers
 */
record Scale(String label, double low, double high, boolean whole) {
  private static final int TICKS = 6;

  /**
   * Magnitudes below this are drawn as 0.
   */
  private static final double TINY = 1e-100;

  /**
   * Returns an axis that covers the finite values, with a margin of 5% at both ends.
   */
  static Scale around(String label, DoubleStream values) {
    var range = values.filter(Double::isFinite).summaryStatistics();
    if (range.getCount() == 0) {
      return new Scale(label, 0, 1, false);
    }
    double size = Math.max(Math.abs(range.getMin()), Math.abs(range.getMax()));
    double room = range.getMax() * 0.05 - range.getMin() * 0.05;
    if (room <= Math.max(TINY, size * 1e-12)) {
      room = size < TINY ? 1 : size * 0.1;
    }
    return new Scale(label, range.getMin() - room, range.getMax() + room, false);
  }

  /**
   * Returns an axis of whole numbers from 0 to a maximum.
   */
  static Scale counting(String label, double most) {
    return new Scale(label, 0, Math.max(1, most), true);
  }

  /**
   * Returns a value's position along the axis, from 0 at the low end to 1 at the high end. The terms are halved so that their differences cannot overflow.
   */
  double share(double value) {
    return (value / 2 - low / 2) / (high / 2 - low / 2);
  }

  /**
   * Returns the tick values, whose spacing is 1, 2 or 5 times a power of ten.
   */
  List<BigDecimal> ticks() {
    double rough = Math.max(whole ? 1 : 0, high / TICKS - low / TICKS);
    var ticks = new ArrayList<BigDecimal>();
    if (!(rough > 0 && Double.isFinite(rough))) {
      return ticks;
    }
    int power = (int) Math.floor(StrictMath.log10(rough));
    double lead = rough / StrictMath.pow(10, power);
    var step = BigDecimal.valueOf(lead < 1.5 ? 1 : lead < 3 ? 2 : lead < 7 ? 5 : 10, -power);
    var tick = step.multiply(BigDecimal.valueOf((long) Math.ceil(low / step.doubleValue())));
    for (; tick.doubleValue() <= high; tick = tick.add(step)) {
      ticks.add(tick);
    }
    return ticks;
  }
}
