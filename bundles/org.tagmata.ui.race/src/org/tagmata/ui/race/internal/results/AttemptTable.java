package org.tagmata.ui.race.internal.results;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.jspecify.annotations.Nullable;
import org.tagmata.race.records.TrackStatistics;
import org.tagmata.race.rules.RaceAttempt;
import org.tagmata.ui.race.internal.widgets.RaceText;

/** A titled table of attempts, with each one's player, number, time and speed. */
final class AttemptTable {
  private static final int[] COLUMN_WEIGHTS = {3, 2, 5, 2};

  private final Table table;

  AttemptTable(Composite parent, String title, Consumer<RaceAttempt> onSelected) {
    var holder = ResultsPage.section(parent, title);
    var frame = new Composite(holder, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).hint(100, 60).applyTo(frame);
    var layout = new TableColumnLayout();
    frame.setLayout(layout);
    table = new Table(frame, SWT.BORDER | SWT.FULL_SELECTION);
    table.setHeaderVisible(true);
    for (var name : List.of("Player", "Attempt", "Time", "m/s")) {
      int index = table.getColumnCount();
      var column = new TableColumn(table, index == 0 ? SWT.LEFT : SWT.RIGHT);
      column.setText(name);
      column.pack();
      layout.setColumnData(column, new ColumnWeightData(COLUMN_WEIGHTS[index], column.getWidth()));
    }
    table.addListener(
        SWT.Selection,
        event -> {
          if (event.item != null && event.item.getData() instanceof RaceAttempt attempt) {
            onSelected.accept(attempt);
          }
        });
  }

  void fill(TrackStatistics statistics, List<RaceAttempt> attempts) {
    table.removeAll();
    for (var attempt : attempts) {
      var item = new TableItem(table, SWT.NONE);
      item.setData(attempt);
      item.setText(
          new String[] {
            attempt.player(),
            Integer.toString(statistics.attemptNumber(attempt)),
            RaceText.summary(attempt.finish()),
            RaceText.decimal(attempt.finish().speed())
          });
    }
  }

  void select(@Nullable RaceAttempt attempt) {
    table.setSelection(
        Stream.of(table.getItems())
            .filter(item -> item.getData().equals(attempt))
            .toArray(TableItem[]::new));
  }
}
