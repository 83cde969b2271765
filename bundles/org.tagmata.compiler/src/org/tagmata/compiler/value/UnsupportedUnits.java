package org.tagmata.compiler.value;

import java.util.Map;
import java.util.Optional;
import org.tagmata.model.value.Numbers;
import org.tagmata.model.value.Quantity;

/**
 * Converts from units that people commonly write but scripts lack, so that an error message can
 * offer the converted value.
 */
final class UnsupportedUnits {
  private static final Map<String, Quantity> EQUIVALENTS =
      Map.ofEntries(
          Map.entry("in", new Quantity(0.0254, "m")),
          Map.entry("inch", new Quantity(0.0254, "m")),
          Map.entry("inches", new Quantity(0.0254, "m")),
          Map.entry("ft", new Quantity(0.3048, "m")),
          Map.entry("feet", new Quantity(0.3048, "m")),
          Map.entry("yd", new Quantity(0.9144, "m")),
          Map.entry("dm", new Quantity(0.1, "m")),
          Map.entry("km", new Quantity(1000, "m")),
          Map.entry("um", new Quantity(0.001, "mm")),
          Map.entry("lb", new Quantity(0.45359237, "kg")),
          Map.entry("lbs", new Quantity(0.45359237, "kg")),
          Map.entry("oz", new Quantity(0.028349523125, "kg")),
          Map.entry("mg", new Quantity(1e-6, "kg")),
          Map.entry("t", new Quantity(1000, "kg")),
          Map.entry("us", new Quantity(0.001, "ms")),
          Map.entry("sec", new Quantity(1, "s")),
          Map.entry("kHz", new Quantity(1000, "Hz")),
          Map.entry("lbf", new Quantity(4.4482216152605, "N")),
          Map.entry("kN", new Quantity(1000, "N")),
          Map.entry("kNm", new Quantity(1000, "Nm")),
          Map.entry("mNm", new Quantity(0.001, "Nm")),
          Map.entry("Ncm", new Quantity(0.01, "Nm")));

  private UnsupportedUnits() {}

  /**
   * Returns the same amount written in a unit that scripts have, or empty if its own unit is not a
   * well-known one.
   */
  static Optional<String> convert(Quantity amount) {
    return Optional.ofNullable(EQUIVALENTS.get(amount.symbol()))
        .map(unit -> Numbers.format(amount.value() * unit.value(), 6) + unit.symbol());
  }
}
