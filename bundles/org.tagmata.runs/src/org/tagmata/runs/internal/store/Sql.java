package org.tagmata.runs.internal.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sqlite.NativeLibraryNotFoundException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** One thread's connection to a database, whose failures are put into a user's words. */
final class Sql implements AutoCloseable {
  private static final int PATIENCE_MILLIS = 10_000;

  private final Path file;
  private final Connection connection;
  private final Map<String, PreparedStatement> statements = new HashMap<>();

  /**
   * Connects.
   *
   * @param mode the query of an SQLite URI, such as {@code mode=ro}
   */
  Sql(Path file, String mode) throws RunException {
    this.file = file;
    var config = new SQLiteConfig();
    config.setBusyTimeout(PATIENCE_MILLIS);
    config.setGetGeneratedKeys(false);
    try {
      // A URI, because the driver takes a question mark in a plain path for the start of options.
      connection = config.createConnection("jdbc:sqlite:" + file.toUri() + "?" + mode);
    } catch (SQLException e) {
      if (e.getCause() instanceof NativeLibraryNotFoundException) {
        throw new RunException(
            ("SQLite cannot be unpacked into %s, or run from there; make room, or choose another"
                    + " folder with TAGMATA_OPTS=-Djava.io.tmpdir=FOLDER")
                .formatted(System.getProperty("java.io.tmpdir")),
            e);
      }
      throw explain(file, e);
    }
  }

  Path file() {
    return file;
  }

  /** Runs a statement once, whether it gives rows or not. */
  void execute(String sql) throws RunException {
    try (var statement = connection.createStatement()) {
      statement.execute(sql);
    } catch (SQLException e) {
      throw explain(file, e);
    }
  }

  void update(String sql, @Nullable Object... values) throws RunException {
    try {
      prepare(sql, values).executeUpdate();
    } catch (SQLException e) {
      throw forget(sql, e);
    }
  }

  <T> List<T> list(String sql, Row<T> row, @Nullable Object... values) throws RunException {
    try (var rows = prepare(sql, values).executeQuery()) {
      var list = new ArrayList<T>();
      while (rows.next()) {
        list.add(row.read(rows));
      }
      return list;
    } catch (SQLException e) {
      throw forget(sql, e);
    } catch (RuntimeException e) {
      throw damaged(file, "a row cannot be read", e);
    }
  }

  <T> Optional<T> first(String sql, Row<T> row, @Nullable Object... values) throws RunException {
    return list(sql, row, values).stream().findFirst();
  }

  /** The row that a sound run has. */
  <T> T one(String sql, Row<T> row, @Nullable Object... values) throws RunException {
    return first(sql, row, values).orElseThrow(() -> damaged(file, "a row is missing", null));
  }

  /** Does all of the work, or none. */
  void transaction(Work work) throws RunException {
    execute("BEGIN IMMEDIATE");
    try {
      work.run();
      execute("COMMIT");
    } catch (RunException | RuntimeException e) {
      try {
        execute("ROLLBACK");
      } catch (RunException rolledBackAlready) {
        e.addSuppressed(rolledBackAlready);
      }
      throw e;
    }
  }

  @Override
  public void close() throws RunException {
    try {
      connection.close();
    } catch (SQLException e) {
      throw explain(file, e);
    }
  }

  static RunException damaged(Path file, String how, @Nullable Throwable cause) {
    return new RunException(file + " is damaged: " + how + "; restore it from a copy", cause);
  }

  /** Whether a failure came of SQLite's shared memory, which network file systems may not have. */
  static boolean lacksSharedMemory(RunException failure) {
    return code(failure).name().startsWith("SQLITE_IOERR_SHM");
  }

  /** Whether a reader found the rollback journal of a killed writer, which it may not play back. */
  static boolean needsRollback(RunException failure) {
    return code(failure) == SQLiteErrorCode.SQLITE_READONLY_ROLLBACK;
  }

  private static SQLiteErrorCode code(RunException failure) {
    return failure.getCause() instanceof SQLiteException cause
        ? cause.getResultCode()
        : SQLiteErrorCode.UNKNOWN_ERROR;
  }

  static RunException foreign(Path file) {
    return new RunException(file + " is not the database of a Tagmata run");
  }

  private PreparedStatement prepare(String sql, @Nullable Object[] values) throws SQLException {
    var statement = statements.get(sql);
    if (statement == null) {
      statement = connection.prepareStatement(sql);
      statements.put(sql, statement);
    }
    for (int i = 0; i < values.length; i++) {
      statement.setObject(i + 1, values[i]);
    }
    return statement;
  }

  /** The driver closes a statement that fails. */
  private RunException forget(String sql, SQLException e) {
    statements.remove(sql);
    return explain(file, e);
  }

  private static RunException explain(Path file, SQLException e) {
    return switch (SQLiteErrorCode.getErrorCode(e.getErrorCode() & 0xff)) {
      case SQLITE_NOTADB -> foreign(file);
      case SQLITE_CORRUPT -> damaged(file, "it was cut short or overwritten", e);
      case SQLITE_FULL -> new RunException(file + " cannot be written: the disk is full", e);
      case SQLITE_IOERR ->
          new RunException(file + " cannot be used: the disk is full, over quota or failing", e);
      case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM ->
          new RunException(file + " cannot be opened: check its permissions and its folder's", e);
      case SQLITE_BUSY, SQLITE_LOCKED ->
          new RunException(file + " is locked by another program; close that and try again", e);
      default -> new RunException(file + ": " + e.getMessage(), e);
    };
  }

  /** Reads the current row. */
  interface Row<T> {
    T read(ResultSet row) throws SQLException;
  }

  /** The body of a transaction. */
  interface Work {
    void run() throws RunException;
  }
}
