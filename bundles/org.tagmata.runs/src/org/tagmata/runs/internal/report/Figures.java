package org.tagmata.runs.internal.report;

import java.math.BigDecimal;
import java.util.Locale;
import org.tagmata.model.value.Numbers;
import org.tagmata.runs.internal.store.Status;

/**
 * Formats the numbers, scores and names in an HTML report.
 */
final class Figures {
  private static final String NONE = "–";

  private Figures() {}

  static String score(double value) {
    return Double.isFinite(value) ? Numbers.format(value, 4) : NONE;
  }

  static String count(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  static String count(long number, String noun) {
    return count(number) + " " + noun + (number == 1 ? "" : "s");
  }

  static String probability(double p) {
    return p < 1e-4 ? String.format(Locale.ROOT, "%.1e", p) : Numbers.format(p, 3);
  }

  static String tick(BigDecimal value) {
    double size = value.abs().doubleValue();
    if (size != 0 && (size < 1e-4 || size >= 1e9)) {
      return Numbers.format(value.doubleValue(), 6);
    }
    return size >= 1e6
        ? Numbers.format(value.doubleValue() / 1e6, 9) + "M"
        : size >= 1e4
            ? Numbers.format(value.doubleValue() / 1e3, 9) + "k"
            : value.stripTrailingZeros().toPlainString();
  }

  /** Returns the champion's score with its standard deviation, or marked as a training score. */
  static String best(Status status) {
    var measured = status.trueScore();
    return score(status.best())
        + (measured != null
            ? " ± " + score(measured.deviation())
            : status.champion() == 0 ? "" : " in training");
  }

  /**
   * Returns the champion's score at half the physics step, with a warning sign if it keeps too little of its gain.
   */
  static Element recheck(Status status) {
    var recheck = status.recheck();
    if (recheck == null) {
      return Element.of("span", NONE);
    }
    var text = recheck.failure() == null ? score(recheck.score()) : "fails";
    return status.fragile()
        ? Element.of("span.warning", text + " ⚠")
            .with("title", "Less than 70% of its gain over standing idle")
        : Element.of("span", text);
  }

  /**
   * Returns the champion's score on the reference engine, with a warning sign if it keeps too little of its gain.
   */
  static Element reference(Status status) {
    var there = status.reference();
    if (there == null) {
      return Element.of("span", NONE);
    }
    var text = (there.failure() == null ? score(there.score()) : "fails") + " on " + there.engine();
    return status.doubt().isEmpty()
        ? Element.of("span", text)
        : Element.of("span.warning", text + " ⚠")
            .with("title", "Less than 70% of its gain over standing idle");
  }

  static String clipped(String text, int most) {
    return text.codePointCount(0, text.length()) <= most
        ? text
        : text.substring(0, text.offsetByCodePoints(0, most - 1)) + "…";
  }
}
