package org.tagmata.runs.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests the quoting of CSV cells, and that text cannot become a spreadsheet's formula. */
class CsvRowsTest {
  @Test
  void textCannotBecomeAFormulaButNumbersKeepTheirSign() {
    assertThat(CsvRows.line(List.of("=1+1", "+a", "-a", "@a", " =a", "a;=b", "a-b", -1.5, -2)))
        .isEqualTo("'=1+1,'+a,'-a,'@a,' =a,a;'=b,a-b,-1.5,-2\n");
  }

  @Test
  void commasAndQuotesAreQuotedAndAMissingScoreIsEmpty() {
    assertThat(CsvRows.line(List.of("a,b", "say \"x\"", Double.NaN, Double.NEGATIVE_INFINITY)))
        .isEqualTo("\"a,b\",\"say \"\"x\"\"\",,\n");
  }
}
