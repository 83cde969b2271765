package org.tagmata.runs.files;

import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.tagmata.model.value.Numbers;

/**
 * Formats rows of CSV (RFC 4180) that are the same in every locale. Text that a spreadsheet would
 * run as a formula gets an apostrophe in front.
 */
public final class CsvRows {
  /**
   * Matches the positions at which a spreadsheet would start a formula. These include the one after
   * a semicolon, which separates cells in some locales.
   */
  private static final Pattern FORMULA = Pattern.compile("(^|[;\\t\\r\\n])(?=[\\s\"]*[=+@-])");

  private CsvRows() {}

  /** Returns one row with its line ending. A number that is not finite gives an empty cell. */
  public static String line(List<?> cells) {
    return CSVFormat.RFC4180.format(cells.stream().map(CsvRows::cell).toArray()) + "\n";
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
