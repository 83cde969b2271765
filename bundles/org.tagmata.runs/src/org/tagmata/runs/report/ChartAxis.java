package org.tagmata.runs.report;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * The label and range of one axis of an {@link SvgChart}.
 *
 * @param integral whether the axis counts something, and so has no ticks between whole numbers
 */
record ChartAxis(String label, double low, double high, boolean integral) {
  private static final int TARGET_TICKS = 6;

  /** Magnitudes below this are drawn as 0. */
  private static final double TINY = 1e-100;

  /** Returns an axis that covers the finite values, with a margin of 5% at both ends. */
  static ChartAxis fitting(String label, DoubleStream values) {
    var range = values.filter(Double::isFinite).summaryStatistics();
    if (range.getCount() == 0) {
      return new ChartAxis(label, 0, 1, false);
    }
    double size = Math.max(Math.abs(range.getMin()), Math.abs(range.getMax()));
    double margin = range.getMax() * 0.05 - range.getMin() * 0.05;
    if (margin <= Math.max(TINY, size * 1e-12)) {
      margin = size < TINY ? 1 : size * 0.1;
    }
    return new ChartAxis(label, range.getMin() - margin, range.getMax() + margin, false);
  }

  /** Returns an axis of whole numbers from 0 to a maximum. */
  static ChartAxis fromZero(String label, double maximum) {
    return new ChartAxis(label, 0, Math.max(1, maximum), true);
  }

  /**
   * Returns a value's position along the axis, from 0 at the low end to 1 at the high end. The
   * terms are halved so that their differences cannot overflow.
   */
  double fraction(double value) {
    return (value / 2 - low / 2) / (high / 2 - low / 2);
  }

  /** Returns the tick values, whose spacing is 1, 2 or 5 times a power of ten. */
  List<BigDecimal> ticks() {
    double roughStep = Math.max(integral ? 1 : 0, high / TARGET_TICKS - low / TARGET_TICKS);
    var ticks = new ArrayList<BigDecimal>();
    if (!(roughStep > 0 && Double.isFinite(roughStep))) {
      return ticks;
    }
    int power = (int) Math.floor(StrictMath.log10(roughStep));
    double mantissa = roughStep / StrictMath.pow(10, power);
    var step =
        BigDecimal.valueOf(mantissa < 1.5 ? 1 : mantissa < 3 ? 2 : mantissa < 7 ? 5 : 10, -power);
    var tick = step.multiply(BigDecimal.valueOf((long) Math.ceil(low / step.doubleValue())));
    for (; tick.doubleValue() <= high; tick = tick.add(step)) {
      ticks.add(tick);
    }
    return ticks;
  }
}
