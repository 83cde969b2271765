package org.tagmata.runs.internal.report;

import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.tagmata.model.value.Numbers;

/** Rows of CSV that are the same in every locale, and safe to open in a spreadsheet. */
public final class Csv {
  /**
   * Where a spreadsheet would start a formula. In locales whose list separator is the semicolon,
   * each of those starts a cell too.
   */
  private static final Pattern FORMULA = Pattern.compile("(^|[;\\t\\r\\n])(?=[\\s\"]*[=+@-])");

  private Csv() {}

  /** One row with its line end. A number that is not finite gives an empty cell. */
  public static String line(List<?> cells) {
    return CSVFormat.RFC4180.format(cells.stream().map(Csv::cell).toArray()) + "\n";
  }

  private static String cell(Object value) {
    if (value instanceof Double number) {
      return Double.isFinite(number) ? Numbers.format(number) : "";
    } else if (value instanceof Number) {
      return value.toString();
    }
    return FORMULA.matcher(value.toString()).replaceAll("$1'");
  }
}
