package org.tagmata.runs.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Tests the quoting of CSV cells, and that text cannot become a spreadsheet's formula.
 */
class CsvTest {
  @Test
  void textCannotBecomeAFormulaButNumbersKeepTheirSign() {
    assertThat(Csv.line(List.of("=1+1", "+a", "-a", "@a", " =a", "a;=b", "a-b", -1.5, -2)))
        .isEqualTo("'=1+1,'+a,'-a,'@a,' =a,a;'=b,a-b,-1.5,-2\n");
  }

  @Test
  void commasAndQuotesAreQuotedAndAMissingScoreIsEmpty() {
    assertThat(Csv.line(List.of("a,b", "say \"x\"", Double.NaN, Double.NEGATIVE_INFINITY)))
        .isEqualTo("\"a,b\",\"say \"\"x\"\"\",,\n");
  }
}
