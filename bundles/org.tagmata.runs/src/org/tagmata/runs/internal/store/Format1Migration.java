package org.tagmata.runs.internal.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.tagmata.runs.store.RunException;

/**
 * Upgrades a run's database from format 1 to format 2, which only adds to it. A reader gets
 * temporary views and never changes the file, so that a read-only folder opens too. The writer
 * changes the file itself.
 */
public final class Format1Migration {
  /**
   * The defaults that applied to runs of format 1, which did not record them, as the JSON that
   * format 2 stores.
   */
  public static final String FORMAT_1_DEFAULTS = resource("format-1-defaults.json");

  private static final String UNKNOWN = "NULL";

  /**
   * Selects the plug-in record that format 1 lacks. Its runs had the built-in neurons from {@code
   * org.tagmata.core}, and {@code org.tagmata.trial} declares the same ones.
   */
  private static final String NEURONS_BUNDLE =
      "SELECT 'org.tagmata.trial', version FROM main.plugin WHERE name = 'org.tagmata.core'";

  /** The columns that format 2 adds, in the order in which {@link RunDatabase} defines them. */
  private static final List<AddedColumn> ADDED_COLUMNS =
      List.of(
          new AddedColumn(
              "run", "defaults", "TEXT", "'" + FORMAT_1_DEFAULTS.replace("'", "''") + "'"),
          new AddedColumn(
              "run",
              "approximate",
              "INTEGER",
              """
              (SELECT coalesce(max(trials), 0) FROM main.generation WHERE stage IN
                (SELECT id FROM conditions WHERE description ->> '$.engine.word' = 'lanes'))"""),
          new AddedColumn("generation", "steps", "INTEGER", UNKNOWN),
          new AddedColumn("creature", "variants", "INTEGER", UNKNOWN),
          new AddedColumn("creature", "cap", "REAL", UNKNOWN),
          new AddedColumn("recheck", "idle", "REAL", "0.0"),
          new AddedColumn("recheck", "steps", "INTEGER", "0"));

  /**
   * A column that format 1 lacks.
   *
   * @param value the SQL expression for its value in existing rows
   */
  private record AddedColumn(String table, String name, String type, String value) {}

  private Format1Migration() {}

  /**
   * Makes one connection see format 2, through temporary views and tables that hide those of the
   * file.
   */
  static void createViews(SqlConnection sql) throws RunException {
    sql.execute("PRAGMA temp_store = MEMORY");
    for (var table : ADDED_COLUMNS.stream().map(AddedColumn::table).distinct().toList()) {
      var columns =
          ADDED_COLUMNS.stream()
              .filter(column -> column.table().equals(table))
              .map(column -> column.value() + " AS " + column.name())
              .collect(Collectors.joining(", "));
      sql.execute("CREATE TEMP VIEW %s AS SELECT *, %s FROM main.%1$s".formatted(table, columns));
    }
    sql.execute("CREATE TEMP VIEW plugin AS SELECT * FROM main.plugin UNION " + NEURONS_BUNDLE);
    sql.execute("CREATE TEMP TABLE " + RunDatabase.FINALS_TABLE);
    if (sql.first("SELECT 1 FROM main.sqlite_master WHERE name = 'reference'", row -> true)
        .isEmpty()) {
      sql.execute("CREATE TEMP TABLE " + RunDatabase.REFERENCE_TABLE);
    }
  }

  /** Rewrites the file as format 2 in one transaction. */
  static void rewrite(SqlConnection sql) throws RunException {
    sql.transaction(
        () -> {
          for (var column : ADDED_COLUMNS) {
            sql.execute(
                "ALTER TABLE %s ADD COLUMN %s %s"
                    .formatted(column.table(), column.name(), column.type()));
            if (!column.value().equals(UNKNOWN)) {
              sql.execute(
                  "UPDATE %s SET %s = %s".formatted(column.table(), column.name(), column.value()));
            }
          }
          sql.execute("INSERT INTO plugin " + NEURONS_BUNDLE);
          sql.execute("CREATE TABLE " + RunDatabase.FINALS_TABLE);
          sql.execute("CREATE TABLE IF NOT EXISTS " + RunDatabase.REFERENCE_TABLE);
          sql.execute("PRAGMA user_version = 2");
        });
  }

  private static String resource(String name) {
    try (var in = Objects.requireNonNull(Format1Migration.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
