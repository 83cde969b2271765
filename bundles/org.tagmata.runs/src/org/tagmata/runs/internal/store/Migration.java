package org.tagmata.runs.internal.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Upgrades a run's database from format 1 to format 2, which only adds columns and tables. A reader gets temporary views and never changes the file, so that a read-only folder opens too. The writer changes the file itself.
 */
final class Migration {
  /**
   * The defaults that applied to runs of format 1, which did not record them, as the JSON that format 2 stores.
   */
  static final String FORMAT_1_DEFAULTS = resource("format-1-defaults.json");

  private static final String UNKNOWN = "NULL";

  /**
   * The columns that format 2 adds, in the order in which {@link RunDatabase} defines them.
   */
  private static final List<Column> ADDED =
      List.of(
          new Column("run", "defaults", "TEXT", "'" + FORMAT_1_DEFAULTS.replace("'", "''") + "'"),
          new Column(
              "run",
              "approximate",
              "INTEGER",
              """
              (SELECT coalesce(max(trials), 0) FROM main.generation WHERE stage IN
                (SELECT id FROM conditions WHERE description ->> '$.engine.word' = 'lanes'))"""),
          new Column("generation", "steps", "INTEGER", UNKNOWN),
          new Column("creature", "variants", "INTEGER", UNKNOWN),
          new Column("creature", "cap", "REAL", UNKNOWN),
          new Column("recheck", "idle", "REAL", "0.0"),
          new Column("recheck", "steps", "INTEGER", "0"));

  /**
   * A column that format 1 lacks.
   * @param value the SQL expression for its value in existing rows
   */
  private record Column(String table, String name, String type, String value) {}

  private Migration() {}

  /**
   * Makes one connection see format 2, through temporary views and tables that hide those of the file.
   */
  static void inMemory(Sql sql) throws RunException {
    sql.execute("PRAGMA temp_store = MEMORY");
    for (var table : ADDED.stream().map(Column::table).distinct().toList()) {
      var columns =
          ADDED.stream()
              .filter(column -> column.table().equals(table))
              .map(column -> column.value() + " AS " + column.name())
              .collect(Collectors.joining(", "));
      sql.execute("CREATE TEMP VIEW %s AS SELECT *, %s FROM main.%1$s".formatted(table, columns));
    }
    sql.execute("CREATE TEMP TABLE " + Database.FINALS);
    if (sql.first("SELECT 1 FROM main.sqlite_master WHERE name = 'reference'", row -> true)
        .isEmpty()) {
      sql.execute("CREATE TEMP TABLE " + Database.REFERENCE);
    }
  }

  /**
   * Rewrites the file as format 2 in one transaction.
   */
  static void onDisk(Sql sql) throws RunException {
    sql.transaction(
        () -> {
          for (var column : ADDED) {
            sql.execute(
                "ALTER TABLE %s ADD COLUMN %s %s"
                    .formatted(column.table(), column.name(), column.type()));
            if (!column.value().equals(UNKNOWN)) {
              sql.execute(
                  "UPDATE %s SET %s = %s".formatted(column.table(), column.name(), column.value()));
            }
          }
          sql.execute("CREATE TABLE " + Database.FINALS);
          sql.execute("CREATE TABLE IF NOT EXISTS " + Database.REFERENCE);
          sql.execute("PRAGMA user_version = 2");
        });
  }

  private static String resource(String name) {
    try (var in = Objects.requireNonNull(Migration.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
